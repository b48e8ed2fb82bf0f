// A generation of a rectangle of cells, a byte each, under a rule of the 3×3 neighborhood. The cells around it must be
// filled in. A kernel may read and write up to 15 bytes past each row, which it takes from the top.
import { BY_COUNT, BY_LIST, BY_TABLE, CELL_FIRST, TABLE_BYTES, WITH_CORNERS } from './layout';
import { stepByList } from './list';
import { method, PROGRAM, states } from './program';

/** A band stays in the first-level cache while its strips are walked. */
const BAND_ROWS: usize = 32;

export const ONES = memory.data<u8>([1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
const BITS = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);

/** A vector that is loaded stays in a register. V8 would build a literal anew at each use. */
// @inline
export function held(constant: usize): v128 {
  return v128.load(constant);
}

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
  else if (method === BY_LIST) stepByList(from, stride, to, toStride, width, height);
  else if (method & WITH_CORNERS) lookUp(from, stride, to, toStride, width, height, true);
  else lookUp(from, stride, to, toStride, width, height, false);
}

/** A cell that goes on takes the next state, and after the last one is empty. */
// @inline
export function aged(cells: v128, goesOn: v128, count: v128): v128 {
  const next = i8x16.sub(cells, goesOn);
  return v128.andnot(next, i8x16.eq(next, count));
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
  const one = held(ONES);
  const bits = held(BITS);
  const counts = v128.load(table);
  for (let top: usize = 0; top < height; top += BAND_ROWS) {
    const bandBytes = min(BAND_ROWS, height - top) * stride;
    for (let x: usize = 0; x < width; x += 16) {
      let west = from + top * stride + x - 1;
      let out = to + top * toStride + x;
      let up = rowAt(west - stride, one, byCount);
      let middle = rowAt(west, one, byCount);
      const end = west + bandBytes;
      do {
        const cells = v128.load(west, 1);
        west += stride;
        const down = rowAt(west, one, byCount);
        // The table has a bit that says whether the cell stays as it is. A dying cell has no bit.
        const stays = byCount
          ? v128.and(
              i8x16.swizzle(counts, i8x16.neg(i8x16.add(i8x16.add(up, middle), down))),
              i8x16.swizzle(bits, cells),
            )
          : v128.and(v128.and(byteOfTable(table, up, middle), i8x16.swizzle(bits, down)), i8x16.le_u(cells, one));
        v128.store(out, aged(cells, i8x16.eq(stays, i8x16.splat(0)), count));
        out += toStride;
        up = middle;
        middle = down;
      } while (west < end);
    }
  }
}

/** For each cell, the live ones among it and the two beside it: as minus their count, or as three bits. */
// @inline
function rowAt(at: usize, one: v128, byCount: bool): v128 {
  const west = i8x16.eq(v128.load(at), one);
  const center = i8x16.eq(v128.load(at, 1), one);
  const east = i8x16.eq(v128.load(at, 2), one);
  if (byCount) return i8x16.add(i8x16.add(west, center), east);
  const two = i8x16.add(i8x16.add(west, west), center);
  return i8x16.neg(i8x16.add(i8x16.add(two, two), east));
}

/** The upper rows pick a byte of the table, and the lower one a bit. A swizzle gives 0 for an index past its 16. */
// @inline
function byteOfTable(table: usize, up: v128, middle: v128): v128 {
  const index = v128.or(i16x8.shl(up, 3), middle);
  return v128.or(
    v128.or(quarter(table, index, 0), quarter(table, index, 16)),
    v128.or(quarter(table, index, 32), quarter(table, index, 48)),
  );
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
  const cellFirst = (method & CELL_FIRST) !== 0;
  for (const last = from + height * stride; from < last; from += stride, to += toStride) {
    const up = from - stride - 1;
    const middle = from - 1;
    const down = from + stride - 1;
    for (let x: usize = 0; x < width; x++) {
      const cell = load<u8>(middle + x, 1);
      let node = cellFirst ? child(0, cell) : 0;
      if (corners) node = child(child(node, load<u8>(up + x)), load<u8>(up + x, 2));
      if (corners) node = child(child(node, load<u8>(down + x)), load<u8>(down + x, 2));
      node = child(child(node, load<u8>(up + x, 1)), load<u8>(middle + x));
      node = child(child(node, load<u8>(middle + x, 2)), load<u8>(down + x, 1));
      store<u8>(to + x, cellFirst ? node : child(node, cell));
    }
  }
}

// @inline
function child(node: u32, state: u32): u32 {
  return load<u32>(node + (state << 2), PROGRAM);
}
