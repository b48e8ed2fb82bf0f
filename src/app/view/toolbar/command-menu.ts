import { ChangeDetectionStrategy, Component, inject, input, viewChild } from '@angular/core';
import { MatDivider } from '@angular/material/divider';
import { MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { type Command, type Menu, isMenu } from '../../controller/command';
import { Dispatcher } from '../../controller/dispatcher';
import { ariaKey, keyLabel } from '../../controller/keys';
import { Icon } from '../shared/icon';

/** One menu of the command table as a Material menu, submenus included. */
@Component({
  selector: 'app-command-menu',
  imports: [Icon, MatDivider, MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger],
  templateUrl: './command-menu.html',
  styleUrl: './command-menu.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CommandMenu {
  protected readonly dispatcher = inject(Dispatcher);

  readonly menu = input.required<Menu>();
  /** What a `matMenuTriggerFor` opens. */
  readonly panel = viewChild.required(MatMenu);

  protected readonly isMenu = isMenu;
  protected readonly keyLabel = keyLabel;

  protected roleOf({ checked }: Command): MatMenuItem['role'] {
    if (!checked) return 'menuitem';
    return this.menu().exclusive ? 'menuitemradio' : 'menuitemcheckbox';
  }

  protected shortcutsOf({ keys }: Command): string | undefined {
    return keys?.map(ariaKey).join(' ');
  }

  /** A hover opens this submenu and closes its siblings. */
  protected hoverByTouch({ pointerType, currentTarget }: PointerEvent): void {
    if (pointerType === 'touch') currentTarget?.dispatchEvent(new MouseEvent('mouseenter'));
  }

  /** The click that follows a tap would land on the new submenu, and choose one of its items. */
  protected dropMouseEvents(event: Event): void {
    if (event.cancelable) event.preventDefault();
  }

  protected hasChecks(): boolean {
    return this.menu().groups.some((group) => group.some((item) => !isMenu(item) && item.checked));
  }
}
