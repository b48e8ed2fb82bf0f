import fc from 'fast-check';
import { anyRect, anySample, isWithin, solidSquare } from '../../../testing/arbitrary-cells';
import { patternOf } from '../../../testing/patterns';
import type { Raster, Rect } from '../geometry';
import { merged } from './pattern';
import { renderPattern } from './render';

function rasterOf({ x, y, width, height }: Rect, columns = Number(width), rows = Number(height)): Raster {
  return { x: { start: x, cells: width, samples: columns }, y: { start: y, cells: height, samples: rows } };
}

function square(start: bigint, side: bigint, samples: number): Raster {
  return rasterOf({ x: start, y: start, width: side, height: side }, samples, samples);
}

const litSamples = (shades: Uint8Array) => [...shades.keys()].filter((at) => shades[at] > 0);

describe('renderPattern', () => {
  it('shows each cell exactly at one cell a sample', () => {
    fc.assert(
      fc.property(anySample, anyRect, ({ cells, pattern }, rect) => {
        const expected = new Uint8Array(Number(rect.width * rect.height));
        for (const [x, y] of cells.filter((cell) => isWithin(rect, cell))) {
          expected[(y - Number(rect.y)) * Number(rect.width) + x - Number(rect.x)] = 255;
        }
        expect(renderPattern(pattern, rasterOf(rect)).join()).toBe(expected.join());
      }),
    );
  });

  it('shows every cell, and only cells, within one sample of their places when merging', () => {
    const ratio = fc.double({ min: 1, max: 40, noNaN: true });
    fc.assert(
      fc.property(anySample, anyRect, ratio, ratio, ({ cells, pattern }, rect, across, down) => {
        const [left, top, width, height] = [rect.x, rect.y, rect.width, rect.height].map(Number);
        const columns = Math.ceil(width / across);
        const rows = Math.ceil(height / down);
        const sampleOf = ([x, y]: number[]) => [
          Math.floor(((x - left) * columns) / width),
          Math.floor(((y - top) * rows) / height),
        ];
        const near = (a: number[]) => (b: number[]) => Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;
        const lit = litSamples(renderPattern(pattern, rasterOf(rect, columns, rows))).map((at) => [
          at % columns,
          Math.floor(at / columns),
        ]);
        expect(cells.filter((cell) => isWithin(rect, cell) && !lit.some(near(sampleOf(cell))))).toEqual([]);
        expect(lit.filter((sample) => !cells.map(sampleOf).some(near(sample)))).toEqual([]);
      }),
    );
  });

  it('shades by density', () => {
    expect([...renderPattern(patternOf('3ob2o$2o!'), rasterOf({ x: 0n, y: 0n, width: 8n, height: 2n }, 4, 1))]).toEqual(
      [255, 64, 128, 0],
    );
  });

  it('shows a solid square evenly at any ratio', () => {
    for (const side of [37n, 100n, 555n, 10n ** 6n, 10n ** 15n + 1n]) {
      expect(new Set(renderPattern(solidSquare(60), square(12_345n, side, 37)))).toEqual(new Set([255]));
    }
  });

  it('shows lone cells 10^1000 apart from far out, and either from close by', () => {
    const far = 10n ** 1000n;
    const pattern = merged(patternOf('o!'), patternOf('o!', far, far));
    expect(litSamples(renderPattern(pattern, square(0n, far + 1n, 2)))).toEqual([0, 3]);
    expect(litSamples(renderPattern(pattern, square(far - 1n, 3n, 3)))).toEqual([4]);
  });

  it('shows more cells than a number can count', () => {
    expect(litSamples(renderPattern(solidSquare(600), square(0n, 2n ** 601n, 2)))).toEqual([0]);
  });
});
