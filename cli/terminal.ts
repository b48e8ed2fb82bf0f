// Writes straight to the descriptors: `process.stdout` takes milliseconds to set up, and long work would starve it.
import { writeSync } from 'node:fs';
import { codeOf, refusalFor, whenReady } from './system';

export const STDOUT = 1;
export const STDERR = 2;

/** Writes everything, unless the reader has gone, as `head` does once it has enough. */
export function writeAll(descriptor: number, data: Uint8Array | string): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  try {
    for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(descriptor, bytes, done));
  } catch (error) {
    if (codeOf(error) !== 'EPIPE' && descriptor !== STDERR) throw refusalFor(error, 'write the output');
  }
}

/** Prints a line. Messages quote from files, whose control characters must not reach a terminal. */
export function print(text: string, descriptor = STDOUT): void {
  writeAll(descriptor, `${text.replace(/(?!\n)\p{Cc}/gu, '\ufffd')}\n`);
}

/** Rows as aligned columns. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => rows.reduce((width, row) => Math.max(width, row[column].length), 0));
  const line = (row: readonly string[]): string => row.map((cell, column) => cell.padEnd(widths[column])).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
