import { Directive, ElementRef, computed, effect, inject } from '@angular/core';
import { accentsOn } from '../../core/display/palette';
import { piecesOf } from '../../core/editing/areas';
import { ChallengeModel } from '../../model/challenge.model';
import { EditorModel } from '../../model/editor.model';
import { PanelsModel } from '../../model/panels.model';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { ViewportModel } from '../../model/viewport.model';
import { OverlayPainter } from './overlay-painter';
import { WorkbenchPainter } from './workbench-painter';

/**
 * Draws the crosshair, cursor, selection and lanes on a second canvas above the grid, so that moving the pointer
 * repaints no cells.
 */
@Directive({ selector: 'canvas[appOverlay]' })
export class OverlayDirective {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly editor = inject(EditorModel);
  private readonly view = inject(ViewportModel);
  private readonly settings = inject(SettingsModel);
  private readonly panels = inject(PanelsModel);
  private readonly frame = inject(SimulationModel).frame;
  private readonly challenge = inject(ChallengeModel);
  private readonly generation = computed(() => Number(this.frame()?.generation));
  private readonly counted = computed(() => (this.frame()?.counts ? this.frame() : undefined));
  private readonly explained = computed(() => (this.panels.isOpen('explain') ? this.frame() : undefined));

  /** Frames without lanes need no new overlay. */
  private readonly lanes = computed(() => this.frame()?.lanes ?? [], { equal: (a, b) => a.length + b.length === 0 });

  constructor() {
    effect(() => this.draw());
  }

  private draw(): void {
    const { width, height, pixelRatio } = this.view.screen();
    const context = this.canvas.getContext('2d');
    if (!context) return;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    context.clearRect(0, 0, width, height);

    const accents = accentsOn(this.settings.colors().background);
    const painter = new OverlayPainter(context, this.view.viewport(), accents, pixelRatio);
    this.drawChallenge(painter);
    const workbench = new WorkbenchPainter(context, this.view.viewport(), accents, pixelRatio);
    const ending = this.editor.prospect()?.cells;
    if (ending) workbench.ending(ending);
    for (const lane of this.lanes()) workbench.lane(lane);

    const selection = this.editor.selection();
    const pointed = this.editor.pointed();
    const explained = this.explained();
    const counted = this.counted();
    if (counted?.counts) painter.neighborCounts(counted, counted.counts);
    for (const { rect } of selection ? piecesOf(selection, this.view.stage().surface) : []) painter.selection(rect);
    if (pointed && this.settings.values().crosshair && !this.panels.talk()) painter.crosshair(pointed);
    if (explained) painter.comingChanges(explained);
    for (const neighbor of explained?.inspection?.neighbors ?? []) painter.neighbor(neighbor);
    if (this.editor.cursorVisible()) painter[this.panels.talk() ? 'ring' : 'cursor'](this.editor.cursor());
  }

  /** It goes first, since it cuts its area out of what is drawn. */
  private drawChallenge(painter: OverlayPainter): void {
    const challenge = this.challenge.sitting()?.challenge;
    if (!challenge) return;
    const { area, goal } = challenge.terms;
    painter.area(area);
    if (goal.kind === 'become') painter.faintCells(goal.target);
    if (this.generation() === 0) painter.lockedCells(challenge.world.pattern);
    const marks = this.challenge.marks();
    if (marks?.generation === this.generation()) painter.markedCells(marks.cells);
  }
}
