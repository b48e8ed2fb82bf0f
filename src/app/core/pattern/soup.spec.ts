import { Refusal } from '../refusal';
import { boundsOf, populationOf, samePattern } from './pattern';
import { randomPattern } from './soup';

describe('randomPattern', () => {
  const rect = { x: -250n, y: 3n, width: 500n, height: 401n };

  it('meets its density', () => {
    for (const density of [0.01, 0.2, 0.375, 0.5, 0.93]) {
      expect(Number(populationOf(randomPattern(rect, density, 7))) / (500 * 401)).toBeCloseTo(density, 2);
    }
  });

  it('fills exactly the rectangle at 1, and nothing at 0', () => {
    expect(boundsOf(randomPattern(rect, 1, 7))).toEqual(rect);
    expect(populationOf(randomPattern(rect, 1, 7))).toBe(500n * 401n);
    expect(populationOf(randomPattern(rect, 0, 7))).toBe(0n);
  });

  it('depends on the seed alone', () => {
    expect(samePattern(randomPattern(rect, 0.5, 7), randomPattern(rect, 0.5, 7))).toBeTrue();
    expect(samePattern(randomPattern(rect, 0.5, 7), randomPattern(rect, 0.5, 8))).toBeFalse();
  });

  it('refuses more than the largest grid', () => {
    expect(() => randomPattern({ ...rect, width: 16_385n, height: 16_384n }, 0.5, 1)).toThrowError(Refusal, /16,384/);
    expect(() => randomPattern({ ...rect, width: 10n ** 400n }, 0.5, 1)).toThrowError(Refusal);
  });
});
