import { getSystemErrorMap } from 'node:util';
import { Refusal } from '../src/app/core/refusal';

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The operating system's complaint as a refusal: `Cannot read x.rle: no such file or directory.` */
export function refusalFor(error: unknown, attempt: string): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  const reason = codeOf(error) === 'EISDIR' ? 'it is a folder' : errno && getSystemErrorMap().get(errno)?.[1];
  return reason ? new Refusal(`Cannot ${attempt}: ${reason}.`) : error;
}

/** Does a read or write, and waits for a pipe or terminal that another program has left in non-blocking mode. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}
