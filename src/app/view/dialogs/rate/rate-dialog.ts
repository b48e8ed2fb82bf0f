import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MAX_RATE } from '../../../core/exhibit';
import { MAX_GENERATION } from '../../../core/limits';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField, smallNumber, wholeNumber } from '../form/field';

@Component({
  imports: [DialogForm, MatCheckbox, TextField],
  template: `
    <app-dialog-form heading="Rate" (apply)="apply()">
      <app-text-field label="Generations per second" hint="1 to 100" [field]="rate" (edited)="fullSpeed.set(false)" />
      <app-text-field
        label="Generations per step"
        hint="Multiplies the rate. Any number: 30, 1e6, 2^20"
        keyboard="text"
        [field]="stride"
        (edited)="fullSpeed.set(false)"
      />
      <mat-checkbox [checked]="fullSpeed()" (change)="fullSpeed.set($event.checked)">
        Full speed, which picks its own rate and step
      </mat-checkbox>
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class RateDialog extends Dialog<'rate'> {
  protected readonly rate = new Field(this.data.rate, (text) => smallNumber(text, 1, MAX_RATE));
  protected readonly stride = new Field(this.data.stride, (text) => wholeNumber(text, 1n, MAX_GENERATION));
  protected readonly fullSpeed = signal(this.data.fullSpeed);

  protected apply(): void {
    this.finish(
      () => ({ rate: this.rate.value(), stride: this.stride.value(), fullSpeed: this.fullSpeed() }),
      this.rate,
      this.stride,
    );
  }
}
