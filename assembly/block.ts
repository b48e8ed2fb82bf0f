// Four leaves as a block of 32×32 cells, laid out as layout.ts says.

/** Writes the block that four leaves make. */
// @inline
export function storeBlock(block: u32, nw: u32, ne: u32, sw: u32, se: u32): void {
  storeHalf(block, v128.load(nw), v128.load(ne), v128.load(sw), v128.load(se));
  storeHalf(block + 64, v128.load(nw, 16), v128.load(ne, 16), v128.load(sw, 16), v128.load(se, 16));
}

/** Four vectors, from half of each leaf. */
// @inline
function storeHalf(at: u32, nw: v128, ne: v128, sw: v128, se: v128): void {
  storeTwo(at, lowSideBySide(nw, ne), lowSideBySide(sw, se));
  storeTwo(at + 32, highSideBySide(nw, ne), highSideBySide(sw, se));
}

// @inline
function storeTwo(at: u32, north: v128, south: v128): void {
  v128.store(at, v128.shuffle<u64>(north, south, 0, 2));
  v128.store(at, v128.shuffle<u64>(north, south, 1, 3), 16);
}

// @inline
function lowSideBySide(west: v128, east: v128): v128 {
  return v128.shuffle<u16>(west, east, 0, 8, 1, 9, 2, 10, 3, 11);
}

// @inline
function highSideBySide(west: v128, east: v128): v128 {
  return v128.shuffle<u16>(west, east, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Writes the leaf in the middle of a block, which is the middle two bytes of the middle two lanes. */
// @inline
export function storeCenter(leaf: u32, block: u32): void {
  storeLeaf(leaf, block, i8x16(5, 6, 9, 10, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1));
}

/** Writes the leaf whose rows j and j + 8 are the first four of these bytes of each vector j. */
// @inline
export function storeLeaf(leaf: u32, block: u32, bytes: v128): void {
  v128.store(leaf, halfLeaf(block, bytes));
  v128.store(leaf, halfLeaf(block + 64, bytes), 16);
}

// @inline
function halfLeaf(at: u32, bytes: v128): v128 {
  return v128.shuffle<u64>(quarterLeaf(at, bytes), quarterLeaf(at + 32, bytes), 0, 2);
}

// @inline
function quarterLeaf(at: u32, bytes: v128): v128 {
  return v128.shuffle<u32>(i8x16.swizzle(v128.load(at), bytes), i8x16.swizzle(v128.load(at, 16), bytes), 0, 4, 1, 5);
}
