import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatMenuTrigger } from '@angular/material/menu';
import { CommandTable } from '../../controller/command-table';
import { capitalized, ungrouped } from '../../core/numbers';
import { EditorModel } from '../../model/editor.model';
import { CommandButton, Runs } from '../shared/command-button';
import { focusGrid } from '../shared/grid-focus';
import { Icon } from '../shared/icon';
import { CommandMenu } from '../toolbar/command-menu';

/** Shows the ghost's phase and offset and what it would do, and offers what can be done with it. */
@Component({
  selector: 'app-ghost-bar',
  imports: [CommandButton, CommandMenu, Icon, MatButton, MatMenuTrigger, Runs],
  templateUrl: './ghost-bar.html',
  styleUrl: './ghost-bar.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GhostBar {
  protected readonly editor = inject(EditorModel);
  protected readonly table = inject(CommandTable);
  protected readonly drop = { ...this.table.named.escape, label: 'Drop the ghost' };
  protected readonly focusGrid = focusGrid;
  protected readonly capitalized = capitalized;

  protected readonly phase = computed(() => signed(BigInt(this.editor.ghostStatus()?.phase ?? 0)));
  protected readonly offset = computed(() => {
    const at = this.editor.cursor();
    const from = this.editor.pickedUpAt();
    return `${signed(at.x - from.x)}, ${signed(at.y - from.y)}`;
  });
}

function signed(value: bigint): string {
  return `${value < 0n ? '' : '+'}${ungrouped(value, 6)}`;
}
