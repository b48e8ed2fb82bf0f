import type { OnProgress } from '../src/app/core/engine/evolve';
import { STDERR, terminalAt, writeAll } from './terminal';

const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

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
      if (drawn) writeAll(STDERR, `${CLEAR_LINE}${label}: ${Math.floor(100 * fraction)}% after ${seconds} s`);
    });
  } finally {
    if (drawn) writeAll(STDERR, CLEAR_LINE);
  }
}
