import { BY_RANGE } from '../states/layout';
import { method } from '../states/program';
import { stepNear } from '../states/step';
import { stepFar } from './range';

/**
 * Computes the rows from `top` up to `bottom` of a rectangle whose surroundings are filled in, as far as the rule
 * reaches. Its bands must be computed in order, with no other rectangle between them.
 */
export function stepBand(
  from: usize,
  stride: usize,
  to: usize,
  toStride: usize,
  width: usize,
  top: usize,
  bottom: usize,
  phase: u32,
  work: usize,
): void {
  if (method === BY_RANGE) stepFar(from, stride, to, toStride, width, top, bottom, work);
  else stepNear(from + top * stride, stride, to + top * toStride, toStride, width, bottom - top, phase);
}

/** Copies the middle one of nine square tiles onto a sheet, with its surroundings. Their addresses are at `nine`, row by row. */
export function surroundTile(nine: usize, side: usize, range: usize, sheet: usize, stride: usize): void {
  const margin = (range + 15) & ~15;
  copyBand(sheet, stride, nine, (side - range) * side, range, side, margin);
  copyBand(sheet + range * stride, stride, nine + 12, 0, side, side, margin);
  copyBand(sheet + (range + side) * stride, stride, nine + 24, 0, range, side, margin);
}

/** Copies rows of the middle one of three tiles, with a margin of whole vectors from either side. */
function copyBand(to: usize, stride: usize, three: usize, first: usize, rows: usize, side: usize, margin: usize): void {
  const west = load<usize>(three) + side - margin;
  const middle = load<usize>(three, 4);
  const east = load<usize>(three, 8);
  for (let at = first, end = first + rows * side; at < end; at += side, to += stride) {
    let x: usize = 0;
    do {
      v128.store(to + x, v128.load(west + at + x));
      v128.store(to + margin + side + x, v128.load(east + at + x));
    } while ((x += 16) < margin);
    x = 0;
    do {
      const from = middle + at + x;
      const out = to + margin + x;
      v128.store(out, v128.load(from));
      v128.store(out, v128.load(from, 16), 16);
      v128.store(out, v128.load(from, 32), 32);
      v128.store(out, v128.load(from, 48), 48);
    } while ((x += 64) < side);
  }
}

/**
 * A bit for each of the nine tiles that a tile's cells can affect. A corner tile is included whenever both tiles beside it are, which
 * may be too many but never too few.
 */
export function reachOf(tile: usize, side: usize, range: usize): u32 {
  if (!hasCells(tile, side * side)) return 0;
  const rows =
    (hasCells(tile, range * side) ? 0o007 : 0) | (hasCells(tile + (side - range) * side, range * side) ? 0o700 : 0);
  const columns =
    (hasColumns(tile, side, range) ? 0o111 : 0) | (hasColumns(tile + side - range, side, range) ? 0o444 : 0);
  return (rows | 0o070) & (columns | 0o222);
}

// @inline
function hasCells(at: usize, bytes: usize): bool {
  for (const end = at + bytes; at < end; at += 16) if (v128.any_true(v128.load(at))) return true;
  return false;
}

// @inline
function hasColumns(first: usize, side: usize, count: usize): bool {
  for (let x: usize = 0; x < count; x += 16) {
    let any = i8x16.splat(0);
    for (let at = first + x, end = at + side * side; at < end; at += 2 * side) {
      any = v128.or(any, v128.or(v128.load(at), v128.load(at + side)));
    }
    if (usize(ctz(~i8x16.bitmask(i8x16.eq(any, i8x16.splat(0))))) < min(16, count - x)) return true;
  }
  return false;
}
