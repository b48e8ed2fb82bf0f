import { paletteOf } from '../../display/palette';
import type { Layout } from './layout';
import type { PictureStyle } from './style';

/** A pixel's color number is its shade. Lined pictures merge no cells, so they can spare a shade for the lines. */
const LINE = 1;

/** The red, green and blue of each of the 256 color numbers, as the window shows them. */
export function colorTable(style: PictureStyle, { lined }: Layout): number[][] {
  const { shades, line } = paletteOf(style);
  if (lined) shades[LINE] = line;
  return Array.from(shades, (word) => [word & 255, (word >> 8) & 255, (word >> 16) & 255]);
}

/** One color number a pixel, row by row, from one shade a sample. */
export function pixelsOf(shades: Uint8Array, { raster, scale, lined, width, height }: Layout): Uint8Array {
  if (scale === 1) return shades;
  const pixels = new Uint8Array(width * height).fill(LINE);
  const inset = Number(lined);
  for (let row = 0; row < raster.y.samples; row++) {
    const start = (row * scale + inset) * width;
    for (let column = 0; column < raster.x.samples; column++) {
      const left = start + column * scale;
      pixels.fill(shades[row * raster.x.samples + column], left + inset, left + scale);
    }
    for (let copy = 1; copy < scale - inset; copy++) pixels.copyWithin(start + copy * width, start, start + width);
  }
  return pixels;
}
