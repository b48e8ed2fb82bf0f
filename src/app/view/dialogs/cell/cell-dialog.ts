import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MAX_GENERATION } from '../../../core/limits';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField, wholeNumber } from '../form/field';

@Component({
  imports: [DialogForm, TextField],
  template: `
    <app-dialog-form heading="Go to cell" (apply)="apply()">
      <div class="columns">
        <app-text-field label="X" hint="Grows to the right" keyboard="text" [field]="x" />
        <app-text-field label="Y" hint="Grows downward" keyboard="text" [field]="y" />
      </div>
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class CellDialog extends Dialog<'cell'> {
  protected readonly x = this.coordinate('x', 'width');
  protected readonly y = this.coordinate('y', 'height');

  protected apply(): void {
    this.finish(() => ({ x: this.x.value(), y: this.y.value() }), this.x, this.y);
  }

  /** The plane is open as far as anything can travel by the last generation. */
  private coordinate(axis: 'x' | 'y', length: 'width' | 'height'): Field<bigint> {
    const { cell, area } = this.data;
    const [least, most] = area ? [area[axis], area[axis] + area[length] - 1n] : [-MAX_GENERATION, MAX_GENERATION];
    return new Field(cell[axis], (text) => wholeNumber(text, least, most));
  }
}
