// Files and pipes are written by descriptor: `process.stdout` is slow to set up, and long work would starve it.
import { fstatSync, writeSync } from 'node:fs';
import type { OnProgress } from '../src/app/core/engine/evolve';
import type { Flags } from './flags';
import { codeOf, refusalFor, whenReady } from './system';

export const STDOUT = 1;
export const STDERR = 2;

/** Writes everything, unless the reader has gone, as `head` does once it has enough. */
export function writeAll(descriptor: number, data: Uint8Array | string): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  try {
    const terminal = terminalAt(descriptor);
    if (terminal) return void terminal.write(bytes);
    for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(descriptor, bytes, done));
  } catch (error) {
    if (codeOf(error) !== 'EPIPE' && descriptor !== STDERR) throw refusalFor(error, 'write the output');
  }
}

/** A terminal needs its stream, since the console of Windows reads raw bytes in its own code page. */
function terminalAt(descriptor: number): NodeJS.WriteStream | null {
  if (!fstatSync(descriptor).isCharacterDevice()) return null;
  const stream = descriptor === STDOUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : null;
}

/** Prints a line. Messages quote from files, whose control characters and direction marks must not reach a terminal. */
export function print(text: string, descriptor = STDOUT): void {
  writeAll(descriptor, `${text.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '\ufffd')}\n`);
}

/** Rows as aligned columns. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => rows.reduce((width, row) => Math.max(width, row[column].length), 0));
  const line = (row: readonly string[]): string => row.map((cell, column) => cell.padEnd(widths[column])).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

/** A verb's result, for programs and for people. */
export interface Report {
  /** Its bigints are printed as decimal strings. */
  readonly json: object;
  readonly text: () => string;
  /** What the reader guessed or left out. */
  readonly notices: readonly string[];
}

export function printReport({ json, text, notices }: Report, flags: Flags): void {
  const descriptor = flags.out === '-' ? STDERR : STDOUT;
  if (flags.json !== undefined) {
    const exact = (_: string, value: unknown): unknown => (typeof value === 'bigint' ? String(value) : value);
    print(JSON.stringify({ ...json, notices }, exact), descriptor);
  } else {
    for (const notice of notices) print(`Notice: ${notice}`, STDERR);
    print(text(), descriptor);
  }
}

const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** On a terminal, keeps a line on stderr until the next takes its place. */
export function showStatus(line: string): void {
  if (terminalAt(STDERR)) writeAll(STDERR, CLEAR_LINE + line);
}

/** Does the work, and on a terminal keeps a line of progress on stderr once it proves long. */
export function withProgress<T>(label: string, work: (show: OnProgress) => T): T {
  const start = performance.now();
  let due = start + QUIET_MS;
  let drawn = false;
  try {
    return work((fraction) => {
      const now = performance.now();
      if (now < due) return;
      drawn = terminalAt(STDERR) !== null;
      due = drawn ? now + REDRAW_MS : Infinity;
      const seconds = Math.round((now - start) / 1000);
      showStatus(`${label}: ${Math.floor(100 * fraction)}% after ${seconds} s`);
    });
  } finally {
    if (drawn) showStatus('');
  }
}
