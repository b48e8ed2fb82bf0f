import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField } from '../form/field';

/** More would make the page slow. The rest are found by name. */
const MOST_LISTED = 50;

@Component({
  imports: [DialogForm, MatRadioButton, MatRadioGroup, TextField],
  template: `
    <app-dialog-form [heading]="data.title" [action]="data.action" [disabled]="!chosen()" (apply)="apply()">
      <p>{{ data.text }}</p>
      @if (isLong) {
        <app-text-field label="Search" keyboard="text" hint="The first 50 matches are listed" [field]="search" />
      }
      <mat-radio-group
        class="choices"
        [attr.aria-label]="data.title"
        [value]="chosen()"
        (change)="picked.set($event.value)"
      >
        @for (name of listed(); track name) {
          <mat-radio-button [value]="name">{{ name }}</mat-radio-button>
        }
      </mat-radio-group>
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ListDialog extends Dialog<'list'> {
  protected readonly isLong = this.data.options.length > MOST_LISTED;
  protected readonly search = new Field('', (text) => text.trim().toLowerCase());
  protected readonly picked = signal('');
  protected readonly listed = computed(() =>
    this.data.options.filter((name) => name.toLowerCase().includes(this.search.value())).slice(0, MOST_LISTED),
  );
  protected readonly chosen = computed(() =>
    this.listed().includes(this.picked()) ? this.picked() : this.listed()[0],
  );

  protected apply(): void {
    this.finish(this.chosen);
  }
}
