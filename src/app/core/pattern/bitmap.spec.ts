import fc from 'fast-check';
import { anyRect, anySample, isWithin } from '../../../testing/arbitrary-cells';
import { bodyOf, cellsOf, patternOf } from '../../../testing/patterns';
import { type Bitmap, drawOnBitmap, patternFromBitmap } from './bitmap';

const ORIGIN = { x: 0n, y: 0n };

function bitmapOf(width: number, height: number, word = 0): Bitmap {
  const wordsPerRow = Math.ceil(width / 32);
  return { words: new Uint32Array(wordsPerRow * height).fill(word), wordsPerRow, width, height };
}

describe('bitmaps', () => {
  it('hold the leftmost cell in bit 0, and take nothing past their width', () => {
    const bitmap = bitmapOf(34, 2);
    drawOnBitmap(patternOf('obo$31b9o$o!'), bitmap, ORIGIN, true);
    expect([...bitmap.words]).toEqual([0b101, 0, 2 ** 31, 0b11]);
  });

  it('give nothing from past their width', () => {
    expect(bodyOf(patternFromBitmap(bitmapOf(37, 2, -1), ORIGIN))).toBe('37o$37o!');
  });

  it('lose the cells that are drawn dead', () => {
    const bitmap = bitmapOf(5, 2, -1);
    drawOnBitmap(patternOf('obo!', 1, 1), bitmap, ORIGIN, false);
    expect(bodyOf(patternFromBitmap(bitmap, ORIGIN))).toBe('5o$obobo!');
  });

  it('give back the part of any pattern that they cover', () => {
    fc.assert(
      fc.property(anySample, anyRect, ({ cells, pattern }, rect) => {
        const bitmap = bitmapOf(Number(rect.width), Number(rect.height));
        drawOnBitmap(pattern, bitmap, rect, true);
        expect(cellsOf(patternFromBitmap(bitmap, rect)).join(' ')).toBe(
          cells.filter((cell) => isWithin(rect, cell)).join(' '),
        );
      }),
    );
  });
});
