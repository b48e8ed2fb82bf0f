import { ChangeDetectionStrategy, Component } from '@angular/core';
import { brief, parseGeneration } from '../../../core/numbers';
import { Refusal } from '../../../core/refusal';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField } from '../form/field';

@Component({
  imports: [DialogForm, TextField],
  template: `
    <app-dialog-form heading="Go to generation" (apply)="apply()">
      <app-text-field
        label="Generation"
        hint="Such as 1000, 1e6 or 2^100. +500 and -500 count from here."
        keyboard="text"
        [field]="generation"
      />
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class GenerationDialog extends Dialog<'generation'> {
  protected readonly generation = new Field(this.data.current, (text) => {
    const { current, first } = this.data;
    const generation = parseGeneration(text, current);
    if (generation >= first) return generation;
    throw new Refusal(
      `Enter ${brief(first)} or more: the timeline starts at the last edit. Undo and Reset go further back.`,
    );
  });

  protected apply(): void {
    this.finish(() => this.generation.value(), this.generation);
  }
}
