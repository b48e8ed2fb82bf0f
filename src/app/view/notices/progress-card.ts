import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Activity } from '../../model/activities';
import { focusGrid } from '../shared/grid-focus';

/** Long work: what it is, how far it has got, and a way to stop it. */
@Component({
  selector: 'app-progress-card',
  imports: [MatButton],
  template: `
    <span>{{ activity().label }}…</span>
    <progress [attr.aria-label]="activity().label" [attr.value]="activity().fraction"></progress>
    <button matButton title="Cancel (Escape)" (click)="cancel()">Cancel</button>
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 0 12px;
      pointer-events: auto;
    }
    progress {
      accent-color: var(--mat-sys-primary);
    }
  `,
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProgressCard {
  readonly activity = input.required<Activity>();

  protected cancel(): void {
    this.activity().cancel();
    focusGrid();
  }
}
