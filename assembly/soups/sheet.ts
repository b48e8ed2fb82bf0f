// The sheet is a sparse bitmap that records where cells have been, so that a soup can be split into groups that never
// met. Each of its patches is two blocks, laid out as a tile's are: every cell that has lived since the trace began,
// and the cells that lived at its beginning.
import { BLOCK_BYTES } from '../layout';
import { COLUMN, end, first, phase, ROW, TILE_BYTES, unionOf } from '../tiles/store';

export const AT_BEGINNING = BLOCK_BYTES;
export const PATCH_COLUMN = 2 * BLOCK_BYTES;
export const PATCH_ROW = PATCH_COLUMN + 4;
const SLOT = PATCH_ROW + 4;
export const PATCH_BYTES: u32 = 272;

const SLOT_BITS = 15;
const MOST_PATCHES: u32 = 1 << (SLOT_BITS - 1);
const SLOTS = u32(memory.data(4 << SLOT_BITS, 16));
export const PATCHES = u32(memory.data(MOST_PATCHES * PATCH_BYTES, 16));

export let patchesEnd: u32 = PATCHES;
/** Whether some cells found no room. */
export let isIncomplete = false;

export function clearSheet(): void {
  for (let patch = PATCHES; patch < patchesEnd; patch += PATCH_BYTES) store<u32>(load<u32>(patch, SLOT), 0);
  patchesEnd = PATCHES;
  isIncomplete = false;
}

/** Starts the sheet anew from the present generation. */
export function beginTrace(): void {
  clearSheet();
  trace();
  for (let patch = PATCHES; patch < patchesEnd; patch += PATCH_BYTES) copyBlock(patch + AT_BEGINNING, patch);
}

/** Adds the present generation. */
export function trace(): void {
  for (let tile = first; tile < end; tile += TILE_BYTES) {
    const block = tile + phase;
    if (!v128.any_true(unionOf(block))) continue;
    const patch = patchAt(load<i32>(tile, COLUMN), load<i32>(tile, ROW));
    if (!patch) return;
    for (let at = 0; at < BLOCK_BYTES; at += 16) {
      v128.store(patch + at, v128.or(v128.load(patch + at), v128.load(block + at)));
    }
  }
}

/** The patch at a place, or 0. */
// @inline
export function findPatch(column: i32, row: i32): u32 {
  return load<u32>(slotOf(column, row));
}

/** The patch at a place, which is made if need be; 0 if there is no room. */
export function patchAt(column: i32, row: i32): u32 {
  const slot = slotOf(column, row);
  if (load<u32>(slot)) return load<u32>(slot);
  if (patchesEnd === PATCHES + MOST_PATCHES * PATCH_BYTES) {
    isIncomplete = true;
    return 0;
  }
  const patch = patchesEnd;
  patchesEnd += PATCH_BYTES;
  for (let at = 0; at < PATCH_COLUMN; at += 16) v128.store(patch + at, i32x4.splat(0));
  store<i32>(patch, column, PATCH_COLUMN);
  store<i32>(patch, row, PATCH_ROW);
  store<u32>(patch, slot, SLOT);
  store<u32>(slot, patch);
  return patch;
}

/** Where in its block a row of the plane lies. */
// @inline
export function rowOffset(y: i32): u32 {
  return (y & 7) * 16 + ((y >> 3) & 3) * 4;
}

// @inline
function copyBlock(to: u32, from: u32): void {
  for (let at = 0; at < BLOCK_BYTES; at += 16) v128.store(to + at, v128.load(from + at));
}

/** The slot that holds the place's patch, or else the free one that would. */
function slotOf(column: i32, row: i32): u32 {
  let index = u32(column * 0x2c1b3c6d + row * 0x61c88647) >> (32 - SLOT_BITS);
  let patch = load<u32>(SLOTS + index * 4);
  while (patch && (load<i32>(patch, PATCH_COLUMN) !== column || load<i32>(patch, PATCH_ROW) !== row)) {
    index = (index + 1) & ((1 << SLOT_BITS) - 1);
    patch = load<u32>(SLOTS + index * 4);
  }
  return SLOTS + index * 4;
}
