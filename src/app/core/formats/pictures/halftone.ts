// Turns a picture of grays into cells.
import { grouped } from '../../numbers';
import { PatternBuilder } from '../../pattern/builder';
import type { Pattern } from '../../pattern/pattern';
import { Refusal } from '../../refusal';

/** One byte a pixel, row by row: 0 is white and 255 is black. */
export interface Grays {
  readonly width: number;
  readonly height: number;
  readonly darkness: Uint8Array;
}

export interface Halftone {
  /** In cells. The width follows. */
  readonly height: number;
  /** A cell lives if it is darker than this share of black. */
  readonly threshold: number;
  readonly dithers: boolean;
  /** Whether it is the light parts that live. */
  readonly inverts: boolean;
}

export const MAX_HALFTONE_HEIGHT = 1000;
const MOST_CELLS = 4_000_000;

/** Floyd and Steinberg's: where a cell's error goes, as columns to the right, rows down and sixteenths. */
const DIFFUSION = [
  [1, 0, 7],
  [-1, 1, 3],
  [0, 1, 5],
  [1, 1, 1],
];

export function cellsOfPicture(grays: Grays, { height, threshold, dithers, inverts }: Halftone): Pattern {
  const width = Math.max(1, Math.round((grays.width * height) / grays.height));
  if (width * height > MOST_CELLS) {
    throw new Refusal(
      `${grouped(width)}×${height} is past the limit of ${grouped(MOST_CELLS)} cells. Lower the height.`,
    );
  }
  const shades = resampled(grays, width, height).map((shade) => (inverts ? 1 - shade : shade));
  const builder = new PatternBuilder();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isAlive = shades[y * width + x] > threshold;
      if (isAlive) builder.addRun(x, y, 1);
      if (!dithers) continue;
      const error = shades[y * width + x] - Number(isAlive);
      for (const [right, down, sixteenths] of DIFFUSION) {
        const isInside = x + right >= 0 && x + right < width && y + down < height;
        if (isInside) shades[(y + down) * width + x + right] += (error * sixteenths) / 16;
      }
    }
  }
  return builder.build();
}

/** The mean darkness of each cell's pixels, from 0 to 1. */
function resampled(grays: Grays, width: number, height: number): Float32Array {
  const spanOf = (cell: number, cells: number, pixels: number): [number, number] => {
    const first = Math.floor((cell * pixels) / cells);
    return [first, Math.max(first + 1, Math.floor(((cell + 1) * pixels) / cells))];
  };
  return new Float32Array(width * height).map((_, at) => {
    const [left, right] = spanOf(at % width, width, grays.width);
    const [top, bottom] = spanOf(Math.floor(at / width), height, grays.height);
    let sum = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += grays.darkness[y * grays.width + x];
    return sum / (255 * (right - left) * (bottom - top));
  });
}
