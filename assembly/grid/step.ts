import { highDigest, lowDigest, nextRow } from '../rows';
import { kernel, Kernel } from '../rule';
import { columns, rows, stride } from './shape';

/** A band of both bitmaps stays in the first-level cache while its strips are walked. */
const BAND_ROWS: usize = 64;

/** Computes the generation after `from`, whose halo is filled, into `to`. */
export function step(from: usize, to: usize): void {
  for (let row: usize = 0; row < rows; row += BAND_ROWS) {
    const start = row * stride;
    const height = min(BAND_ROWS, rows - row);
    if (kernel === Kernel.Conway) stepConwayBand(from + start, to - from, height);
    else if (kernel === Kernel.Counts) stepCountsBand(from + start, to - from, height);
    else stepTableBand(from + start, to - from, height);
  }
}

function stepConwayBand(band: usize, distance: usize, height: usize): void {
  stepBand(Kernel.Conway, band, distance, height);
}

function stepCountsBand(band: usize, distance: usize, height: usize): void {
  stepBand(Kernel.Counts, band, distance, height);
}

function stepTableBand(band: usize, distance: usize, height: usize): void {
  stepBand(Kernel.Table, band, distance, height);
}

// @inline
function stepBand(kernel: Kernel, band: usize, distance: usize, height: usize): void {
  const step = stride;
  for (let strip = band, end = band + ((columns + 7) >> 3); strip < end; strip += 16) {
    stepStrip(kernel, strip, distance, step, strip + height * step);
  }
}

/** Walks down a strip one vector wide, writing each new row `distance` bytes from its old one. */
// @inline
function stepStrip(kernel: Kernel, top: usize, distance: usize, step: usize, bottom: usize): void {
  const above = top - step;
  let upLow = lowDigest(kernel, westOf(above), v128.load(above), eastOf(above));
  let upHigh = highDigest(kernel, westOf(above), v128.load(above), eastOf(above));
  let west = westOf(top);
  let center = v128.load(top);
  let east = eastOf(top);
  let low = lowDigest(kernel, west, center, east);
  let high = highDigest(kernel, west, center, east);
  let at = top;
  do {
    const below = at + step;
    const downWest = westOf(below);
    const down = v128.load(below);
    const downEast = eastOf(below);
    const downLow = lowDigest(kernel, downWest, down, downEast);
    const downHigh = highDigest(kernel, downWest, down, downEast);
    v128.store(at + distance, nextRow(kernel, upLow, upHigh, west, center, east, downLow, downHigh));
    upLow = low;
    upHigh = high;
    low = downLow;
    high = downHigh;
    west = downWest;
    center = down;
    east = downEast;
    at = below;
  } while (at < bottom);
}

// @inline
function westOf(at: usize): v128 {
  const cells = v128.load(at);
  return v128.or(i64x2.add(cells, cells), i64x2.shr_u(v128.load(at - 8), 63));
}

// @inline
function eastOf(at: usize): v128 {
  return v128.or(i64x2.shr_u(v128.load(at), 1), i64x2.shl(v128.load(at, 8), 63));
}
