// A generation of a rectangle of cells, a byte each, under a rule of the 3×3 neighborhood. The cells around it must be
// filled in. A kernel may read and write up to 15 bytes past each row, which it takes from the top.
import { BY_COUNT, BY_SMALL_TREE, BY_TABLE, TABLE_BYTES } from './layout';
import { method, PROGRAM, states } from './program';

/** A band stays in the first-level cache while its strips are walked. */
const BAND_ROWS: usize = 16;

// @inline
export function stepNear(
  from: usize,
  stride: usize,
  to: usize,
  toStride: usize,
  width: usize,
  height: usize,
  phase: u32,
): void {
  if (method === BY_COUNT) stepStrips(from, stride, to, toStride, width, height, PROGRAM + phase * TABLE_BYTES, true);
  else if (method === BY_TABLE)
    stepStrips(from, stride, to, toStride, width, height, PROGRAM + phase * TABLE_BYTES, false);
  else if (method === BY_SMALL_TREE) lookUp(from, stride, to, toStride, width, height, false);
  else lookUp(from, stride, to, toStride, width, height, true);
}

/** Cells that pass are in state 1 next, unless they are dying. Any other cell ages, until it is empty. */
// @inline
export function aged(cells: v128, passes: v128, count: v128): v128 {
  const one = i8x16.splat(1);
  const older = i8x16.add(cells, i8x16.min_u(cells, one));
  const lives = v128.and(passes, i8x16.le_u(cells, one));
  return v128.bitselect(one, v128.andnot(older, i8x16.eq(older, count)), lives);
}

// @inline
function stepStrips(
  from: usize,
  stride: usize,
  to: usize,
  toStride: usize,
  width: usize,
  height: usize,
  table: usize,
  byCount: bool,
): void {
  const count = i8x16.splat(i8(states));
  for (let top: usize = 0; top < height; top += BAND_ROWS) {
    const bandBytes = min(BAND_ROWS, height - top) * stride;
    for (let x: usize = 0; x < width; x += 16) {
      let at = from + top * stride + x;
      let out = to + top * toStride + x;
      let up = rowAt(at - stride, byCount);
      let middle = rowAt(at, byCount);
      for (const end = at + bandBytes; at < end; at += stride, out += toStride) {
        const cells = v128.load(at);
        const down = rowAt(at + stride, byCount);
        const passes = byCount ? passByCount(up, middle, down, cells, table) : passByTable(up, middle, down, table);
        v128.store(out, aged(cells, passes, count));
        up = middle;
        middle = down;
      }
    }
  }
}

/** For each cell, the live ones among it and the two beside it: as minus their count, or as three bits. */
// @inline
function rowAt(at: usize, byCount: bool): v128 {
  const one = i8x16.splat(1);
  const west = i8x16.eq(v128.load(at - 1), one);
  const center = i8x16.eq(v128.load(at), one);
  const east = i8x16.eq(v128.load(at + 1), one);
  if (byCount) return i8x16.add(i8x16.add(west, center), east);
  const two = i8x16.add(i8x16.add(west, west), center);
  return i8x16.neg(i8x16.add(i8x16.add(two, two), east));
}

// @inline
function passByCount(up: v128, middle: v128, down: v128, cells: v128, table: usize): v128 {
  const count = i8x16.neg(i8x16.add(i8x16.add(up, middle), down));
  const isEmpty = i8x16.eq(cells, i8x16.splat(0));
  return v128.bitselect(i8x16.swizzle(v128.load(table), count), i8x16.swizzle(v128.load(table, 16), count), isEmpty);
}

/** The upper rows pick a byte of the table, and the lower one a bit. A swizzle gives 0 for an index past its 16. */
// @inline
function passByTable(up: v128, middle: v128, down: v128, table: usize): v128 {
  const index = v128.or(i16x8.shl(up, 3), middle);
  const byte = v128.or(
    v128.or(quarter(table, index, 0), quarter(table, index, 16)),
    v128.or(quarter(table, index, 32), quarter(table, index, 48)),
  );
  const bit = i8x16.swizzle(i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0), down);
  return i8x16.eq(v128.and(byte, bit), bit);
}

// @inline
function quarter(table: usize, index: v128, first: i8): v128 {
  return i8x16.swizzle(v128.load(table + first), i8x16.sub(index, i8x16.splat(first)));
}

// @inline
function lookUp(
  from: usize,
  stride: usize,
  to: usize,
  toStride: usize,
  width: usize,
  height: usize,
  corners: bool,
): void {
  for (const last = from + height * stride; from < last; from += stride, to += toStride) {
    const up = from - stride - 1;
    const middle = from - 1;
    const down = from + stride - 1;
    for (let x: usize = 0; x < width; x++) {
      let node: u32 = 0;
      if (corners) node = child(child(node, load<u8>(up + x)), load<u8>(up + x, 2));
      if (corners) node = child(child(node, load<u8>(down + x)), load<u8>(down + x, 2));
      node = child(child(node, load<u8>(up + x, 1)), load<u8>(middle + x));
      node = child(child(node, load<u8>(middle + x, 2)), load<u8>(down + x, 1));
      store<u8>(to + x, child(node, load<u8>(middle + x, 1)));
    }
  }
}

// @inline
function child(node: u32, state: u32): u32 {
  return load<u32>(node + (state << 2), PROGRAM);
}
