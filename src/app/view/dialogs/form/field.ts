import { type Signal, type WritableSignal, computed, signal } from '@angular/core';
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
