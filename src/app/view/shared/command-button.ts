import { ChangeDetectionStrategy, Component, Directive, computed, inject, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import type { Command } from '../../controller/command';
import { Dispatcher } from '../../controller/dispatcher';
import { ariaKey, keyLabel } from '../../controller/keys';
import { focusGrid } from './grid-focus';
import { Icon, type IconName } from './icon';

/** Makes a button run a command, and hand the focus back to the grid. */
@Directive({
  selector: 'button[appRuns]',
  host: { '(click)': 'dispatcher.run(appRuns()); focusGrid()', '[attr.data-repeats]': 'appRuns().repeats || null' },
})
export class Runs {
  readonly appRuns = input.required<Pick<Command, 'run' | 'repeats'>>();
  protected readonly dispatcher = inject(Dispatcher);
  protected readonly focusGrid = focusGrid;
}

/** A command as an icon, with its label and key as the tip. */
@Component({
  selector: 'app-command-button',
  imports: [Icon, MatIconButton, Runs],
  template: `
    @let isOff = command().enabled?.() === false;
    <button
      matIconButton
      [attr.aria-label]="command().label"
      [title]="tip()"
      [attr.aria-keyshortcuts]="shortcut()"
      [attr.aria-pressed]="command().checked?.()"
      [disabled]="isOff"
      [appRuns]="command()"
    >
      <app-icon [name]="icon()" />
    </button>
  `,
  styles: `
    :host,
    button {
      display: inline-flex;
      align-items: center;
      justify-content: center;
    }
    [aria-pressed='true'] {
      background: var(--mat-sys-secondary-container);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CommandButton {
  readonly command = input.required<Command>();
  readonly icon = input.required<IconName>();

  protected readonly shortcut = computed(() => this.command().keys?.map(ariaKey).join(' '));
  protected readonly tip = computed(() => {
    const { label, detail, keys } = this.command();
    return [label.replace('…', ''), detail?.(), keys && `(${keyLabel(keys[0])})`].filter(Boolean).join(' ');
  });
}
