// Questions about bitmaps whose halos are clear.
import { rows, stride } from './shape';

export function countCells(bitmap: usize): u32 {
  let count: u64 = 0;
  for (let at = bitmap, end = bitmap + rows * stride; at < end; at += 16) {
    count += popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8));
  }
  return u32(count);
}

/** How many cells live in `bitmap` and not in `other`. */
export function countOnlyIn(bitmap: usize, other: usize): u32 {
  let count: u64 = 0;
  for (let at: usize = 0, end = rows * stride; at < end; at += 8) {
    count += popcnt(load<u64>(bitmap + at) & ~load<u64>(other + at));
  }
  return u32(count);
}

/** Writes the union of all rows at `merged`, and after it a byte for each row: whether any of its cells lives. */
export function mergeRows(bitmap: usize, merged: usize): void {
  const step = stride;
  memory.fill(merged, 0, step);
  for (let row: usize = 0; row < rows; row++) {
    const start = bitmap + row * step;
    let any = i64x2.splat(0);
    for (let at: usize = 0; at < step; at += 16) {
      const cells = v128.load(start + at);
      any = v128.or(any, cells);
      v128.store(merged + at, v128.or(v128.load(merged + at), cells));
    }
    store<bool>(merged + step + row, v128.any_true(any));
  }
}
