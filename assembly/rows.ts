// The next state of 128 cells at once. Both engines hand in three rows, each as it is and shifted by a cell either
// way. A row is the neighbor of two others, so it is digested once, into two vectors: the bits of its sums of three
// for the kernels that count, or just its two shifted copies for the table.
import { Kernel, OUTCOMES, TERMS } from './rule';

// @inline
export function lowDigest(kernel: Kernel, west: v128, center: v128, east: v128): v128 {
  return kernel === Kernel.Table ? west : sum(west, east, center);
}

// @inline
export function highDigest(kernel: Kernel, west: v128, center: v128, east: v128): v128 {
  return kernel === Kernel.Table ? east : carry(west, east, center);
}

// @inline
export function nextRow(
  kernel: Kernel,
  upLow: v128,
  upHigh: v128,
  west: v128,
  center: v128,
  east: v128,
  downLow: v128,
  downHigh: v128,
): v128 {
  if (kernel === Kernel.Table) return byTable(upLow, upHigh, west, east, downLow, downHigh);
  const besideLow = v128.xor(west, east);
  const besideHigh = v128.and(west, east);
  const odd = sum(upLow, downLow, besideLow);
  const carried = carry(upLow, downLow, besideLow);
  // The count of neighbors is now odd + 2 × (upHigh + downHigh + besideHigh + carried).
  return kernel === Kernel.Conway
    ? v128.and(v128.or(odd, center), exactlyOne(upHigh, downHigh, besideHigh, carried))
    : byCounts(center, odd, upHigh, downHigh, besideHigh, carried);
}

// @inline
function sum(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

// @inline
function carry(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

// @inline
function exactlyOne(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.and(v128.xor(sum(a, b, c), d), v128.xor(v128.or(a, b), v128.or(c, d)));
}

// @inline
function byCounts(center: v128, ones: v128, a: v128, b: v128, c: v128, d: v128): v128 {
  const low = sum(a, b, c);
  const high = carry(a, b, c);
  const twos = v128.xor(low, d);
  const overflow = v128.and(low, d);
  const belowEight = plus(fourTerms(0, center, ones, twos), v128.xor(high, overflow), fourTerms(4, center, ones, twos));
  return plus(belowEight, v128.and(high, overflow), term(8, center));
}

// @inline
function fourTerms(first: usize, center: v128, ones: v128, twos: v128): v128 {
  const withoutTwos = plus(term(first, center), ones, term(first + 1, center));
  return plus(withoutTwos, twos, plus(term(first + 2, center), ones, term(first + 3, center)));
}

// @inline
function term(index: usize, center: v128): v128 {
  return plus(v128.load(TERMS + index * 32), center, v128.load(TERMS + index * 32 + 16));
}

/** a + b × c, modulo 2. */
// @inline
function plus(a: v128, b: v128, c: v128): v128 {
  return v128.xor(a, v128.and(b, c));
}

/** Looks up one cell of every byte at a time, from the highest. The last two reach past a byte of `west`. */
function byTable(upWest: v128, upEast: v128, west: v128, east: v128, downWest: v128, downEast: v128): v128 {
  let cells = i8x16.splat(0);
  cells = withOutcome(cells, upEast, east, downEast, 5);
  cells = withOutcome(cells, upEast, east, downEast, 4);
  cells = withOutcome(cells, upWest, west, downWest, 5);
  cells = withOutcome(cells, upWest, west, downWest, 4);
  cells = withOutcome(cells, upWest, west, downWest, 3);
  cells = withOutcome(cells, upWest, west, downWest, 2);
  cells = withOutcome(cells, upWest, west, downWest, 1);
  return withOutcome(cells, upWest, west, downWest, 0);
}

/** Shifts into each byte of `cells` the outcome of the three columns that start at bit `column`. */
// @inline
function withOutcome(cells: v128, up: v128, middle: v128, down: v128, column: i32): v128 {
  const upperRows = v128.or(threeCells(up, column), i16x8.shl(threeCells(middle, column), 3));
  const outcomes = v128.or(
    v128.or(outcomesFrom(0, upperRows), outcomesFrom(16, upperRows)),
    v128.or(outcomesFrom(32, upperRows), outcomesFrom(48, upperRows)),
  );
  const bit = i8x16.swizzle(i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0), threeCells(down, column));
  return i8x16.sub(i8x16.add(cells, cells), i8x16.eq(v128.and(outcomes, bit), bit));
}

// @inline
function threeCells(row: v128, column: i32): v128 {
  return v128.and(i16x8.shr_u(row, column), i8x16.splat(7));
}

/** A swizzle gives 0 for an index past its sixteen bytes, so only one quarter of the table answers. */
// @inline
function outcomesFrom(first: i8, index: v128): v128 {
  return i8x16.swizzle(v128.load(OUTCOMES + first), v128.xor(index, i8x16.splat(first)));
}
