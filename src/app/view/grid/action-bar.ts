import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { Command } from '../../controller/command';
import { CommandTable } from '../../controller/command-table';
import { brief, counted } from '../../core/numbers';
import { hasManyStates } from '../../core/rules/families';
import { EditorModel } from '../../model/editor.model';
import { SimulationModel } from '../../model/simulation.model';
import { CommandButton } from '../shared/command-button';
import type { IconName } from '../shared/icon';

interface Bar {
  readonly text: string;
  readonly buttons: readonly (readonly [IconName, Command])[];
}

/** Says what is in hand (a ghost or a selection) and offers what can be done with it. */
@Component({
  selector: 'app-action-bar',
  imports: [CommandButton],
  template: `
    @if (bar(); as bar) {
      <div class="card" [class.solid]="hasGhost()" role="group" aria-labelledby="in-hand">
        <span id="in-hand">{{ bar.text }}</span>
        <span class="buttons">
          @for (button of bar.buttons; track button[0]) {
            <app-command-button [icon]="button[0]" [command]="button[1]" />
          }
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
    }
    .buttons,
    .solid {
      pointer-events: auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ActionBar {
  private readonly editor = inject(EditorModel);
  private readonly named = inject(CommandTable).named;
  private readonly frame = inject(SimulationModel).frame;
  private readonly rule = inject(SimulationModel).rule;
  private readonly selectedCells = computed(() => this.frame()?.selectedCells ?? 0n);

  /** A ghost does not follow the pointer in under its bar. */
  protected readonly hasGhost = computed(() => this.editor.ghost() !== null);
  protected readonly bar = computed((): Bar | null => {
    const { rotate, flip, advance, place, escape, cut, copy, move } = this.named;
    const close = (label: string, command: Pick<Command, 'run'>): [IconName, Command] => [
      'close',
      { ...command, label },
    ];
    const selection = this.editor.selection();
    if (this.editor.ghost()) {
      return {
        text: 'Move the ghost, then place it',
        buttons: [
          ['rotate', rotate],
          ['flip', flip],
          ['step', advance],
          ['check', place],
          close('Drop the ghost', escape),
        ],
      };
    }
    if (selection) {
      const cells = this.selectedCells();
      const noun = hasManyStates(this.rule()) ? 'cell' : 'live cell';
      return {
        text: `${brief(selection.width)} × ${brief(selection.height)} selected, ${counted(cells, noun, brief(cells))}`,
        buttons: [
          ['cut', cut],
          ['copy', copy],
          ['pan', move],
          ['rotate', rotate],
          ['flip', flip],
          close('Deselect', escape),
        ],
      };
    }
    return null;
  });
}
