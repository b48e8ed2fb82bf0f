import fc from 'fast-check';
import { anyRect, anySample, inRowOrder, isWithin, solidSquare } from '../../../testing/arbitrary-cells';
import { bodyOf, cellsOf, patternOf, patternOfCells } from '../../../testing/patterns';
import { Refusal } from '../refusal';
import {
  boundsOf,
  cropped,
  EMPTY_PATTERN,
  isEmpty,
  merged,
  populationOf,
  samePattern,
  translated,
  without,
} from './pattern';

const GLIDER = 'bo$2bo$3o!';
const FAR = 10n ** 1000n;

describe('a pattern', () => {
  it('knows its population and bounds', () => {
    const glider = patternOf(GLIDER, -1, 15);
    expect(populationOf(glider)).toBe(5n);
    expect(boundsOf(glider)).toEqual({ x: -1n, y: 15n, width: 3n, height: 3n });
    expect(isEmpty(glider)).toBeFalse();
  });

  it('has neither when it is empty', () => {
    expect(populationOf(EMPTY_PATTERN)).toBe(0n);
    expect(boundsOf(EMPTY_PATTERN)).toBeNull();
    expect(isEmpty(without(patternOf(GLIDER), patternOf(GLIDER)))).toBeTrue();
  });

  it('survives a structured clone', () => {
    expect(cellsOf(structuredClone(patternOf('obo!', 7, -3)))).toEqual([
      [7, -3],
      [9, -3],
    ]);
  });

  it('counts and bounds any cells', () => {
    fc.assert(
      fc.property(anySample, ({ cells, pattern }) => {
        fc.pre(cells.length > 0);
        const xs = cells.map(([x]) => x);
        const ys = cells.map(([, y]) => y);
        const x = BigInt(Math.min(...xs));
        const y = BigInt(Math.min(...ys));
        const width = BigInt(Math.max(...xs) + 1) - x;
        const height = BigInt(Math.max(...ys) + 1) - y;
        expect(boundsOf(pattern)).toEqual({ x, y, width, height });
        expect(populationOf(pattern)).toBe(BigInt(cells.length));
      }),
    );
  });

  it('merges and subtracts as sets do', () => {
    fc.assert(
      fc.property(anySample, anySample, (a, b) => {
        const inB = new Set(b.cells.map(String));
        expect(cellsOf(merged(a.pattern, b.pattern)).join(' ')).toBe(inRowOrder([...a.cells, ...b.cells]).join(' '));
        expect(cellsOf(without(a.pattern, b.pattern)).join(' ')).toBe(
          a.cells.filter((cell) => !inB.has(String(cell))).join(' '),
        );
      }),
    );
  });

  it('crops to any rectangle', () => {
    fc.assert(
      fc.property(anySample, anyRect, ({ cells, pattern }, rect) => {
        expect(cellsOf(cropped(pattern, rect)).join(' ')).toBe(cells.filter((cell) => isWithin(rect, cell)).join(' '));
      }),
    );
  });

  it('is the same as another just when the cells are, however the leaves lie', () => {
    fc.assert(
      fc.property(anySample, fc.nat(), ({ cells, pattern }, pick) => {
        expect(samePattern(pattern, patternOfCells(cells))).toBeTrue();
        fc.pre(cells.length > 0);
        const lacking = patternOfCells(cells.filter((_, index) => index !== pick % cells.length));
        expect(samePattern(pattern, lacking)).toBeFalse();
        expect(samePattern(lacking, pattern)).toBeFalse();
        expect(samePattern(pattern, translated(pattern, 0n, 1n))).toBeFalse();
      }),
    );
  });

  it('counts 2^80 cells less a glider exactly', () => {
    expect(populationOf(without(solidSquare(40), patternOf(GLIDER, 12345, 678)))).toBe(2n ** 80n - 5n);
  });

  it('counts past the range of a number', () => {
    expect(populationOf(solidSquare(600))).toBe(4n ** 600n);
  });

  it('crops a huge square without listing its cells', () => {
    const rect = { x: 3n, y: 5n, width: 10n ** 20n + 1n, height: 10n ** 19n + 7n };
    const part = cropped(solidSquare(80), rect);
    expect(boundsOf(part)).toEqual(rect);
    expect(populationOf(part)).toBe(rect.width * rect.height);
  });

  it('holds gliders 10^1000 cells apart, and gives each back', () => {
    const near = patternOf(GLIDER);
    const far = patternOf(GLIDER, -FAR, FAR);
    const both = merged(near, far);
    expect(boundsOf(both)).toEqual({ x: -FAR, y: 0n, width: FAR + 3n, height: FAR + 3n });
    expect(samePattern(both, merged(far, near))).toBeTrue();
    expect(samePattern(without(both, near), far)).toBeTrue();
    expect(bodyOf(cropped(both, { x: -FAR, y: FAR + 1n, width: 9n, height: 9n }))).toBe('2bo$3o!');
  });

  it('refuses to span more than 2^4096 cells', () => {
    expect(() => merged(patternOf('o!'), patternOf('o!', 2n ** 5000n))).toThrowError(Refusal, /2\^4096/);
  });
});
