// To reuse two-state HashLife, a cell of many states is stored as 4×4 bits, and one generation counts as four of the
// tree's. The cell's first two rows are the low and the high half of its state. The other two are their complements,
// unless the cell is empty. So each occupied cell has exactly eight bits set, and the tree's population still counts
// cells.
import { join, leaf } from '../hashlife/heap';
import { LEAF_LEVEL, ne, nw, se, sw } from '../hashlife/node';
import { TRANSFER_SIDE } from './layout';
import { stepNear } from './step';

const TRANSFER = memory.data(TRANSFER_SIDE * TRANSFER_SIDE, 16);
const LEAF = u32(memory.data(32, 16));

/** Three generations of a block's 8×8 cells, each with room for a kernel to overrun. */
const SQUARE_BYTES = 96;
const SQUARES = memory.data(3 * SQUARE_BYTES, 16);

export function transfer(): usize {
  return TRANSFER;
}

/** Writes a node's cells as bytes, which must be 0 already. */
export function unpack(node: u32, level: u32, at: usize, stride: usize): void {
  if (!node) return;
  if (level === LEAF_LEVEL) {
    store<u32>(at, statesAt(node));
    store<u32>(at + stride, statesAt(node + 16));
    store<u32>(at + 2 * stride, statesAt(node + 2));
    store<u32>(at + 3 * stride, statesAt(node + 18));
    return;
  }
  const half = usize(1) << (level - 3);
  unpack(nw(node), level - 1, at, stride);
  unpack(ne(node), level - 1, at + half, stride);
  unpack(sw(node), level - 1, at + half * stride, stride);
  unpack(se(node), level - 1, at + half * stride + half, stride);
}

/** The node of a square of bytes. There must be room for all of its records. */
export function pack(level: u32, at: usize, stride: usize): u32 {
  if (level === LEAF_LEVEL) {
    if (!(load<u32>(at) | load<u32>(at + stride) | load<u32>(at + 2 * stride) | load<u32>(at + 3 * stride))) return 0;
    v128.store(LEAF, bitRowsOf(load<u32>(at), load<u32>(at + 2 * stride)));
    v128.store(LEAF, bitRowsOf(load<u32>(at + stride), load<u32>(at + 3 * stride)), 16);
    return leaf(LEAF);
  }
  const half = usize(1) << (level - 3);
  const below = at + half * stride;
  return join(
    pack(level - 1, at, stride),
    pack(level - 1, at + half, stride),
    pack(level - 1, below, stride),
    pack(level - 1, below + half, stride),
  );
}

/** The four cells whose first row of bits is at an address in a leaf. */
// @inline
function statesAt(row: u32): u32 {
  return spread(load<u16>(row)) | (spread(load<u16>(row, 4)) << 4);
}

// @inline
function spread(nibbles: u32): u32 {
  const pairs = (nibbles | (nibbles << 8)) & 0x00ff00ff;
  return (pairs | (pairs << 4)) & 0x0f0f0f0f;
}

/** Half of a leaf: the rows of bits of two rows of cells, in turns. */
// @inline
function bitRowsOf(upper: u32, lower: u32): v128 {
  const cells = i64x2.splat(u64(upper) | (u64(lower) << 32));
  const both = v128.shuffle<u64>(cells, opposites(cells), 0, 2);
  const low = v128.and(both, i8x16.splat(15));
  const high = v128.and(i16x8.shr_u(both, 4), i8x16.splat(15));
  return i8x16.shuffle(paired(low), paired(high), 0, 2, 4, 6, 16, 18, 20, 22, 8, 10, 12, 14, 24, 26, 28, 30);
}

/** Each even byte takes the nibble after it as its high half. */
// @inline
function paired(nibbles: v128): v128 {
  return v128.or(nibbles, i16x8.shr_u(nibbles, 4));
}

// @inline
function opposites(cells: v128): v128 {
  return v128.not(v128.or(cells, i8x16.eq(cells, i8x16.splat(0))));
}

/** How many cells are empty in `other` and not in `node`, times eight. Nothing is remembered. */
export function countOnlyIn(node: u32, other: u32, level: u32): u32 {
  let count: u32 = 0;
  if (level === LEAF_LEVEL) {
    for (let at: u32 = 0; at < 32; at += 16) count += 2 * popcnt(occupied(node + at) & ~occupied(other + at));
  } else if (node && node !== other) {
    for (let at: u32 = 0; at < 16; at += 4)
      count += countOnlyIn(load<u32>(node + at), load<u32>(other + at), level - 1);
  }
  return count;
}

/** Four bits for each cell that is not empty in half of a leaf. */
// @inline
function occupied(half: u32): u32 {
  return load<u32>(half) | load<u32>(half, 8);
}

/** The leap's kernel. It advances the middle of a block, laid out as assembly/layout.ts says, by one or two generations. */
export function evolveBlock(block: usize, treeGenerations: u32): void {
  readRows(block, SQUARES);
  readRows(block + 64, SQUARES + 8);
  let square = SQUARES;
  for (let margin: usize = 3 - (treeGenerations >> 2), phase: u32 = 0; margin <= 2; margin++, phase++) {
    const corner = square + 9 * margin;
    stepNear(corner, 8, corner + SQUARE_BYTES, 8, 8 - 2 * margin, 8 - 2 * margin, phase);
    square += SQUARE_BYTES;
  }
  writeRows(block, square);
  writeRows(block + 64, square + 8);
}

/** Four vectors of a block hold every other row of cells, one a lane. */
// @inline
function readRows(vectors: usize, rows: usize): void {
  const low = v128.load(vectors);
  const high = v128.load(vectors, 16);
  const even = v128.bitselect(low, i16x8.shl(high, 4), i8x16.splat(15));
  const odd = v128.bitselect(i16x8.shr_u(low, 4), high, i8x16.splat(15));
  const upper = i8x16.shuffle(even, odd, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const lower = i8x16.shuffle(even, odd, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  v128.store64_lane(rows, upper, 0);
  v128.store64_lane(rows, upper, 1, 16);
  v128.store64_lane(rows, lower, 0, 32);
  v128.store64_lane(rows, lower, 1, 48);
}

/** Only the middle two lanes matter. */
// @inline
function writeRows(vectors: usize, rows: usize): void {
  const cells = i64x2(load<u64>(rows, 16), load<u64>(rows, 32));
  writeHalves(vectors, cells);
  writeHalves(vectors + 32, opposites(cells));
}

// @inline
function writeHalves(vectors: usize, cells: v128): void {
  const lanes = i8x16(-1, -1, -1, -1, 0, 2, 4, 6, 8, 10, 12, 14, -1, -1, -1, -1);
  v128.store(vectors, i8x16.swizzle(paired(v128.and(cells, i8x16.splat(15))), lanes));
  v128.store(vectors, i8x16.swizzle(paired(v128.and(i16x8.shr_u(cells, 4), i8x16.splat(15))), lanes), 16);
}
