// Setting a soup going on the tiles, and looking at what it has become.
import { BLOCK_BYTES } from '../layout';
import { markEdited } from '../tiles/step';
import { COLUMN, end, find, first, phase, POPULATION, ROW, TILE_BYTES, tileAt, unionOf, UNKNOWN } from '../tiles/store';
import { LIST_WORDS } from './list';
import {
  clearSheet,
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

/** Adds the list's cells to the present generation. */
export function addList(count: u32): void {
  drawList(count);
  for (let patch = PATCHES; patch < patchesEnd; patch += PATCH_BYTES) {
    const tile = tileAt(load<i32>(patch, PATCH_COLUMN), load<i32>(patch, PATCH_ROW));
    const block = tile + phase;
    for (let at = 0; at < BLOCK_BYTES; at += 16)
      v128.store(block + at, v128.or(v128.load(block + at), v128.load(patch + at)));
    markEdited(tile);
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

export function isAlive(x: i32, y: i32): bool {
  const tile = find(x >> 5, y >> 5);
  return tile !== 0 && ((load<u32>(tile + phase + rowOffset(y)) >> (x & 31)) & 1) !== 0;
}

export function population(): u32 {
  let count: u32 = 0;
  for (let tile = first; tile < end; tile += TILE_BYTES) count += populationOf(tile);
  return count;
}

/** A tile remembers its count until it changes. The count is of one phase, so only even generations may be asked about. */
// @inline
export function populationOf(tile: u32): u32 {
  const known = load<i32>(tile, POPULATION);
  if (known !== UNKNOWN) return known;
  const block = tile + phase;
  const count = u32(cellsIn(block) + cellsIn(block + 32) + cellsIn(block + 64) + cellsIn(block + 96));
  store<u32>(tile, count, POPULATION);
  return count;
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
