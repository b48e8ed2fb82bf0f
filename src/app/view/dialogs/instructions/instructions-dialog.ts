import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { commandsIn } from '../../../controller/command';
import { CommandTable } from '../../../controller/command-table';
import { keyLabel } from '../../../controller/keys';
import { DialogForm } from '../form/dialog';

/** Each is a 3×3 neighborhood, row by row, and the fate of its middle cell. */
const EXAMPLES = [
  { name: 'Birth', text: 'A dead cell with exactly 3 live neighbors comes alive.', cells: 'O.O....O.', lives: true },
  { name: 'Survival', text: 'A live cell with 2 or 3 live neighbors lives on.', cells: 'O...OO...', lives: true },
  { name: 'Loneliness', text: 'With fewer than 2, it dies.', cells: '....O...O', lives: false },
  { name: 'Overcrowding', text: 'With more than 3, it dies.', cells: 'OO..OOO..', lives: false },
];

@Component({
  imports: [DialogForm],
  templateUrl: './instructions-dialog.html',
  styleUrl: './instructions-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class InstructionsDialog {
  private readonly table = inject(CommandTable);
  protected readonly examples = EXAMPLES.map((example) => ({ ...example, cells: [...example.cells] }));
  protected readonly keyLabel = keyLabel;
  protected readonly keyGroups = [...this.table.menus, this.table.keysOnly]
    .map((menu) => ({ label: menu.label, commands: commandsIn(menu).filter((command) => command.keys) }))
    .filter(({ commands }) => commands.length > 0);
}
