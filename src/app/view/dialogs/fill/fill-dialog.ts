import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Refusal } from '../../../core/refusal';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField, smallNumber } from '../form/field';

const MAX_SEED = 2 ** 32 - 1;

@Component({
  imports: [DialogForm, TextField],
  template: `
    <app-dialog-form heading="Random fill" (apply)="apply()">
      <app-text-field label="Density" hint="The percentage of cells that start alive" [field]="density" />
      <app-text-field label="Seed" hint="The same seed, density and size give the same cells" [field]="seed" />
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class FillDialog extends Dialog<'fill'> {
  protected readonly density = new Field(Number((this.data.density * 100).toFixed(6)), parseDensity);
  protected readonly seed = new Field(this.data.seed, (text) => smallNumber(text, 0, MAX_SEED));

  protected apply(): void {
    this.finish(() => ({ density: this.density.value(), seed: this.seed.value() }), this.density, this.seed);
  }
}

function parseDensity(text: string): number {
  const percent = Number(/^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(text)?.[1].replace(',', '.'));
  if (percent >= 1 && percent <= 100) return percent / 100;
  throw new Refusal('Enter a percentage from 1 to 100.');
}
