import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { messageOf } from '../../../core/refusal';
import { boxOfReversal, hasMargin, type Reversal } from '../../../core/solving/reversal';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, smallNumber, TextField } from '../form/field';

const MOST = { generations: 1000, margin: 150 };

@Component({
  imports: [DialogForm, TextField],
  template: `
    <app-dialog-form heading="Run backward" action="Find" (apply)="apply()">
      <p>
        Looks for a pattern that becomes {{ data.rest ? 'the selected cells' : 'this one' }}, and puts it in its place.
      </p>
      <app-text-field label="Generations" hint="Each further one is much harder" [field]="generations" />
      <app-text-field label="Margin" [hint]="marginHint" [field]="margin" />
      @if (tooLarge(); as why) {
        <p warning role="alert">{{ why }} Select a part of the pattern, or ask for less.</p>
      }
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ReverseDialog extends Dialog<'reverse'> {
  protected readonly generations = new Field(this.data.generations, (text) => smallNumber(text, 1, MOST.generations));
  protected readonly margin = new Field(this.data.margin, (text) => smallNumber(text, 0, MOST.margin));
  protected readonly marginHint = hasMargin(this.data)
    ? 'How many cells past the pattern it may reach'
    : 'For a selection. Without one it may use the whole grid';

  protected readonly tooLarge = computed(() => {
    if (this.generations.error() || this.margin.error()) return null;
    try {
      boxOfReversal(this.reversal());
      return null;
    } catch (error) {
      return messageOf(error);
    }
  });

  protected apply(): void {
    if (!this.tooLarge()) this.finish(() => this.reversal(), this.generations, this.margin);
  }

  private reversal(): Reversal {
    return { ...this.data, generations: this.generations.value(), margin: this.margin.value() };
  }
}
