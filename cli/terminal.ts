// Files and pipes are written by descriptor: `process.stdout` takes milliseconds to set up, and long work would starve it.
import { fstatSync, writeSync } from 'node:fs';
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
export function terminalAt(descriptor: number): NodeJS.WriteStream | null {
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
