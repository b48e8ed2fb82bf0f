import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { MAX_FILE_BYTES, MEGABYTE } from '../src/app/core/limits';
import { Refusal } from '../src/app/core/refusal';
import { refusalFor, whenReady } from './system';

const STDIN = 0;

/** The bytes of a file, or of standard input for `-`. It stops at the limit, so an endless stream does no harm. */
export function readInput(file: string): Uint8Array {
  try {
    if (file === '-') return readLimited(STDIN);
    const descriptor = openSync(file, 'r');
    try {
      return readLimited(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw refusalFor(error, `read ${file === '-' ? 'standard input' : file}`);
  }
}

function readLimited(descriptor: number): Uint8Array {
  const stats = fstatSync(descriptor);
  checkSize(stats.size);
  // A stream's size is unknown, but the pages that it does not fill cost nothing.
  const bytes = new Uint8Array((stats.isFile() && stats.size > 0 ? stats.size : MAX_FILE_BYTES) + 1);
  let length = 0;
  for (let got = -1; got !== 0 && length < bytes.length; length += got) {
    got = whenReady(() => readSync(descriptor, bytes, length, bytes.length - length, null));
  }
  checkSize(length);
  return bytes.subarray(0, length);
}

function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Refusal(`The file is too large: the limit is ${MAX_FILE_BYTES / MEGABYTE} MB.`);
}
