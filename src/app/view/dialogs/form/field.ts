import { ChangeDetectionStrategy, Component, ElementRef, afterRenderEffect, computed, effect } from '@angular/core';
import { type Signal, type WritableSignal, inject, input, output, signal, viewChild } from '@angular/core';
import { MatError, MatFormField, MatHint, MatInput, MatLabel } from '@angular/material/input';
import { brief, parseInteger } from '../../../core/numbers';
import { Refusal } from '../../../core/refusal';

/** Typed text and what it means. `parse` throws a `Refusal` that says what is allowed, and may read other fields. */
export class Field<Value> {
  readonly text: WritableSignal<string>;
  /** Set by the input that shows this field. */
  focus: () => void = () => undefined;

  private readonly parsed = computed(() => {
    try {
      return { value: this.parse(this.text()), error: null };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { value: undefined, error: error.message };
    }
  });

  readonly error: Signal<string | null> = computed(() => this.parsed().error);

  constructor(
    initial: string | number | bigint,
    private readonly parse: (text: string) => Value,
  ) {
    this.text = signal(String(initial));
  }

  /** Only for a field that has no error. */
  value(): Value {
    const { value, error } = this.parsed();
    if (error !== null) throw new Refusal(error);
    return value;
  }
}

export function wholeNumber(text: string, least: bigint, most: bigint): bigint {
  const value = parseInteger(text);
  if (value !== null && value >= least && value <= most) return value;
  throw new Refusal(`Enter a whole number from ${brief(least)} to ${brief(most)}.`);
}

export function smallNumber(text: string, least: number, most: number): number {
  return Number(wholeNumber(text, BigInt(least), BigInt(most)));
}

export function shortText(text: string, most: number): string {
  if (text.length > most) throw new Refusal(`Enter at most ${most} characters.`);
  return text.trim();
}

/** A labeled input with its error beside it. Numbers are typed as text too, so that `abc` can be answered. */
@Component({
  selector: 'app-text-field',
  imports: [MatError, MatFormField, MatHint, MatInput, MatLabel],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ label() }}</mat-label>
      <input
        #box
        matInput
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        [attr.inputmode]="keyboard()"
        [disabled]="disabled()"
        [value]="field().text()"
        (focus)="box.select()"
        (input)="field().text.set(box.value); edited.emit()"
      />
      @if (hint()) {
        <mat-hint>{{ hint() }}</mat-hint>
      }
      @if (field().error(); as error) {
        <mat-error>{{ error }}</mat-error>
      }
    </mat-form-field>
  `,
  styles: `
    :host {
      display: block;
    }
    mat-form-field {
      width: 100%;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TextField {
  readonly label = input.required<string>();
  readonly field = input.required<Field<unknown>>();
  readonly hint = input('');
  readonly keyboard = input<'numeric' | 'text'>('numeric');
  readonly disabled = input(false);
  readonly edited = output();
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly control = viewChild.required(MatInput);

  constructor() {
    effect(() => {
      const field = this.field();
      const control = this.control();
      field.focus = (): void => {
        control.focus();
        this.reveal();
      };
      control.errorState = field.error() !== null;
      control.stateChanges.next();
    });
    afterRenderEffect(() => this.field().error() && this.control().focused && this.reveal());
  }

  /** Focus brings only the input into view, and its error could stay under the dialog's buttons. */
  private reveal(): void {
    this.element.scrollIntoView({ block: 'nearest' });
  }
}
