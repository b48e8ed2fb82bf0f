// A node is a 32-byte record, named by its address. Address 0 holds only zeros: the empty square of every size.
// A leaf is 16 rows of 16 bits, in the order 0, 8, 1, 9, … 7, 15, which is how the base case wants them.
// A branch is four children, its cached result, a stamp that says what was cached, and its population.

export const RECORD_BYTES: u32 = 32;
export const LEAF_LEVEL: u32 = 4;

export const RESULT = 16;
export const STAMP = 20;
/** A float, which is exact up to 2^53; 0 until it is asked for. */
export const POPULATION = 24;

// @inline
export function nw(node: u32): u32 {
  return load<u32>(node, 0);
}

// @inline
export function ne(node: u32): u32 {
  return load<u32>(node, 4);
}

// @inline
export function sw(node: u32): u32 {
  return load<u32>(node, 8);
}

// @inline
export function se(node: u32): u32 {
  return load<u32>(node, 12);
}
