// Larger than Life: counts.ts counts each cell's neighbors, and the rule compares the counts with its spans.
import { BIRTH_SPANS, DIAMOND, HALF_WIDTHS, RANGE, SHAPE, SQUARE, SURVIVAL_SPANS } from '../states/layout';
import { PROGRAM, states } from '../states/program';
import { aged, held, ONES } from '../states/step';
import { enterCircleRow, enterDiamondRow, enterSquareRow, layOutCounts } from './counts';

/**
 * Computes the rows from `top` up to `bottom`. The rows above must have been computed just before, since `work` carries
 * their sums. It has room for 2 × range + 7 rows, each of 4 × (stride + 48) bytes.
 */
export function stepFar(
  from: usize,
  stride: usize,
  to: usize,
  toStride: usize,
  width: usize,
  top: usize,
  bottom: usize,
  work: usize,
): void {
  const range = load<u32>(PROGRAM, RANGE);
  const isDiamond = load<u32>(PROGRAM, SHAPE) === DIAMOND;
  const most: u32 = isDiamond ? 2 * range * (range + 1) + 1 : (2 * range + 1) * (2 * range + 1);
  // The highest value of each type stands for a count that no neighborhood has.
  if (most < 0xff) stepIn<u8>(from, stride, to, toStride, width, top, bottom, work);
  else if (most < 0xffff) stepIn<u16>(from, stride, to, toStride, width, top, bottom, work);
  else stepIn<u32>(from, stride, to, toStride, width, top, bottom, work);
}

function stepIn<T>(
  from: usize,
  stride: usize,
  to: usize,
  toStride: usize,
  width: usize,
  top: usize,
  bottom: usize,
  counts: usize,
): void {
  const range = load<usize>(PROGRAM, RANGE);
  const shape = load<u32>(PROGRAM, SHAPE);
  const spans = PROGRAM + HALF_WIDTHS + 4 * (2 * range + 1);
  layOutCounts<T>(counts, stride, width, range);
  // `y` counts from the top of the halo, so a row's neighborhoods are complete 2 × range rows after it.
  for (let y: usize = top === 0 ? 0 : top + 2 * range; y < bottom + 2 * range; y++) {
    const cells = from + (y - range) * stride - range;
    if (shape === SQUARE) enterSquareRow<T>(cells, y);
    else if (shape === DIAMOND) enterDiamondRow<T>(cells, y);
    else enterCircleRow<T>(cells, y);
    if (y < 2 * range) continue;
    const row: usize = y - 2 * range;
    applyRule<T>(counts, from + row * stride, to + row * toStride, width, spans);
  }
}

/** The new row first holds which cells pass the spans so far. Most rules have one of each, and take one pass. */
// @inline
function applyRule<T>(counts: usize, cells: usize, to: usize, width: usize, spans: usize): void {
  const births = load<usize>(PROGRAM, BIRTH_SPANS);
  const survivals = load<usize>(PROGRAM, SURVIVAL_SPANS);
  const one = held(ONES);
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
      v128.store(
        to + x,
        i === last
          ? aged(now, v128.xor(v128.and(passes, i8x16.le_u(now, one)), v128.not(isEmpty)), stateCount)
          : passes,
      );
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
