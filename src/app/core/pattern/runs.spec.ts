import { patternOf } from '../../../testing/patterns';
import { Refusal } from '../refusal';
import { EMPTY_PATTERN, merged, type Pattern } from './pattern';
import { forEachRun } from './runs';

function runsOf(pattern: Pattern): number[][] {
  const runs: number[][] = [];
  forEachRun(pattern, (x, y, length) => runs.push([x, y, length]));
  return runs;
}

describe('forEachRun', () => {
  it('joins runs across leaves, and counts from the bounds', () => {
    expect(runsOf(patternOf('20$7b100obo2$5b11o16b16o!', -1000, 9))).toEqual([
      [2, 0, 100],
      [103, 0, 1],
      [0, 2, 11],
      [27, 2, 16],
    ]);
  });

  it('visits nothing in an empty pattern', () => {
    expect(runsOf(EMPTY_PATTERN)).toEqual([]);
  });

  it('is exact up to 2^53 cells a side, and refuses more', () => {
    const spanning = (last: bigint) => merged(patternOf('5$5bo!', -5, -5), patternOf('o!', last, last));
    expect(runsOf(spanning(2n ** 53n - 1n))).toEqual([
      [0, 0, 1],
      [2 ** 53 - 1, 2 ** 53 - 1, 1],
    ]);
    expect(() => runsOf(spanning(2n ** 53n))).toThrowError(Refusal, /2\^53/);
  });
});
