import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';

import { CommandTable } from '../../controller/command-table';
import { brief, counted } from '../../core/numbers';
import { hasManyStates } from '../../core/rules/families';
import { EditorModel } from '../../model/editor.model';
import { SimulationModel } from '../../model/simulation.model';
import { CommandButton } from '../shared/command-button';
/** Says what is selected, and offers what can be done with it. */
@Component({
  selector: 'app-selection-bar',
  imports: [CommandButton],
  template: `
    @if (summary(); as summary) {
      <div class="card" role="group" aria-labelledby="in-hand">
        <span id="in-hand">{{ summary }}</span>
        <span class="buttons">
          <app-command-button icon="cut" [command]="named.cut" />
          <app-command-button icon="copy" [command]="named.copy" />
          <app-command-button icon="pan" [command]="named.move" />
          <app-command-button icon="rotate" [command]="named.rotate" />
          <app-command-button icon="flip" [command]="named.flip" />
          <app-command-button icon="close" [command]="deselect" />
        </span>
      </div>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    .card {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 0 8px;
      padding: 2px 6px 2px 14px;
      font-variant-numeric: tabular-nums;
    }
    .buttons {
      display: flex;
      pointer-events: auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SelectionBar {
  private readonly editor = inject(EditorModel);
  protected readonly named = inject(CommandTable).named;
  private readonly frame = inject(SimulationModel).frame;
  private readonly rule = inject(SimulationModel).rule;
  private readonly selectedCells = computed(() => this.frame()?.selectedCells ?? 0n);

  protected readonly deselect = { ...this.named.escape, label: 'Deselect' };
  protected readonly summary = computed(() => {
    const selection = this.editor.selection();
    if (!selection || this.editor.ghost()) return null;
    const cells = this.selectedCells();
    const noun = hasManyStates(this.rule()) ? 'cell' : 'live cell';
    return `${brief(selection.width)} × ${brief(selection.height)} selected, ${counted(cells, noun, brief(cells))}`;
  });
}
