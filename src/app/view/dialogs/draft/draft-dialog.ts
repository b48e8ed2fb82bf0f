import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatFormField, MatLabel, MatOption, MatSelect } from '@angular/material/select';
import { type Goal, MOST } from '../../../core/challenges/challenge';
import type { Draft } from '../../../core/challenges/drafting';
import { LONGEST_CAPTION } from '../../../core/exhibit';
import { counted } from '../../../core/numbers';
import { cropped, populationOf } from '../../../core/pattern/pattern';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, shortText, smallNumber, TextField } from '../form/field';

type NumberName = 'period' | 'population' | 'generation';

/** Each goal in the list's words, and the numbers that it takes. */
const GOALS: Record<Goal['kind'], readonly [label: string, ...numbers: NumberName[]]> = {
  'still-life': ['Be a still life', 'population'],
  oscillator: ['Be an oscillator', 'period', 'population'],
  spaceship: ['Be a spaceship', 'period', 'population'],
  gun: ['Be a gun', 'period'],
  die: ['Die out by a generation', 'generation'],
  become: ['Become the pattern on screen', 'generation'],
  leave: ['Leave what the pattern on screen leaves'],
  last: ['Last as long as possible', 'generation'],
};
const USUAL = { budget: 10, generation: 100 };
const LONGEST_TITLE = 80;

const optionalUpTo = (most: number): Field<number | undefined> =>
  new Field('', (text) => (text.trim() ? smallNumber(text, 1, most) : undefined));

@Component({
  imports: [DialogForm, MatCheckbox, MatFormField, MatLabel, MatOption, MatSelect, TextField],
  templateUrl: './draft-dialog.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class DraftDialog extends Dialog<'draft'> {
  protected readonly inside = Number(populationOf(cropped(this.data.world.pattern, this.data.area)));
  protected readonly insideInWords = counted(this.inside, 'cell');
  protected readonly goals = Object.entries(GOALS);
  protected readonly kind = signal<Goal['kind']>('still-life');
  protected readonly locksArea = signal(false);

  protected readonly title = new Field('My challenge', (text) => shortText(text, LONGEST_TITLE));
  protected readonly sentence = new Field('', (text) => shortText(text, LONGEST_CAPTION));
  protected readonly hint = new Field('', (text) => shortText(text, LONGEST_CAPTION));
  protected readonly budget = new Field(Math.min(this.inside || USUAL.budget, MOST.budget), (text) =>
    smallNumber(text, 1, MOST.budget),
  );
  protected readonly numbers = {
    period: optionalUpTo(MOST.generation),
    population: optionalUpTo(MOST.givenCells),
    generation: new Field<number | undefined>(USUAL.generation, (text) => smallNumber(text, 1, MOST.generation)),
  };
  protected readonly asked = computed(() => GOALS[this.kind()].slice(1) as NumberName[]);

  protected choose(kind: Goal['kind']): void {
    this.kind.set(kind);
    this.numbers.generation.text.set(String(kind === 'become' ? 1 : USUAL.generation));
  }

  protected apply(): void {
    const numbers = this.asked().map((name) => this.numbers[name]);
    this.finish(() => this.draft(), this.title, this.sentence, ...numbers, this.budget, this.hint);
  }

  private draft(): Draft {
    const numbers = Object.fromEntries(this.asked().map((name) => [name, this.numbers[name].value()]));
    return {
      title: this.title.value(),
      sentence: this.sentence.value(),
      hint: this.hint.value(),
      budget: this.budget.value(),
      goal: { kind: this.kind(), ...numbers } as Draft['goal'],
      locksArea: this.locksArea(),
    };
  }
}
