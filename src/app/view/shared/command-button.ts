import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import type { Command } from '../../controller/command';
import { Dispatcher } from '../../controller/dispatcher';
import { keyLabel } from '../../controller/keys';
import { focusGrid } from './grid-focus';
import { Icon, type IconName } from './icon';

/** An icon that runs a command and hands the focus back to the grid. */
@Component({
  selector: 'app-command-button',
  imports: [Icon, MatIconButton],
  template: `
    <button
      matIconButton
      [attr.aria-label]="command().label"
      [title]="tip()"
      [disabled]="command().enabled?.() === false"
      (click)="run()"
    >
      <app-icon [name]="icon()" />
    </button>
  `,
  styles: `
    :host {
      display: inline-flex;
    }
    button {
      display: inline-flex;
      align-items: center;
      justify-content: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CommandButton {
  private readonly dispatcher = inject(Dispatcher);

  readonly command = input.required<Command>();
  readonly icon = input.required<IconName>();

  protected readonly tip = computed(() => {
    const { label, keys } = this.command();
    return keys ? `${label} (${keyLabel(keys[0])})` : label;
  });

  protected run(): void {
    this.dispatcher.run(this.command());
    focusGrid();
  }
}
