import { Injectable, computed, effect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { pairwise } from 'rxjs';
import { whyNotUnder } from '../core/building/scope';
import type { Camera, Screen } from '../core/display/camera';
import { centeredOn, drifted, fitted, following, panned, revealing, showing, zoomed } from '../core/display/camera';
import { hasCounts, SMALLEST_COUNTED_CELL } from '../core/display/neighbor-counts';
import { hasRoomForLines } from '../core/display/paint';
import { cellSize, type Pixel, middlePixelOf } from '../core/display/viewport';
import type { Presentation } from '../core/exhibit';
import { type Cell, encloses, type Point, type Rect } from '../core/geometry';
import { isGrid, sameSurface } from '../core/rules/surface';
import { EditorModel } from '../model/editor.model';
import { Messages } from '../model/messages';
import { PanelsModel } from '../model/panels.model';
import { PresentationModel } from '../model/presentation.model';
import { ScriptModel } from '../model/script.model';
import { SettingsModel } from '../model/settings.model';
import { SimulationModel } from '../model/simulation.model';
import type { Scene } from '../model/simulation/protocol';
import { ViewportModel } from '../model/viewport.model';
import { DIALOGS, type GridSize } from './dialogs';

export type ViewOption = 'gridLines' | 'squareCells' | 'crosshair' | 'trails' | 'neighborCounts' | 'lanes' | 'labels';

const PAN_SHARE_OF_SCREEN = 1 / 8;
/** A window that is turned offers square cells once they are this many times as long as wide. */
const MOST_STRETCH = 2.5;
const REST_PER_MS = 8;
const LONGEST_REST_MS = 500;
const COMFORTABLE_CELL_CSS_PIXELS = 14;

/** Controls what is on screen: zoom, pan, colors and panels. It keeps the worker told of the scene. */
@Injectable({ providedIn: 'root' })
export class ViewController {
  private readonly simulation = inject(SimulationModel);
  private readonly view = inject(ViewportModel);
  private readonly editor = inject(EditorModel);
  private readonly settings = inject(SettingsModel);
  private readonly panels = inject(PanelsModel);
  private readonly presentation = inject(PresentationModel);
  private readonly messages = inject(Messages);
  private readonly dialogs = inject(DIALOGS);

  private readonly script = inject(ScriptModel);

  /** A script's TRACK moves the view over the plane, until the user asks for Fit. */
  private readonly velocity = computed((): Cell | null => {
    const isFollowing = this.view.keeps() === 'fit' || this.view.keeps() === 'everything';
    return isFollowing || isGrid(this.view.stage().surface) ? null : this.script.playback().track;
  });
  private readonly tracking = computed(() => {
    const velocity = this.velocity();
    return velocity && { velocity, generation: this.simulation.status().generation };
  });

  private readonly scene = computed((): Scene => ({
    viewport: this.view.viewport(),
    tracking: this.tracking(),
    trails: this.settings.values().trails,
    lanes: this.settings.values().lanes,
    counts:
      (this.settings.values().neighborCounts || Boolean(this.panels.tour()?.step.showsCounts)) &&
      this.hasRoomForCounts(),
    allowFlashing: this.settings.values().allowFlashing,
    previewChanges: this.panels.isOpen('explain'),
    ghostAt: this.editor.ghost() ? this.editor.cursor() : null,
    sketch: this.editor.sketch(),
    inspected: this.panels.isOpen('explain') ? this.editor.pointed() : null,
  }));

  /** How each work was shown when it left, for when Undo or the end of the tour brings it back. */
  private readonly earlier = new Map<string, Presentation>();
  /** The caption that went with each description, for when Undo or Redo brings it back. */
  private readonly captions = new Map<number, string>();
  /** The box to fit is looked for one request at a time. `jumps` is whether the camera goes to it even from nearby. */
  private fitSearch: { isStale: boolean; jumps: boolean } | null = null;
  private fittedAt: { camera: Camera; generation: bigint } | null = null;
  private hasOfferedSquares = false;

  constructor() {
    effect(() => this.simulation.show(this.scene()));
    this.simulation.status$.pipe(pairwise(), takeUntilDestroyed()).subscribe(([before, now]) => {
      const captionBefore = this.presentation.caption();
      if (before.revision !== now.revision) this.presentation.hint.set('');
      if (before.descriptionId !== now.descriptionId) {
        this.captions.set(before.descriptionId, captionBefore);
        this.presentation.caption.update((caption) => this.captions.get(now.descriptionId) ?? caption);
      }
      if (before.workId !== now.workId) {
        const left = this.presentation.on({ ...this.view.stage(), surface: before.surface });
        this.earlier.set(before.workId, { ...left, caption: captionBefore });
        const known = this.earlier.get(now.workId);
        if (known) return this.present(known);
      }
      if (!sameSurface(before.surface, now.surface)) this.fit();
      else if (before.generation !== now.generation) this.keepUp(now.generation - before.generation);
    });
  }

  resize(screen: Screen): void {
    this.view.screen.set(screen);
    const keeps = this.view.keeps();
    if (keeps && typeof keeps === 'object') this.lookThrough(showing(this.view.stage(), keeps));
    else this.follow();
  }

  /** The area of the grid and the panels together has changed. */
  resizeWindow(area: { width: number; height: number }): void {
    const before = this.view.wholeArea();
    this.view.wholeArea.set(area);
    const { surface } = this.simulation.status();
    const hasTurned = before.width > 0 && before.width > before.height !== area.width > area.height;
    if (!hasTurned || !isGrid(surface) || this.settings.values().squareCells || this.hasOfferedSquares) return;
    const shape = area.width / surface.columns / (area.height / surface.rows);
    if (Math.max(shape, 1 / shape) < MOST_STRETCH) return;
    this.hasOfferedSquares = true;
    this.messages.show('The cells are stretched to fill the screen.', {
      offer: { label: 'Square cells', take: () => this.settings.update({ squareCells: true }) },
    });
  }

  present({ view, pace, caption }: Presentation): void {
    this.settings.patternPace.set(pace);
    this.setCaption(caption);
    const { generation, firstGeneration } = this.simulation.status();
    if (!view) return generation === firstGeneration ? this.fitWhole() : this.fit();
    this.view.keeps.set(view);
    this.lookThrough(showing(this.view.stage(), view));
  }

  /** The pace and the caption go with the pattern that they came with. */
  startAfresh(): void {
    this.settings.patternPace.set(null);
    this.setCaption('');
  }

  setCaption(caption: string): void {
    this.presentation.caption.set(caption);
    this.presentation.hint.set('');
  }

  /** Says what to do next, until something is drawn. */
  hint(text: string): void {
    this.presentation.hint.set(text);
  }

  /** The grid that fills the window with square cells of a comfortable size. */
  windowSize(): GridSize {
    const { width, height, pixelRatio } = this.view.screen();
    const cellsIn = (pixels: number): number =>
      Math.max(8, Math.round(pixels / pixelRatio / COMFORTABLE_CELL_CSS_PIXELS));
    return { columns: cellsIn(width), rows: cellsIn(height) };
  }

  fit(): void {
    this.view.keeps.set('fit');
    this.lookThrough(this.fittedTo(this.simulation.status().bounds));
    this.followFit({ jumps: true });
  }

  /** Fit leaves out spaceships that have flown off. Asked for twice in a row, it takes them in. */
  async fitOrWiden(): Promise<void> {
    const { generation, bounds } = this.simulation.status();
    const isAgain = this.fittedAt?.camera === this.view.camera() && this.fittedAt.generation === generation;
    const target = isAgain || !bounds ? bounds : await this.simulation.fit();
    this.view.keeps.set(isAgain ? 'everything' : 'fit');
    this.lookThrough(this.fittedTo(target ?? bounds));
    this.fittedAt = isAgain ? null : { camera: this.view.camera(), generation };
  }

  /** Brings the pattern back into sight, unless the user has moved the view. */
  follow(): void {
    const { bounds } = this.simulation.status();
    const keeps = this.view.keeps();
    const camera = following(this.view.camera(), this.view.stage(), this.script.withLabels(bounds));
    if (keeps === 'everything' || keeps === 'opened') this.lookThrough(camera);
    else if (keeps === 'fit' && (camera !== this.view.camera() || camera.zoom < 0)) this.followFit({ jumps: false });
  }

  /** Without a place to zoom about, it takes the cell cursor if that shows, and else the middle. */
  zoom(levels: number, about = this.focus()): void {
    this.moveTo(zoomed(this.view.camera(), this.view.stage(), levels, about, this.simulation.status().bounds));
  }

  /** Moves the view over the world by some device pixels. */
  pan(by: Pixel): void {
    this.moveTo(panned(this.view.camera(), this.view.stage(), by));
  }

  nudge(dx: number, dy: number): void {
    const { width, height } = this.view.screen();
    const distance = Math.ceil(Math.min(width, height) * PAN_SHARE_OF_SCREEN);
    this.pan({ x: dx * distance, y: dy * distance });
  }

  reveal(cell: Point): void {
    this.moveTo(revealing(this.view.camera(), this.view.stage(), cell));
  }

  /** Brings all of an area into view. A view that has it already stays, and stops following the pattern. */
  takeIn(area: Rect): void {
    this.view.keeps.set(null);
    if (!encloses(this.view.visibleCells(), area)) this.lookThrough(fitted(this.view.stage(), area));
  }

  centerOn(cell: Point): void {
    this.moveTo(centeredOn(this.view.camera(), cell));
  }

  toggle(option: ViewOption): void {
    this.settings.update({ [option]: !this.settings.values()[option] });
    const hint = option === 'gridLines' && this.gridLinesHint();
    if (hint) this.messages.show(`The cells are too small for grid lines. ${hint}.`);
    const lacksLanes = option === 'lanes' && this.settings.values().lanes && this.lanesHint();
    if (lacksLanes) this.messages.show(lacksLanes);
    const lacksCounts = option === 'neighborCounts' && this.countsHint();
    if (lacksCounts) this.messages.show(`No counts are shown. ${lacksCounts}.`);
  }

  countsHint(): string | null {
    if (!this.settings.values().neighborCounts) return null;
    const { rule, surface } = this.simulation.status();
    if (!hasCounts(rule, surface)) return 'Use Explain cell under this rule';
    return this.hasRoomForCounts() ? null : 'Zoom in to see them';
  }

  lanesHint(): string | null {
    return whyNotUnder(this.simulation.rule(), 'Lanes are');
  }

  gridLinesHint(): string | null {
    const { x, y } = this.view.viewport();
    return this.settings.values().gridLines && ![x, y].every(hasRoomForLines) ? 'Zoom in to see them' : null;
  }

  welcome(): void {
    this.panels.welcome.set(true);
    this.hint('Next, draw some cells in its way, or pick a showpiece from the Library.');
  }

  dismissWelcome(): void {
    this.panels.welcome.set(false);
  }

  async chooseColors(): Promise<void> {
    const colors = await this.dialogs.open('colors', {
      colors: this.settings.values().colors,
      themeColors: this.settings.themeColors(),
      preview: (trial) => this.settings.trialColors.set(trial),
    });
    if (colors !== undefined) this.settings.update({ colors });
    this.settings.trialColors.set(null);
  }

  private hasRoomForCounts(): boolean {
    return cellSize(this.view.viewport()) >= SMALLEST_COUNTED_CELL * this.view.screen().pixelRatio;
  }

  /** A pattern that has just been opened is shown whole, with any spaceships that are leaving it. */
  private fitWhole(): void {
    this.view.keeps.set('opened');
    this.lookThrough(this.fittedTo(this.simulation.status().bounds));
  }

  private fittedTo(cells: Rect | null): Camera {
    return fitted(this.view.stage(), this.script.withLabels(cells));
  }

  /** The world has moved so many generations. */
  private keepUp(generations: bigint): void {
    const velocity = this.velocity();
    if (this.view.keeps() === 'opened') this.view.keeps.set(velocity ? null : 'fit');
    if (!velocity) return this.follow();
    const camera = this.view.camera();
    this.view.keeps.update((keeps) =>
      keeps && typeof keeps === 'object' ? drifted(keeps, velocity, generations) : keeps,
    );
    this.lookThrough({ ...camera, center: drifted(camera.center, velocity, generations) });
  }

  private followFit({ jumps }: { jumps: boolean }): void {
    if (!this.simulation.status().bounds) return;
    const isUnderWay = this.fitSearch !== null;
    this.fitSearch = { isStale: true, jumps: jumps || (this.fitSearch?.jumps ?? false) };
    if (!isUnderWay) void this.searchForFit();
  }

  private async searchForFit(): Promise<void> {
    while (this.fitSearch?.isStale && this.view.keeps() === 'fit') {
      const { jumps } = this.fitSearch;
      const { workId } = this.simulation.status();
      const began = performance.now();
      this.fitSearch = { isStale: false, jumps: false };
      const fit = await this.simulation.fit();
      const stage = this.view.stage();
      const now = this.simulation.status();
      if (fit && this.view.keeps() === 'fit' && now.bounds && now.workId === workId) {
        this.lookThrough(
          jumps ? this.fittedTo(fit) : following(this.view.camera(), stage, this.script.withLabels(fit)),
        );
      }
      // The pause is in proportion to the search's duration, so that searching does not slow a run.
      const restMs = Math.min(LONGEST_REST_MS, REST_PER_MS * (performance.now() - began));
      if (this.simulation.running()) await new Promise((resolve) => setTimeout(resolve, restMs));
    }
    this.fitSearch = null;
  }

  private focus(): Pixel {
    const cursor = this.editor.cursor();
    if (this.editor.cursorVisible() && this.view.isVisible(cursor)) return middlePixelOf(this.view.viewport(), cursor);
    const { width, height } = this.view.screen();
    return { x: width >> 1, y: height >> 1 };
  }

  private moveTo(camera: Camera): void {
    if (camera === this.view.camera()) return;
    this.lookThrough(camera);
    this.view.keeps.set(null);
  }

  /** A cursor that shows stays in sight, so that the keys act on the cell that the readout names. */
  private lookThrough(camera: Camera): void {
    this.view.camera.set(camera);
    const cursor = this.editor.cursor();
    if (!this.editor.cursorVisible() || this.editor.ghost() || this.view.isVisible(cursor)) return;
    this.editor.cursor.set(this.view.nearestVisible(cursor));
  }
}
