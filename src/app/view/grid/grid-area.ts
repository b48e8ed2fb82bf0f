import { ChangeDetectionStrategy, Component, afterNextRender, computed, inject, signal } from '@angular/core';
import { brief } from '../../core/numbers';
import { EditorModel } from '../../model/editor.model';
import { PanelsModel } from '../../model/panels.model';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { StandingNotices } from '../notices/standing-notices';
import { focusGrid } from '../shared/grid-focus';
import { ActionBar } from './action-bar';
import { GesturesDirective } from './gestures.directive';
import { GridDirective } from './grid.directive';
import { MarksDirective } from './marks.directive';

const POINTER_SHAPES = { draw: 'crosshair', pan: 'grab', select: 'cell', line: 'crosshair', rectangle: 'crosshair' };

/** The grid, and the captions that float over it. */
@Component({
  selector: 'app-grid-area',
  imports: [ActionBar, GesturesDirective, GridDirective, MarksDirective, StandingNotices],
  templateUrl: './grid-area.html',
  styleUrl: './grid-area.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GridArea {
  private readonly editor = inject(EditorModel);
  private readonly settings = inject(SettingsModel).values;
  private readonly frame = inject(SimulationModel).frame;
  protected readonly panels = inject(PanelsModel);

  protected readonly tabbedTo = signal(false);
  protected readonly pointerShape = computed(() => (this.editor.ghost() ? 'move' : POINTER_SHAPES[this.editor.tool()]));
  protected readonly explanation = computed(() => this.frame()?.inspection?.explanation);

  protected readonly coordinates = computed(() => {
    const cell = this.editor.pointed();
    const isWanted = this.settings().crosshair || this.editor.cursorVisible();
    // Plain digits, since grouping commas would be lost among the coordinates' own.
    const plain = (value: bigint): string => brief(value, 24).replaceAll(',', '');
    return cell && isWanted ? `${plain(cell.x)}, ${plain(cell.y)}` : null;
  });

  constructor() {
    afterNextRender(focusGrid);
  }
}
