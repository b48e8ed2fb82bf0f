import { Directive, ElementRef, computed, effect, inject } from '@angular/core';
import { accentsOn } from '../../core/display/palette';
import { piecesOf } from '../../core/editing/placement';
import { EditorModel } from '../../model/editor.model';
import { PanelsModel } from '../../model/panels.model';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { ViewportModel } from '../../model/viewport.model';
import { Marks } from './marks';

/** Keeps the marks on a canvas of their own above the grid, so that moving the pointer repaints no cells. */
@Directive({ selector: 'canvas[appMarks]' })
export class MarksDirective {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly editor = inject(EditorModel);
  private readonly view = inject(ViewportModel);
  private readonly settings = inject(SettingsModel);
  private readonly panels = inject(PanelsModel);
  private readonly frame = inject(SimulationModel).frame;
  private readonly explained = computed(() => (this.panels.isOpen('explain') ? this.frame() : undefined));

  constructor() {
    effect(() => this.draw());
  }

  private draw(): void {
    const { width, height, pixelRatio } = this.view.screen();
    const context = this.canvas.getContext('2d');
    if (!context) return;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    context.clearRect(0, 0, width, height);

    const marks = new Marks(context, this.view.viewport(), accentsOn(this.settings.colors().background), pixelRatio);
    const [selection, pointed, explained] = [this.editor.selection(), this.editor.pointed(), this.explained()];
    for (const { rect } of selection ? piecesOf(selection, this.view.stage().surface) : []) marks.selection(rect);
    if (pointed && this.settings.values().crosshair) marks.crosshair(pointed);
    if (explained) marks.comingChanges(explained);
    for (const neighbor of explained?.inspection?.neighbors ?? []) marks.neighbor(neighbor);
    if (this.editor.cursorVisible()) marks.cursor(this.editor.cursor());
  }
}
