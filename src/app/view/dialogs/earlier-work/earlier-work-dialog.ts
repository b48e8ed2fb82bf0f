import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { brief } from '../../../core/numbers';
import type { WorkSummary } from '../../../model/storage/work-store';
import { Dialog } from '../form/dialog';
import { DialogForm } from '../form/dialog-form';

@Component({
  imports: [DialogForm, MatRadioButton, MatRadioGroup],
  template: `
    <app-dialog-form heading="Restore previous work" [action]="data.length ? 'Restore' : null" (apply)="apply()">
      @if (data.length) {
        <mat-radio-group
          class="choices"
          aria-label="Earlier work"
          [value]="chosen()"
          (change)="chosen.set($event.value)"
        >
          @for (work of data; track work.workId) {
            <mat-radio-button [value]="work">
              {{ work.name || 'Untitled' }}
              <small>{{ detailsOf(work) }}</small>
            </mat-radio-button>
          }
        </mat-radio-group>
      } @else {
        <p>
          There is no earlier work in this browser yet. What you draw is kept here when you replace it or close its tab.
        </p>
      }
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class EarlierWorkDialog extends Dialog<'earlierWork'> {
  private readonly dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  protected readonly chosen = signal(this.data[0]);

  protected detailsOf({ savedAt, generation, population }: WorkSummary): string {
    return `${this.dates.format(savedAt)} · generation ${brief(BigInt(generation))} · population ${brief(BigInt(population))}`;
  }

  protected apply(): void {
    this.finish(this.chosen);
  }
}
