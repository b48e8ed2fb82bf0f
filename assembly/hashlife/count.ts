import { LEAF_LEVEL, POPULATION } from './node';

/** Exact up to 2^53. A branch remembers its own. */
export function population(node: u32, level: u32): f64 {
  if (level === LEAF_LEVEL) return countOnlyIn(node, 0, level);
  let count = load<f64>(node, POPULATION);
  if (count !== 0 || !node) return count;
  for (let at: u32 = 0; at < 16; at += 4) count += population(load<u32>(node + at), level - 1);
  store<f64>(node, count, POPULATION);
  return count;
}

/** How many cells live in `node` and not in `other`. Nothing is remembered, so this is for small squares. */
export function countOnlyIn(node: u32, other: u32, level: u32): u32 {
  let count: u32 = 0;
  if (level === LEAF_LEVEL) {
    for (let at: u32 = 0; at < 32; at += 8) count += u32(popcnt(load<u64>(node + at) & ~load<u64>(other + at)));
  } else if (node && node !== other) {
    for (let at: u32 = 0; at < 16; at += 4)
      count += countOnlyIn(load<u32>(node + at), load<u32>(other + at), level - 1);
  }
  return count;
}

/** How many squares with cells lie `depth` levels below a node. It stops at `most`. */
export function countSquares(node: u32, depth: i32, most: u32): u32 {
  if (!node || depth <= 0) return u32(node !== 0);
  let count: u32 = 0;
  for (let at: u32 = 0; at < 16 && count < most; at += 4)
    count += countSquares(load<u32>(node + at), depth - 1, most - count);
  return count;
}
