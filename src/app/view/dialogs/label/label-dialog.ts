import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatFormField, MatLabel, MatOption, MatSelect } from '@angular/material/select';
import { Refusal } from '../../../core/refusal';
import { LABEL_SIZES } from '../../../core/script/annotations';
import { FARTHEST_LABEL, LONGEST_LABEL } from '../../../core/script/label-edits';
import { spelled } from '../../../core/script/statements';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, smallNumber, TextField } from '../form/field';

/** Each can be read on LifeViewer's black as well as on white. */
const COLORS = [
  { name: 'Automatic', color: '' },
  { name: 'Red', color: '#e53935' },
  { name: 'Orange', color: '#ff9800' },
  { name: 'Yellow', color: '#ffeb3b' },
  { name: 'Green', color: '#2e9e44' },
  { name: 'Blue', color: '#2979ff' },
  { name: 'Purple', color: '#ab47bc' },
];

/** A field has one line, so a line break shows as it is written in a script. */
const LINE_BREAK = '\\n';

@Component({
  imports: [DialogForm, MatButton, MatFormField, MatLabel, MatOption, MatSelect, TextField],
  template: `
    <app-dialog-form heading="Label" (apply)="apply()">
      <app-text-field label="Text" hint="\\n starts a new line" keyboard="text" [field]="text" />
      <div class="columns">
        <app-text-field label="Size" [field]="size" />
        <mat-form-field appearance="outline" subscriptSizing="dynamic">
          <mat-label>Color</mat-label>
          <mat-select [(value)]="color">
            @for (each of colors; track each.color) {
              <mat-option [value]="each.color">{{ each.name }}</mat-option>
            }
          </mat-select>
        </mat-form-field>
      </div>
      <div class="columns">
        <app-text-field label="X" keyboard="text" [field]="x" />
        <app-text-field label="Y" keyboard="text" [field]="y" />
      </div>
      @if (!data.isNew) {
        <button actions matButton type="button" (click)="delete()">Delete</button>
      }
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class LabelDialog extends Dialog<'label'> {
  private readonly label = this.data.label;
  /** An empty label is wrong, but not before the user has had the chance to type. */
  private readonly wasApplied = signal(false);

  protected readonly text = new Field(this.label.text.replaceAll('\n', LINE_BREAK), (typed) => {
    const text = typed.trim().replaceAll(LINE_BREAK, '\n');
    const isTooLong = text.length > LONGEST_LABEL && text !== this.label.text;
    if (isTooLong || (text.trim() === '' && this.wasApplied()))
      throw new Refusal(`Enter 1 to ${LONGEST_LABEL} characters.`);
    return text;
  });
  protected readonly size = new Field(this.label.size, (text) =>
    text === String(this.label.size) ? this.label.size : smallNumber(text, LABEL_SIZES.least, LABEL_SIZES.most),
  );
  protected readonly color = signal(this.label.color ?? '');
  protected readonly colors = COLORS.some(({ color }) => color === this.color())
    ? COLORS
    : [...COLORS, { name: this.color(), color: this.color() }];
  protected readonly x = new Field(spelled(this.label.x), coordinate);
  protected readonly y = new Field(spelled(this.label.y), coordinate);

  protected apply(): void {
    const { text, size, x, y } = this;
    this.wasApplied.set(true);
    this.finish(
      () => ({ text: text.value(), size: size.value(), color: this.color() || null, x: x.value(), y: y.value() }),
      text,
      size,
      x,
      y,
    );
  }

  protected delete(): void {
    this.finish(() => null);
  }
}

function coordinate(text: string): number {
  if (text.trim() !== '' && Math.abs(Number(text)) <= FARTHEST_LABEL) return Number(text);
  throw new Refusal('Enter a number from −10^12 to 10^12.');
}
