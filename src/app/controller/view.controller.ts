import { Injectable, computed, effect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { pairwise } from 'rxjs';
import type { Camera, Screen } from '../core/display/camera';
import { centeredOn, fitted, following, panned, revealing, zoomed } from '../core/display/camera';
import { hasRoomForLines } from '../core/display/paint';
import { type Pixel, middlePixelOf } from '../core/display/viewport';
import { type Point, nearestIn } from '../core/geometry';
import { isGrid, sameSurface } from '../core/rules/surface';
import { EditorModel } from '../model/editor.model';
import { Messages } from '../model/messages';
import { PanelsModel } from '../model/panels.model';
import { SettingsModel } from '../model/settings.model';
import { SimulationModel } from '../model/simulation.model';
import type { Scene } from '../model/simulation/protocol';
import { ViewportModel } from '../model/viewport.model';
import { DIALOGS, type GridSize } from './dialogs';

export type ViewOption = 'gridLines' | 'crosshair' | 'trails' | 'allowFlashing';

const PAN_SHARE_OF_SCREEN = 1 / 8;
const COMFORTABLE_CELL_CSS_PIXELS = 14;

/** Controls what is on screen: zoom, pan, colors and panels. It keeps the worker told of the scene. */
@Injectable({ providedIn: 'root' })
export class ViewController {
  private readonly simulation = inject(SimulationModel);
  private readonly view = inject(ViewportModel);
  private readonly editor = inject(EditorModel);
  private readonly settings = inject(SettingsModel);
  private readonly panels = inject(PanelsModel);
  private readonly messages = inject(Messages);
  private readonly dialogs = inject(DIALOGS);

  private readonly scene = computed((): Scene => ({
    viewport: this.view.viewport(),
    trails: this.settings.values().trails,
    allowFlashing: this.settings.values().allowFlashing,
    previewChanges: this.panels.isOpen('explain'),
    ghostAt: this.editor.ghost() ? this.editor.cursor() : null,
    sketch: this.editor.sketch(),
    inspected: this.panels.isOpen('explain') ? this.editor.pointed() : null,
  }));

  constructor() {
    effect(() => this.simulation.show(this.scene()));
    this.simulation.status$.pipe(pairwise(), takeUntilDestroyed()).subscribe(([before, now]) => {
      if (!sameSurface(before.surface, now.surface)) this.fit();
      else if (before.generation !== now.generation) this.follow();
    });
  }

  resize(screen: Screen): void {
    this.view.screen.set(screen);
    this.follow();
  }

  /** The grid that fills the window with square cells of a comfortable size. */
  windowSize(): GridSize {
    const { width, height, pixelRatio } = this.view.screen();
    const cellsIn = (pixels: number): number =>
      Math.max(8, Math.round(pixels / pixelRatio / COMFORTABLE_CELL_CSS_PIXELS));
    return { columns: cellsIn(width), rows: cellsIn(height) };
  }

  fit(): void {
    this.lookThrough(fitted(this.view.stage(), this.simulation.status().bounds));
    this.view.follows.set(true);
  }

  /** Brings the pattern back into sight, unless the user has moved the view. */
  follow(): void {
    const { surface, bounds } = this.simulation.status();
    if (!this.view.follows() || isGrid(surface)) return;
    this.lookThrough(following(this.view.camera(), this.view.stage(), bounds));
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

  centerOn(cell: Point): void {
    this.moveTo(centeredOn(this.view.camera(), cell));
  }

  toggle(option: ViewOption): void {
    this.settings.update({ [option]: !this.settings.values()[option] });
    const hint = option === 'gridLines' && this.gridLinesHint();
    if (hint) this.messages.show(`The cells are too small for grid lines. ${hint}.`);
  }

  gridLinesHint(): string | null {
    const { x, y } = this.view.viewport();
    return this.settings.values().gridLines && ![x, y].every(hasRoomForLines) ? 'Zoom in to see them' : null;
  }

  dismissHint(): void {
    this.panels.hint.set(false);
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

  private focus(): Pixel {
    const cursor = this.editor.cursor();
    if (this.editor.cursorVisible() && this.view.isVisible(cursor)) return middlePixelOf(this.view.viewport(), cursor);
    const { width, height } = this.view.screen();
    return { x: width >> 1, y: height >> 1 };
  }

  private moveTo(camera: Camera): void {
    if (camera === this.view.camera()) return;
    this.lookThrough(camera);
    this.view.follows.set(false);
  }

  /** A cursor that shows stays in sight, so that the keys act on the cell that the readout names. */
  private lookThrough(camera: Camera): void {
    this.view.camera.set(camera);
    const cursor = this.editor.cursor();
    if (!this.editor.cursorVisible() || this.editor.ghost() || this.view.isVisible(cursor)) return;
    this.editor.cursor.set(nearestIn(this.view.visibleCells(), cursor));
  }
}
