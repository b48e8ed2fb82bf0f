import { BY_RANGE } from '../states/layout';
import { method } from '../states/program';
import { stepNear } from '../states/step';
import { copyRect } from './copy';
import { stepFar } from './range';

/** Computes a rectangle whose surroundings are filled in, as far as the rule reaches. */
export function stepSheet(
  from: usize,
  stride: usize,
  to: usize,
  toStride: usize,
  width: usize,
  height: usize,
  phase: u32,
  work: usize,
): void {
  if (method === BY_RANGE) stepFar(from, stride, to, toStride, width, height, work);
  else stepNear(from, stride, to, toStride, width, height, phase);
}

/**
 * Computes the middle one of nine square tiles, whose addresses are at `nine` row by row, by way of a sheet that holds
 * it and its surroundings. The result has a bit for each of the nine that the new cells are in reach of.
 */
export function stepTile(
  nine: usize,
  side: usize,
  range: usize,
  to: usize,
  sheet: usize,
  stride: usize,
  phase: u32,
  work: usize,
): u32 {
  for (let row: usize = 0; row < 3; row++) {
    for (let column: usize = 0; column < 3; column++) {
      const skipped: usize = (row ? 0 : (side - range) * side) + (column ? 0 : side - range);
      const from = load<usize>(nine + 4 * (3 * row + column)) + skipped;
      const at = sheet + startOf(row, side, range) * stride + startOf(column, side, range);
      copyRect(at, stride, from, side, column === 1 ? side : range, row === 1 ? side : range);
    }
  }
  stepSheet(sheet + range * stride + range, stride, to, side, side, side, phase, work);
  return reachOf(to, side, range);
}

// @inline
function startOf(part: usize, side: usize, range: usize): usize {
  return part === 0 ? 0 : part === 1 ? range : range + side;
}

/** It errs toward more at the corners, which count if both of their sides do. */
function reachOf(tile: usize, side: usize, range: usize): u32 {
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
  for (let x: usize = 0; x < count; x++) {
    for (let at = first + x, end = at + side * side; at < end; at += side) if (load<u8>(at)) return true;
  }
  return false;
}
