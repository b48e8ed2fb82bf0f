import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MAX_GRID_SIDE } from '../../../core/limits';
import { grouped, parseInteger } from '../../../core/numbers';
import { type Soup, soupRect } from '../../../core/pattern/soup';
import { Refusal } from '../../../core/refusal';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField, smallNumber } from '../form/field';
import { SymmetryField } from '../form/symmetry-field';

const MAX_SEED = 2 ** 32 - 1;

@Component({
  imports: [DialogForm, SymmetryField, TextField],
  template: `
    <app-dialog-form heading="Random fill" (apply)="apply()">
      <app-text-field label="Density" hint="The percentage of cells that start alive" [field]="density" />
      <app-text-field
        label="Size"
        keyboard="text"
        hint="Such as 16 or 40x30. Blank fills the selection, grid or view"
        [field]="size"
      />
      <app-symmetry-field [(symmetry)]="symmetry" />
      <app-text-field label="Seed" hint="The same seed and options give the same cells" [field]="seed" />
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class FillDialog extends Dialog<'fill'> {
  protected readonly density = new Field(Number((this.data.density * 100).toFixed(6)), parseDensity);
  protected readonly symmetry = signal(this.data.symmetry ?? 'C1');
  protected readonly size = new Field(
    this.data.size ? `${this.data.size.width}x${this.data.size.height}` : '',
    (text) => {
      const size = parseSize(text);
      // It refuses an area that the fill would.
      soupRect(this.data.roomFor(size), { size, symmetry: this.symmetry() });
      return size;
    },
  );
  protected readonly seed = new Field(this.data.seed, (text) => smallNumber(text, 0, MAX_SEED));

  protected apply(): void {
    this.finish(
      () => ({
        density: this.density.value(),
        size: this.size.value(),
        symmetry: this.symmetry(),
        seed: this.seed.value(),
      }),
      this.density,
      this.size,
      this.seed,
    );
  }
}

function parseDensity(text: string): number {
  const percent = Number(/^(\d+(?:[.,]\d+)?)\s*%?$/.exec(text.trim())?.[1].replace(',', '.'));
  if (percent >= 1 && percent <= 100) return percent / 100;
  throw new Refusal('Enter a percentage from 1 to 100.');
}

function parseSize(text: string): Soup['size'] {
  if (text.trim() === '') return undefined;
  const sides = text.split(/[x×*]/i).map((side) => parseInteger(side) ?? 0n);
  if (sides.length <= 2 && sides.every((side) => side >= 1n && side <= MAX_GRID_SIDE))
    return { width: sides[0], height: sides[1] ?? sides[0] };
  throw new Refusal(`Enter a side from 1 to ${grouped(MAX_GRID_SIDE)}, or two such as 40x30.`);
}
