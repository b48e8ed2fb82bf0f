// Setting a soup going on the tiles, and looking at what it has become.
import { BLOCK_BYTES } from '../layout';
import { wake } from '../tiles/step';
import { clear, COLUMN, due, dueAfter, end, first, phase, ROW, TILE_BYTES, tileAt, unionOf } from '../tiles/store';
import { LIST_WORDS } from './list';
import {
  clearSheet,
  copyBlock,
  findPatch,
  PATCH_BYTES,
  PATCH_COLUMN,
  PATCH_ROW,
  patchAt,
  PATCHES,
  patchesEnd,
  rowOffset,
} from './sheet';

export const LIST = u32(memory.data(LIST_WORDS * 4, 16));

export function cellList(): u32 {
  return LIST;
}

/** Empties the tiles, and puts the list's cells on them. */
export function startFromList(count: u32): void {
  drawList(count);
  clear();
  for (let patch = PATCHES; patch < patchesEnd; patch += PATCH_BYTES) {
    const tile = tileAt(load<i32>(patch, PATCH_COLUMN), load<i32>(patch, PATCH_ROW));
    copyBlock(tile, patch);
    wake(due, tile, v128.load(tile), v128.load(tile, BLOCK_BYTES - 16), unionOf(tile));
    store<u8>(dueAfter + tile / TILE_BYTES, 0xff);
  }
}

/** Whether the present generation is the list's cells, and no others. */
export function matchesList(count: u32): bool {
  drawList(count);
  let unmatched = (patchesEnd - PATCHES) / PATCH_BYTES;
  for (let tile = first; tile < end; tile += TILE_BYTES) {
    if (!v128.any_true(unionOf(tile + phase))) continue;
    const patch = findPatch(load<i32>(tile, COLUMN), load<i32>(tile, ROW));
    if (!patch || memory.compare(patch, tile + phase, BLOCK_BYTES)) return false;
    unmatched--;
  }
  return unmatched === 0;
}

export function population(): u32 {
  let count: u64 = 0;
  for (let block = first + phase; block < end; block += TILE_BYTES) {
    count += cellsIn(block) + cellsIn(block + 32) + cellsIn(block + 64) + cellsIn(block + 96);
  }
  return u32(count);
}

/** In 32 bytes. */
// @inline
function cellsIn(at: u32): u64 {
  return popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8)) + popcnt(load<u64>(at, 16)) + popcnt(load<u64>(at, 24));
}

function drawList(count: u32): void {
  clearSheet();
  for (let cell = LIST; cell < LIST + count * 8; cell += 8) {
    const x = load<i32>(cell);
    const y = load<i32>(cell, 4);
    const patch = patchAt(x >> 5, y >> 5);
    if (patch) store<u32>(patch + rowOffset(y), load<u32>(patch + rowOffset(y)) | (1 << (x & 31)));
  }
}
