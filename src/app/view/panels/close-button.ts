import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Command } from '../../controller/command';
import { ViewController } from '../../controller/view.controller';
import type { Panel } from '../../model/panels.model';
import { CommandButton } from '../shared/command-button';

@Component({
  selector: 'app-close-button',
  imports: [CommandButton],
  template: `<app-command-button icon="close" [command]="close()" />`,
  styles: `
    :host {
      display: flex;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CloseButton {
  private readonly view = inject(ViewController);

  readonly panel = input.required<Panel>();
  protected readonly close = computed((): Command => ({
    label: `Close the ${this.panel()}`,
    run: () => this.view.togglePanel(this.panel()),
  }));
}
