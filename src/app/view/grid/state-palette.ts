import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { paletteOf } from '../../core/display/palette';
import { rgbOfWord } from '../../core/display/rgb';
import { range } from '../../core/rules/rule';
import { describeState, stateName } from '../../core/rules/families';
import { EditorModel } from '../../model/editor.model';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { focusGrid } from '../shared/grid-focus';

/** With more states, only the chosen one has its name beside it. */
const MOST_NAMED = 7;

/** Picks the state to draw in, and is the key to the colors. */
@Component({
  selector: 'app-state-palette',
  template: `
    <span id="drawing-state" class="muted">Draw in</span>
    <div role="radiogroup" aria-labelledby="drawing-state">
      @for (each of states(); track each.state) {
        @let isChosen = each.state === editor.drawingState();
        <label [title]="each.description" [class.chosen]="isChosen" (pointerup)="returnToGrid()">
          <input
            type="radio"
            name="drawing-state"
            [attr.aria-label]="each.description"
            [checked]="isChosen"
            (change)="editor.drawingState.set(each.state)"
          />
          <span class="swatch" [style.background]="each.color"></span>
          <span aria-hidden="true">{{ isChosen || namesAll() ? each.longLabel : each.label }}</span>
        </label>
      }
    </div>
  `,
  styleUrl: './state-palette.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatePalette {
  private readonly rule = inject(SimulationModel).rule;
  private readonly colors = inject(SettingsModel).colors;
  protected readonly editor = inject(EditorModel);

  protected readonly namesAll = computed(() => this.rule().states <= MOST_NAMED);
  protected readonly states = computed(() => {
    const rule = this.rule();
    const { shades } = paletteOf(this.colors(), rule);
    return range(0, rule.states - 1).map((state) => ({
      state,
      label: state === 0 ? 'Eraser' : String(state),
      longLabel: state === 0 ? 'Eraser' : `${state} ${stateName(rule, state)}`,
      description: state === 0 ? 'Eraser' : describeState(rule, state),
      color: `rgb(${rgbOfWord(shades[state]).join()})`,
    }));
  });

  /** After the click, which would take the focus back. */
  protected returnToGrid(): void {
    setTimeout(focusGrid);
  }
}
