import { engine } from '../../../testing/engine';
import { GLIDER, PENTADECATHLON } from '../../../testing/known-patterns';
import { patternOf } from '../../../testing/patterns';
import { together, worldWith } from '../../../testing/worlds';
import type { Pattern } from '../pattern/pattern';
import { asLongOscillator } from './long-period';
import { inSandbox } from './sandbox';

const periodOf = (pattern: Pattern, length = 65_536) =>
  inSandbox(engine, worldWith(pattern), {}, (sandbox) => asLongOscillator(sandbox, pattern, length)?.period);

/** A glider between two pentadecathlons. Each 15 cells of extra distance add 120 to its period of 60. */
function relay(extra: number): Pattern {
  const ends = [patternOf(PENTADECATHLON, 0, 4), patternOf(PENTADECATHLON, 25 + extra, -extra)];
  return together(...ends, patternOf('2o$b2o$o!', 16, 1));
}

describe('asLongOscillator', () => {
  it('finds the least period, shorter or longer than a stride', () => {
    expect([0, 30, 4500].map((extra) => periodOf(relay(extra)))).toEqual([60, 300, 36_060]);
  });

  it('looks no further than it is asked to', () => {
    expect(periodOf(relay(4500), 32_768)).toBeUndefined();
  });

  it('rejects what flies off, and what becomes periodic only later', () => {
    expect(periodOf(patternOf(GLIDER))).toBeUndefined();
    expect(periodOf(patternOf('2o$o!'))).toBeUndefined();
  });
});
