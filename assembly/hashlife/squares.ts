// The overlapping squares within a node. A square that is not yet a node is a vector of its four children.
import { storeBlock, storeCenter } from '../block';
import { KERNEL } from '../kernel';
import { BLOCK_BYTES } from '../layout';
import { join, joinAll, leaf } from './heap';
import { ne, nw, RECORD_BYTES, se, sw } from './node';

const SQUARES = u32(memory.data(9 * 16, 16));
const LEAVES = u32(memory.data(10 * 32, 16));
const BLOCK = u32(memory.data(BLOCK_BYTES, 64));
const LAST_LEAF = LEAVES + 9 * RECORD_BYTES;

/** Writes, in three rows of three, the nine squares of half the node's side. */
// @inline
export function takeNine(node: u32, nine: u32): void {
  const a = v128.load(nw(node));
  const b = v128.load(ne(node));
  const c = v128.load(sw(node));
  const d = v128.load(se(node));
  v128.store(SQUARES, between(a, b), 0);
  v128.store(SQUARES, below(a, c), 16);
  v128.store(SQUARES, below(between(a, b), between(c, d)), 32);
  v128.store(SQUARES, below(b, d), 48);
  v128.store(SQUARES, between(c, d), 64);
  // Of these five, the middle three land in their places. The corners are the node's own children.
  joinAll(SQUARES, 5, nine + 8);
  store<u32>(nine, load<u32>(nine, 8), 4);
  store<u32>(nine, load<u32>(nine, 24), 28);
  store<u32>(nine, nw(node), 0);
  store<u32>(nine, ne(node), 8);
  store<u32>(nine, sw(node), 24);
  store<u32>(nine, se(node), 32);
}

/** Writes the centers of those nine squares. */
export function takeNineCenters(node: u32, nine: u32): void {
  storeNineSquares(node);
  for (let at = SQUARES; at < SQUARES + 9 * 16; at += 16) {
    v128.store(at, i32x4(se(nw(at)), sw(ne(at)), ne(sw(at)), nw(se(at))));
  }
  joinAll(SQUARES, 9, nine);
}

/** Writes the four squares that nine make, taken two by two. */
// @inline
export function takeFour(nine: u32, four: u32): void {
  v128.store(SQUARES, twoByTwo(nine), 0);
  v128.store(SQUARES, twoByTwo(nine + 4), 16);
  v128.store(SQUARES, twoByTwo(nine + 12), 32);
  v128.store(SQUARES, twoByTwo(nine + 16), 48);
  joinAll(SQUARES, 4, four);
}

/** The center of a 32×32 node after 8 generations. */
export function evolve32(node: u32): u32 {
  return evolvedLeaf(nw(node), ne(node), sw(node), se(node), 8);
}

/** The center of a 64×64 node after at most 8 generations. Its parts cost less to compute than to look up. */
export function evolve64(node: u32, generations: u32): u32 {
  storeNineSquares(node);
  for (let i: u32 = 0; i < 9; i++) {
    const at = SQUARES + i * 16;
    evolveBlock(nw(at), ne(at), sw(at), se(at), 0, LEAVES + i * RECORD_BYTES);
  }
  return join(quarter(0, generations), quarter(1, generations), quarter(3, generations), quarter(4, generations));
}

function quarter(corner: u32, generations: u32): u32 {
  const at = LEAVES + corner * RECORD_BYTES;
  return evolvedLeaf(at, at + RECORD_BYTES, at + 3 * RECORD_BYTES, at + 4 * RECORD_BYTES, generations);
}

// @inline
function evolvedLeaf(a: u32, b: u32, c: u32, d: u32, generations: u32): u32 {
  evolveBlock(a, b, c, d, generations, LAST_LEAF);
  return leaf(LAST_LEAF);
}

/** Writes at `out` the rows of the center of four leaves after 0 to 8 generations. */
function evolveBlock(a: u32, b: u32, c: u32, d: u32, generations: u32, out: u32): void {
  storeBlock(BLOCK, a, b, c, d);
  if (generations) call_indirect<void>(KERNEL, BLOCK, generations);
  storeCenter(out, BLOCK);
}

function storeNineSquares(node: u32): void {
  const a = v128.load(nw(node));
  const b = v128.load(ne(node));
  const c = v128.load(sw(node));
  const d = v128.load(se(node));
  storeThree(SQUARES, a, b);
  storeThree(SQUARES + 48, below(a, c), below(b, d));
  storeThree(SQUARES + 96, c, d);
}

// @inline
function storeThree(at: u32, west: v128, east: v128): void {
  v128.store(at, west, 0);
  v128.store(at, between(west, east), 16);
  v128.store(at, east, 32);
}

// @inline
function between(west: v128, east: v128): v128 {
  return v128.shuffle<u32>(west, east, 1, 4, 3, 6);
}

// @inline
function below(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 2, 3, 4, 5);
}

// @inline
function twoByTwo(corner: u32): v128 {
  return i32x4(load<u32>(corner, 0), load<u32>(corner, 4), load<u32>(corner, 12), load<u32>(corner, 16));
}
