// Larger than Life. Each row of cells becomes its running sums, so the live cells in any span of it are one difference.
// A square's count follows from that of the cell above by two spans, and another shape's is a span for each row. Sums
// are as wide as a count needs, and wrap around unharmed.
import { BIRTH_SPANS, HALF_WIDTHS, IS_SQUARE, RANGE, SURVIVAL_SPANS } from '../states/layout';
import { PROGRAM, states } from '../states/program';
import { aged } from '../states/step';

/** `work` has room for 2 × range + 4 rows of sums, each of 4 × (stride + 32) bytes. */
export function stepFar(
  from: usize,
  stride: usize,
  to: usize,
  toStride: usize,
  width: usize,
  height: usize,
  work: usize,
): void {
  const side = 2 * load<u32>(PROGRAM, RANGE) + 1;
  if (side < 16) stepIn<u8>(from, stride, to, toStride, width, height, work);
  else if (side < 256) stepIn<u16>(from, stride, to, toStride, width, height, work);
  else stepIn<u32>(from, stride, to, toStride, width, height, work);
}

function stepIn<T>(
  from: usize,
  stride: usize,
  to: usize,
  toStride: usize,
  width: usize,
  height: usize,
  counts: usize,
): void {
  const range = load<usize>(PROGRAM, RANGE);
  const side: usize = 2 * range + 1;
  const isSquare = load<bool>(PROGRAM, IS_SQUARE);
  const rowBytes = (stride + 32) * sizeof<T>();
  const bytes = ((width + 15) & ~15) * sizeof<T>();
  // The sums of the last rows lie in a ring, with one more than the neighborhood has: the row that a square leaves.
  const ring = counts + rowBytes;
  const rows = side + 1;
  memory.fill(counts, 0, rowBytes);
  for (let y: usize = 0; y < height + 2 * range; y++) {
    const entering = ring + (y % rows) * rowBytes;
    sumRow<T>(from + (y - range) * stride - range, width + 2 * range, entering);
    if (isSquare && y < side) addSpans<T>(counts, bytes, entering, side * sizeof<T>());
    else if (isSquare) slide<T>(counts, bytes, entering, ring + ((y + 1) % rows) * rowBytes, side * sizeof<T>());
    if (y < 2 * range) continue;
    const row: usize = y - 2 * range;
    if (!isSquare) memory.fill(counts, 0, bytes);
    for (let i: usize = 0; i < side && !isSquare; i++) {
      const half = load<usize>(PROGRAM + 4 * i, HALF_WIDTHS);
      const first = ring + ((row + i) % rows) * rowBytes + (range - half) * sizeof<T>();
      addSpans<T>(counts, bytes, first, (2 * half + 1) * sizeof<T>());
    }
    applyRule<T>(counts, from + row * stride, to + row * toStride, width, PROGRAM + HALF_WIDTHS + 4 * side);
  }
}

/** Sum x is the number of live cells before cell x. */
// @inline
function sumRow<T>(cells: usize, length: usize, sums: usize): void {
  store<T>(sums, 0 as T);
  let out = sums + sizeof<T>();
  let carry = i8x16.splat(0);
  for (const end = cells + length; cells < end; cells += 16, out += 16 * sizeof<T>()) {
    let sum = i8x16.neg(i8x16.eq(v128.load(cells), i8x16.splat(1)));
    sum = i8x16.add(sum, i64x2.shl(sum, 8));
    sum = i8x16.add(sum, i64x2.shl(sum, 16));
    sum = i8x16.add(sum, i64x2.shl(sum, 32));
    sum = i8x16.add(sum, i8x16.swizzle(sum, i8x16(-1, -1, -1, -1, -1, -1, -1, -1, 7, 7, 7, 7, 7, 7, 7, 7)));
    for (let part = 0; part < i32(sizeof<T>()); part++)
      v128.store(out + 16 * part, v128.add<T>(carry, widened<T>(sum, part)));
    carry = v128.add<T>(carry, widened<T>(i8x16.swizzle(sum, i8x16.splat(15)), 0));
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
function span<T>(sums: usize, length: usize): v128 {
  return v128.sub<T>(v128.load(sums + length), v128.load(sums));
}

// @inline
function slide<T>(counts: usize, bytes: usize, entering: usize, leaving: usize, length: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const change = v128.sub<T>(span<T>(entering + at, length), span<T>(leaving + at, length));
    v128.store(counts + at, v128.add<T>(v128.load(counts + at), change));
  }
}

// @inline
function addSpans<T>(counts: usize, bytes: usize, sums: usize, length: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(counts + at, v128.add<T>(v128.load(counts + at), span<T>(sums + at, length)));
  }
}

/** The new row first holds which cells pass the spans so far. Most rules have one of each, and take one pass. */
// @inline
function applyRule<T>(counts: usize, cells: usize, to: usize, width: usize, spans: usize): void {
  const births = load<usize>(PROGRAM, BIRTH_SPANS);
  const survivals = load<usize>(PROGRAM, SURVIVAL_SPANS);
  const stateCount = i8x16.splat(i8(states));
  for (let i: usize = 0, last = max(births, survivals) - 1; i <= last; i++) {
    const birth = spans + 8 * min(i, births - 1);
    const survival = spans + 8 * (births + min(i, survivals - 1));
    const leastBorn = v128.load_splat<T>(birth);
    const moreBorn = v128.sub<T>(v128.load_splat<T>(birth, 4), leastBorn);
    const leastSurviving = v128.load_splat<T>(survival);
    const moreSurviving = v128.sub<T>(v128.load_splat<T>(survival, 4), leastSurviving);
    for (let x: usize = 0; x < width; x += 16) {
      const now = v128.load(cells + x);
      const at = counts + x * sizeof<T>();
      const isEmpty = i8x16.eq(now, i8x16.splat(0));
      let passes = v128.bitselect(
        within<T>(at, leastBorn, moreBorn),
        within<T>(at, leastSurviving, moreSurviving),
        isEmpty,
      );
      if (i > 0) passes = v128.or(passes, v128.load(to + x));
      v128.store(to + x, i === last ? aged(now, passes, stateCount) : passes);
    }
  }
}

/** A byte for each of 16 counts: whether it is from `least` to `more` above that. */
// @inline
function within<T>(counts: usize, least: v128, more: v128): v128 {
  const first = lanesWithin<T>(counts, least, more);
  if (sizeof<T>() === 1) return first;
  const second = lanesWithin<T>(counts + 16, least, more);
  if (sizeof<T>() === 2) return i8x16.narrow_i16x8_s(first, second);
  const rest = i16x8.narrow_i32x4_s(lanesWithin<T>(counts + 32, least, more), lanesWithin<T>(counts + 48, least, more));
  return i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(first, second), rest);
}

// @inline
function lanesWithin<T>(counts: usize, least: v128, more: v128): v128 {
  return v128.le<T>(v128.sub<T>(v128.load(counts), least), more);
}
