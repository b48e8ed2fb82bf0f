import { bodyOf, cellsOf, patternOfCells } from '../../../testing/patterns';
import { Refusal } from '../refusal';
import { boundsOf, populationOf, samePattern } from './pattern';
import { randomPattern, soupIn } from './soup';
import { SOUP_SYMMETRIES } from './soup-symmetry';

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
    const soup = { density: 0.5, seed: 1 };
    expect(() => soupIn({ ...rect, width: 16_385n, height: 16_384n }, soup)).toThrowError(Refusal, /16,384/);
    expect(() => soupIn({ ...rect, width: 10n ** 400n }, soup)).toThrowError(Refusal);
  });
});

describe('soupIn', () => {
  const room = { x: -50n, y: -40n, width: 100n, height: 80n };
  const full = { density: 1, seed: 1 };

  it('puts a size in the middle, and keeps to the room', () => {
    const boundsAt = (width: bigint, height: bigint) => boundsOf(soupIn(room, { ...full, size: { width, height } }));
    expect(boundsAt(16n, 16n)).toEqual({ x: -8n, y: -8n, width: 16n, height: 16n });
    expect(boundsAt(500n, 3n)).toEqual({ x: -50n, y: -1n, width: 100n, height: 3n });
  });

  it('has just the symmetries of its name, about the center that the name gives', () => {
    const expected: Record<string, string> = {
      C1: '100×80',
      C2_1: '99×79 half',
      C2_2: '99×80 half',
      C2_4: '100×80 half',
      C4_1: '79×79 half quarter',
      C4_4: '80×80 half quarter',
      'D2_+1': '100×79 mirror',
      'D2_+2': '100×80 mirror',
      D2_x: '80×80 diagonal',
      'D4_+1': '99×79 half mirror',
      'D4_+2': '100×79 half mirror',
      'D4_+4': '100×80 half mirror',
      D4_x1: '79×79 half diagonal',
      D4_x4: '80×80 half diagonal',
      D8_1: '79×79 half quarter mirror diagonal',
      D8_4: '80×80 half quarter mirror diagonal',
    };
    const moves: Record<string, (cell: number[]) => number[]> = {
      half: ([x, y]) => [-x, -y],
      quarter: ([x, y]) => [-y, x],
      mirror: ([x, y]) => [x, -y],
      diagonal: ([x, y]) => [y, x],
    };
    for (const symmetry of SOUP_SYMMETRIES) {
      const soup = soupIn(room, { density: 0.3, seed: 5, symmetry });
      const { width, height } = boundsOf(soup)!;
      const moved = (name: string) =>
        patternOfCells(cellsOf(soup).map((cell) => moves[name](cell) as [number, number]));
      const kept = Object.keys(moves).filter((name) => bodyOf(moved(name)) === bodyOf(soup));
      expect([`${width}×${height}`, ...kept].join(' ')).toBe(expected[symmetry]);
      expect(Number(populationOf(soup)) / Number(width * height)).toBeCloseTo(0.3, 1);
    }
  });

  it('refuses an area too large or too small for a symmetry', () => {
    expect(() => soupIn({ ...room, width: 2049n }, { ...full, symmetry: 'C2_4' })).toThrowError(Refusal, /2,048/);
    expect(() => soupIn({ ...room, width: 1n }, { ...full, symmetry: 'C2_4' })).toThrowError(Refusal, /too small/);
  });
});
