// Counts the live cells in each wide neighborhood, a row at a time. Rows enter from the top of the halo, and when row
// `y` has entered, the counts are those of the neighborhoods whose bottom row it is. Sums are as wide as a count needs,
// and wrap around unharmed.
//
// The work space is rows of equal length: the counts, then a ring of 2 × range + 2 rows, then four for diamonds.
import { HALF_WIDTHS } from '../states/layout';
import { PROGRAM } from '../states/program';
import { held, ONES } from '../states/step';

/** Swizzles that hand on the last sum of a vector's low half, and of all of it. */
const LOW_HALF = memory.data<i8>([-1, -1, -1, -1, -1, -1, -1, -1, 7, 7, 7, 7, 7, 7, 7, 7]);
const WHOLE = memory.data<i8>([15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15]);

let counts: usize = 0;
let rowBytes: usize = 0;
/** The bytes of the counts in use, in whole vectors. */
let countBytes: usize = 0;
let range: usize = 0;
/** The cells of a row, with its halo on both sides. */
let length: usize = 0;

export function layOutCounts<T>(work: usize, stride: usize, width: usize, ruleRange: usize): void {
  counts = work;
  rowBytes = (stride + 48) * sizeof<T>();
  countBytes = ((width + 15) & ~15) * sizeof<T>();
  range = ruleRange;
  length = width + 2 * ruleRange;
}

// @inline
function ringRow(y: usize): usize {
  return counts + (1 + (y % (2 * range + 2))) * rowBytes;
}

/** A square's count is that of the square above, with one span more and one less. The ring has running sums. */
// @inline
export function enterSquareRow<T>(cells: usize, y: usize): void {
  const side: usize = 2 * range + 1;
  const entering = ringRow(y);
  sumRow<T>(cells, entering);
  if (y === 0) memory.fill(counts, 0, countBytes);
  if (y < side) addSpans<T>(entering, side * sizeof<T>());
  else slide<T>(entering, ringRow(y + 1), side * sizeof<T>());
}

/** A circle's count is a span for each of its rows, so its cost grows with the range. The ring has running sums. */
// @inline
export function enterCircleRow<T>(cells: usize, y: usize): void {
  sumRow<T>(cells, ringRow(y));
  if (y < 2 * range) return;
  memory.fill(counts, 0, countBytes);
  for (let i: usize = 0; i <= 2 * range; i++) {
    const half = load<usize>(PROGRAM + 4 * i, HALF_WIDTHS);
    addSpans<T>(ringRow(y - 2 * range + i) + (range - half) * sizeof<T>(), (2 * half + 1) * sizeof<T>());
  }
}

/**
 * A diamond's count is that of the diamond above, with two edges more and two less. Each edge is a difference of two
 * sums along a diagonal, and those lie on three rows: at the bottom tip, at the side tips, and over the top tip. So an
 * entering row changes the counts now, `range + 1` rows later and `2 × range + 1` rows later. The ring holds the
 * changes that are still to come.
 */
// @inline
export function enterDiamondRow<T>(cells: usize, y: usize): void {
  const diagonals = counts + (2 * range + 3) * rowBytes;
  if (y === 0) memory.fill(counts, 0, (2 * range + 7) * rowBytes);
  // The sums down to the right and down to the left, of this row and the one before. Each has zeros on both sides.
  const falling = diagonals + (y & 1) * rowBytes + 16;
  const fallingBefore = diagonals + (~y & 1) * rowBytes + 16;
  const rising = falling + 2 * rowBytes;
  const risingBefore = fallingBefore + 2 * rowBytes;
  extendDiagonals<T>(cells, falling, fallingBefore, rising, risingBefore);

  const now = ringRow(y);
  const atSides = ringRow(y + range + 1);
  const overTop = ringRow(y + 2 * range + 1);
  const step: usize = sizeof<T>();
  const half = range * step;
  for (let at: usize = 0; at < countBytes; at += 16) {
    const tip = v128.add<T>(v128.load(falling + at + half), v128.load(risingBefore + at + half + step));
    const left = v128.add<T>(v128.load(falling + at - step), v128.load(rising + at));
    const right = v128.add<T>(v128.load(falling + at + 2 * half), v128.load(rising + at + 2 * half + step));
    v128.store(counts + at, v128.add<T>(v128.add<T>(v128.load(counts + at), v128.load(now + at)), tip));
    v128.store(atSides + at, v128.sub<T>(v128.load(atSides + at), v128.add<T>(left, right)));
    v128.store(overTop + at, tip);
  }
}

// @inline
function extendDiagonals<T>(
  cells: usize,
  falling: usize,
  fallingBefore: usize,
  rising: usize,
  risingBefore: usize,
): void {
  const one = held(ONES);
  for (let x: usize = 0; x < length; x += 16) {
    const live = i8x16.neg(i8x16.eq(v128.load(cells + x), one));
    for (let part = 0; part < i32(sizeof<T>()); part++) {
      const at = x * sizeof<T>() + 16 * part;
      const own = widened<T>(live, part);
      v128.store(falling + at, v128.add<T>(own, v128.load(fallingBefore + at - sizeof<T>())));
      v128.store(rising + at, v128.add<T>(own, v128.load(risingBefore + at + sizeof<T>())));
    }
  }
}

/** Sum x is the number of live cells before cell x, so the live cells in any span are one difference. */
function sumRow<T>(cells: usize, sums: usize): void {
  store<T>(sums, 0 as T);
  let out = sums + sizeof<T>();
  let carry = i8x16.splat(0);
  const one = held(ONES);
  const lowHalf = held(LOW_HALF);
  const whole = held(WHOLE);
  for (const end = cells + length; cells < end; cells += 16, out += 16 * sizeof<T>()) {
    let sum = i8x16.neg(i8x16.eq(v128.load(cells), one));
    sum = i8x16.add(sum, i64x2.shl(sum, 8));
    sum = i8x16.add(sum, i64x2.shl(sum, 16));
    sum = i8x16.add(sum, i64x2.shl(sum, 32));
    sum = i8x16.add(sum, i8x16.swizzle(sum, lowHalf));
    for (let part = 0; part < i32(sizeof<T>()); part++)
      v128.store(out + 16 * part, v128.add<T>(carry, widened<T>(sum, part)));
    carry = v128.add<T>(carry, widened<T>(i8x16.swizzle(sum, whole), 0));
  }
}

// @inline
function widened<T>(bytes: v128, part: i32): v128 {
  if (sizeof<T>() === 1) return bytes;
  const half = part < i32(sizeof<T>()) >> 1 ? i16x8.extend_low_i8x16_u(bytes) : i16x8.extend_high_i8x16_u(bytes);
  if (sizeof<T>() === 2) return half;
  return part & 1 ? i32x4.extend_high_i16x8_u(half) : i32x4.extend_low_i16x8_u(half);
}

// @inline
function span<T>(sums: usize, bytes: usize): v128 {
  return v128.sub<T>(v128.load(sums + bytes), v128.load(sums));
}

// @inline
function slide<T>(entering: usize, leaving: usize, bytes: usize): void {
  for (let at: usize = 0, first = counts, end = countBytes; at < end; at += 16) {
    const change = v128.sub<T>(span<T>(entering + at, bytes), span<T>(leaving + at, bytes));
    v128.store(first + at, v128.add<T>(v128.load(first + at), change));
  }
}

function addSpans<T>(sums: usize, bytes: usize): void {
  for (let at: usize = 0, first = counts, end = countBytes; at < end; at += 16) {
    v128.store(first + at, v128.add<T>(v128.load(first + at), span<T>(sums + at, bytes)));
  }
}
