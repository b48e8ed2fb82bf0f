import type { Flags } from './arguments';
import { print, STDERR, STDOUT } from './terminal';

/** A verb's result, for programs and for people. */
export interface Report {
  /** Its bigints are printed as decimal strings. */
  readonly json: object;
  readonly text: () => string | Promise<string>;
  /** What the reader guessed or left out. */
  readonly notices: readonly string[];
}

export async function printReport({ json, text, notices }: Report, flags: Flags): Promise<void> {
  const descriptor = flags.out === '-' ? STDERR : STDOUT;
  if (flags.json !== undefined) {
    const exact = (_: string, value: unknown): unknown => (typeof value === 'bigint' ? String(value) : value);
    print(JSON.stringify({ ...json, notices }, exact), descriptor);
  } else {
    for (const notice of notices) print(`Notice: ${notice}`, STDERR);
    print(await text(), descriptor);
  }
}
