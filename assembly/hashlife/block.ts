// HashLife's base case: four leaves make a block of 32×32 cells, which runs in eight vectors. Vector j holds rows j,
// j + 8, j + 16 and j + 24, so the rows above and below are in the next vectors, or one lane over at either end.
// Wrong cells creep in from the block's edges at one a generation, and after eight have not reached its center.
import { highDigest, lowDigest, nextRow } from '../rows';
import { kernel, Kernel } from '../rule';

/** Writes at `out` the rows of the center of four leaves after 0 to 8 generations. */
export function evolveBlock(nw: u32, ne: u32, sw: u32, se: u32, generations: u32, out: u32): void {
  if (kernel === Kernel.Conway) evolveConway(nw, ne, sw, se, generations, out);
  else if (kernel === Kernel.Counts) evolveCounts(nw, ne, sw, se, generations, out);
  else evolveTable(nw, ne, sw, se, generations, out);
}

function evolveConway(nw: u32, ne: u32, sw: u32, se: u32, generations: u32, out: u32): void {
  evolve(Kernel.Conway, nw, ne, sw, se, generations, out);
}

function evolveCounts(nw: u32, ne: u32, sw: u32, se: u32, generations: u32, out: u32): void {
  evolve(Kernel.Counts, nw, ne, sw, se, generations, out);
}

function evolveTable(nw: u32, ne: u32, sw: u32, se: u32, generations: u32, out: u32): void {
  evolve(Kernel.Table, nw, ne, sw, se, generations, out);
}

// @inline
function evolve(kernel: Kernel, nw: u32, ne: u32, sw: u32, se: u32, generations: u32, out: u32): void {
  let r0 = rowsAt(nw, ne, sw, se, 0);
  let r1 = rowsAt(nw, ne, sw, se, 1);
  let r2 = rowsAt(nw, ne, sw, se, 2);
  let r3 = rowsAt(nw, ne, sw, se, 3);
  let r4 = rowsAt(nw, ne, sw, se, 4);
  let r5 = rowsAt(nw, ne, sw, se, 5);
  let r6 = rowsAt(nw, ne, sw, se, 6);
  let r7 = rowsAt(nw, ne, sw, se, 7);
  for (; generations; generations--) {
    const above = v128.shuffle<u32>(r7, r7, 3, 0, 1, 2);
    const below = v128.shuffle<u32>(r0, r0, 1, 2, 3, 0);
    const n0 = next(kernel, above, r0, r1);
    const n1 = next(kernel, r0, r1, r2);
    const n2 = next(kernel, r1, r2, r3);
    const n3 = next(kernel, r2, r3, r4);
    const n4 = next(kernel, r3, r4, r5);
    const n5 = next(kernel, r4, r5, r6);
    const n6 = next(kernel, r5, r6, r7);
    const n7 = next(kernel, r6, r7, below);
    r0 = n0;
    r1 = n1;
    r2 = n2;
    r3 = n3;
    r4 = n4;
    r5 = n5;
    r6 = n6;
    r7 = n7;
  }
  v128.store(out, centerOf(r0, r1, r2, r3), 0);
  v128.store(out, centerOf(r4, r5, r6, r7), 16);
}

/** The compiler sees that the eight calls digest the same rows, and does it once. */
// @inline
function next(kernel: Kernel, up: v128, row: v128, down: v128): v128 {
  return nextRow(
    kernel,
    lowDigest(kernel, westOf(up), up, eastOf(up)),
    highDigest(kernel, westOf(up), up, eastOf(up)),
    westOf(row),
    row,
    eastOf(row),
    lowDigest(kernel, westOf(down), down, eastOf(down)),
    highDigest(kernel, westOf(down), down, eastOf(down)),
  );
}

// @inline
function westOf(rows: v128): v128 {
  return i32x4.add(rows, rows);
}

// @inline
function eastOf(rows: v128): v128 {
  return i32x4.shr_u(rows, 1);
}

/** Vector j of the block. The compiler shares the loads and the first shuffles among the eight. */
// @inline
function rowsAt(nw: u32, ne: u32, sw: u32, se: u32, j: u32): v128 {
  const north = sideBySide(nw, ne, j);
  const south = sideBySide(sw, se, j);
  return j & 1 ? v128.shuffle<u64>(north, south, 1, 3) : v128.shuffle<u64>(north, south, 0, 2);
}

/** Four whole rows of two leaves, among them j and j + 8. */
// @inline
function sideBySide(west: u32, east: u32, j: u32): v128 {
  const left = v128.load(west + (j & 4) * 4);
  const right = v128.load(east + (j & 4) * 4);
  return j & 2
    ? v128.shuffle<u16>(left, right, 4, 12, 5, 13, 6, 14, 7, 15)
    : v128.shuffle<u16>(left, right, 0, 8, 1, 9, 2, 10, 3, 11);
}

/** Half a leaf, from the middle two bytes of the middle two lanes of four vectors. */
// @inline
function centerOf(a: v128, b: v128, c: v128, d: v128): v128 {
  const middles = i8x16(5, 6, 9, 10, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1);
  const firstTwo = v128.shuffle<u32>(i8x16.swizzle(a, middles), i8x16.swizzle(b, middles), 0, 4, 1, 5);
  const lastTwo = v128.shuffle<u32>(i8x16.swizzle(c, middles), i8x16.swizzle(d, middles), 0, 4, 1, 5);
  return v128.shuffle<u64>(firstTwo, lastTwo, 0, 2);
}
