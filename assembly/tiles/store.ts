// Memory is two arrays of flags with a byte for each tile, the buckets of a hash table that finds a tile by its place,
// and then the tiles. The first three are laid out for the most tiles there can be, but only their starts are touched.
import { BLOCK_BYTES, LINKS } from '../layout';

export const COLUMN = LINKS + 32;
export const ROW = COLUMN + 4;
/** The next tile in its bucket, or the next free one. */
const NEXT = ROW + 4;
const IN_USE = NEXT + 4;
/** The cells of the even generations, which a search counts again and again, or `UNKNOWN` once they have changed. */
export const POPULATION = IN_USE + 4;
export const UNKNOWN = -1;
/** Five cache lines. */
export const TILE_BYTES: u32 = 320;

/** Places stay within this either way, so that their differences fit an integer. */
const FARTHEST = 1 << 29;
const FEWEST_BUCKETS: u32 = 16;
/** For each link in turn, two bits: one more than the step to that neighbor. */
const COLUMN_STEPS = 0b10_00_01_10_00_10_01_00;
const ROW_STEPS = 0b01_10_10_10_01_00_00_00;

/** The flags of the tiles to compute for the next generation, and for the one after. */
export let due: u32 = 0;
export let dueAfter: u32 = 0;
/** Where in a tile the block of the present generation lies. */
export let phase: u32 = 0;
export let first: u32 = 0;
export let end: u32 = 0;
let limit: u32 = 0;
let buckets: u32 = 0;
let bucketCount: u32 = 0;
let mostBuckets: u32 = 0;
let firstFree: u32 = 0;
let count: u32 = 0;
let countToTidyAt: u32 = 0;
let full = false;

/** Lays out a memory that may grow to this size. */
export function setLimit(bytes: u32): void {
  const flagBytes = (bytes / TILE_BYTES + 31) & ~15;
  due = (u32(__heap_base) + 15) & ~15;
  dueAfter = due + flagBytes;
  buckets = dueAfter + flagBytes;
  mostBuckets = max(FEWEST_BUCKETS, powerOfTwoOver(bytes / TILE_BYTES) / 2);
  first = end = ((buckets + mostBuckets * 4) / TILE_BYTES + 1) * TILE_BYTES;
  limit = bytes;
}

/** Forgets every tile. */
export function clear(): void {
  full = !reach(first);
  if (full) return;
  memory.fill(due, 0, end / TILE_BYTES);
  memory.fill(dueAfter, 0, end / TILE_BYTES);
  end = first;
  firstFree = count = countToTidyAt = phase = 0;
  tidy();
}

/** Whether a tile could not be made. The present generation is whole, but no other can follow. */
export function isFull(): bool {
  return full;
}

// @inline
export function turnPhase(): void {
  const spent = due;
  due = dueAfter;
  dueAfter = spent;
  phase ^= BLOCK_BYTES;
}

/** The tile at a place, which is made if need be; 0 if there is no room. */
export function tileAt(column: i32, row: i32): u32 {
  let tile = find(column, row);
  if (tile) return tile;
  tile = max(abs(column), abs(row)) < FARTHEST ? allocate() : 0;
  if (!tile) {
    full = true;
    return 0;
  }
  store<i32>(tile, column, COLUMN);
  store<i32>(tile, row, ROW);
  store<bool>(tile, true, IN_USE);
  store<u32>(tile, 0, POPULATION);
  for (let link = 0; link < 8; link++) {
    const neighbor = find(column + columnStep(link), row + rowStep(link));
    store<u32>(tile + link * 4, neighbor, LINKS);
    if (neighbor) store<u32>(neighbor + (link ^ 4) * 4, tile, LINKS);
  }
  enter(tile);
  return tile;
}

export function makeNeighbor(tile: u32, link: i32): void {
  tileAt(load<i32>(tile, COLUMN) + columnStep(link), load<i32>(tile, ROW) + rowStep(link));
}

/** Once the tiles have grown by a quarter, frees those that are empty and asleep, and fits the hash table to the rest. */
export function tidy(): void {
  if (count < countToTidyAt) return;
  bucketCount = min(mostBuckets, max(FEWEST_BUCKETS, powerOfTwoOver(count * 2)));
  memory.fill(buckets, 0, bucketCount * 4);
  firstFree = 0;
  for (let tile = end - TILE_BYTES; tile >= first; tile -= TILE_BYTES) {
    if (load<bool>(tile, IN_USE) && isIdle(tile)) unlink(tile);
    if (load<bool>(tile, IN_USE)) {
      enter(tile);
    } else {
      store<u32>(tile, firstFree, NEXT);
      firstFree = tile;
    }
  }
  countToTidyAt = FEWEST_BUCKETS + min(count + count / 4, (count + (limit - first) / TILE_BYTES) / 2);
}

/** Every row of a block, laid over each other in four lanes. */
// @inline
export function unionOf(block: u32): v128 {
  let cells = v128.load(block);
  for (let at = 16; at < BLOCK_BYTES; at += 16) cells = v128.or(cells, v128.load(block + at));
  return cells;
}

function isIdle(tile: u32): bool {
  return !load<u8>(due + tile / TILE_BYTES) && !v128.any_true(v128.or(unionOf(tile), unionOf(tile + BLOCK_BYTES)));
}

function unlink(tile: u32): void {
  for (let link = 0; link < 8; link++) {
    const neighbor = load<u32>(tile + link * 4, LINKS);
    if (neighbor) store<u32>(neighbor + (link ^ 4) * 4, 0, LINKS);
  }
  store<bool>(tile, false, IN_USE);
  count--;
}

function allocate(): u32 {
  let tile = firstFree;
  if (tile) {
    firstFree = load<u32>(tile, NEXT);
  } else {
    if (!reach(end + TILE_BYTES)) return 0;
    tile = end;
    end += TILE_BYTES;
    for (let at = tile; at < tile + LINKS; at += 16) v128.store(at, i32x4.splat(0));
  }
  count++;
  return tile;
}

/** Grows the memory up to an address, if the limit and the machine allow. It doubles, since growing is slow. */
function reach(address: u32): bool {
  const pages = memory.size();
  if (address > limit) return false;
  if (address <= u32(pages) << 16) return true;
  return memory.grow(i32((min(address * 2, limit) + 0xffff) >> 16) - pages) >= 0;
}

/** The tile at a place, or 0. */
export function find(column: i32, row: i32): u32 {
  let tile = load<u32>(bucketOf(column, row));
  while (tile && (load<i32>(tile, COLUMN) !== column || load<i32>(tile, ROW) !== row)) tile = load<u32>(tile, NEXT);
  return tile;
}

function enter(tile: u32): void {
  const bucket = bucketOf(load<i32>(tile, COLUMN), load<i32>(tile, ROW));
  store<u32>(tile, load<u32>(bucket), NEXT);
  store<u32>(bucket, tile);
}

// @inline
function bucketOf(column: u32, row: u32): u32 {
  const hash = column * 0x9e3779b1 + row * 0x85ebca6b;
  return buckets + (((hash ^ (hash >> 15)) * 0xc2b2ae35) >> (clz(bucketCount) + 1)) * 4;
}

// @inline
function columnStep(link: i32): i32 {
  return ((COLUMN_STEPS >> (link * 2)) & 3) - 1;
}

// @inline
function rowStep(link: i32): i32 {
  return ((ROW_STEPS >> (link * 2)) & 3) - 1;
}

function powerOfTwoOver(value: u32): u32 {
  return 1 << (32 - clz(value));
}
