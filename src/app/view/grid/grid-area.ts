import {
  ChangeDetectionStrategy,
  Component,
  afterNextRender,
  computed,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { ViewController } from '../../controller/view.controller';
import { pixelsOf } from '../../core/display/viewport';
import { piecesOf } from '../../core/editing/areas';
import { describeLaneAt } from '../../core/lane';
import { ungrouped } from '../../core/numbers';
import { isLabel } from '../../core/script/annotations';
import { EditorModel } from '../../model/editor.model';
import { PanelsModel } from '../../model/panels.model';
import { PresentationModel } from '../../model/presentation.model';
import { ScriptModel } from '../../model/script.model';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { ViewportModel } from '../../model/viewport.model';
import { MessageList } from '../notices/message-list';
import { StandingNotices } from '../notices/standing-notices';
import { Welcome } from '../notices/welcome';
import { CommandButton } from '../shared/command-button';
import { focusGrid } from '../shared/grid-focus';
import { AnnotationsDirective } from './annotations.directive';
import { GesturesDirective } from './gestures.directive';
import { GhostBar } from './ghost-bar';
import { GridDirective } from './grid.directive';
import { OverlayDirective } from './overlay.directive';
import { SelectionBar } from './selection-bar';
import { StatePalette } from './state-palette';

const POINTER_SHAPES = {
  draw: 'crosshair',
  pan: 'grab',
  select: 'cell',
  line: 'crosshair',
  rectangle: 'crosshair',
  label: 'text',
};

/** The most that the selection's bar takes up with its margins, in CSS pixels. On a narrow window it has two lines. */
const BAR = { width: 640, height: 62, narrowHeight: 86, raisedBy: 32, raisedUnder: 960 };

type BarPlace = 'top' | 'bottom' | 'apart' | null;

/** The grid, and the captions that float over it. */
@Component({
  selector: 'app-grid-area',
  imports: [
    AnnotationsDirective,
    CommandButton,
    GhostBar,
    SelectionBar,
    Welcome,
    GesturesDirective,
    GridDirective,
    OverlayDirective,
    MessageList,
    StandingNotices,
    StatePalette,
  ],
  templateUrl: './grid-area.html',
  styleUrl: './grid-area.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GridArea {
  private readonly editor = inject(EditorModel);
  private readonly settings = inject(SettingsModel).values;
  private readonly frame = inject(SimulationModel).frame;
  private readonly viewport = inject(ViewportModel);
  private readonly view = inject(ViewController);
  private readonly presentation = inject(PresentationModel);
  protected readonly rule = inject(SimulationModel).rule;
  protected readonly panels = inject(PanelsModel);

  private readonly annotations = inject(ScriptModel).annotations;
  protected readonly labels = computed(() => this.annotations().filter(isLabel));
  protected readonly tabbedTo = signal(false);
  protected readonly pointerShape = computed(() => (this.editor.ghost() ? 'move' : POINTER_SHAPES[this.editor.tool()]));
  protected readonly explanation = computed(() => this.frame()?.inspection?.explanation);

  /** The tour and a talk have their own places for the caption. */
  protected readonly caption = computed(() =>
    this.panels.tour() || this.panels.talk() ? '' : this.presentation.caption() || this.presentation.hint(),
  );
  protected readonly closeCaption = { label: 'Close the caption', run: (): void => this.view.setCaption('') };

  /**
   * The selection's bar never covers the selection. Where neither end of the grid is free, it takes a strip of its own,
   * though not in mid-drag, and it keeps that while anything is selected, so that the grid does not jump about.
   */
  protected readonly barPlace = linkedSignal<BarPlace, BarPlace>({
    source: () => this.freeEnd() ?? (this.editor.isPressed() ? null : 'apart'),
    computation: (place, previous) => (previous?.value === 'apart' && this.editor.selection() ? 'apart' : place),
  });

  protected readonly coordinates = computed(() => {
    const cell = this.editor.pointed();
    const isWanted = this.settings().crosshair || this.editor.cursorVisible();
    return cell && isWanted && !this.panels.talk() ? `${ungrouped(cell.x)}, ${ungrouped(cell.y)}` : null;
  });

  protected readonly lane = computed(() => {
    const cell = this.editor.pointed();
    const isWanted = this.settings().lanes && !this.view.lanesHint();
    return cell && isWanted ? describeLaneAt(cell, this.frame()?.lanes ?? []) : null;
  });

  constructor() {
    afterNextRender(focusGrid);
  }

  private freeEnd(): 'top' | 'bottom' | null {
    const selection = this.editor.selection();
    const { surface, screen } = this.viewport.stage();
    const [width, height] = [screen.width, screen.height].map((pixels) => pixels / screen.pixelRatio);
    const barHeight = width < BAR.width ? BAR.narrowHeight : BAR.height;
    const boxes = (selection ? piecesOf(selection, surface) : []).map(({ rect }) =>
      pixelsOf(this.viewport.viewport(), rect),
    );
    const isFree = (top: number): boolean =>
      boxes.every((box) => {
        const [x, y, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height].map(
          (at) => at / screen.pixelRatio,
        );
        return right < (width - BAR.width) / 2 || x > (width + BAR.width) / 2 || bottom < top || y > top + barHeight;
      });
    if (isFree(0)) return 'top';
    return isFree(height - barHeight - (width < BAR.raisedUnder ? BAR.raisedBy : 0)) ? 'bottom' : null;
  }
}
