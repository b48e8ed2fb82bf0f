// Finds small groups of cells far from all others, so that the driver can take escaping spaceships off the tiles.
import { BLOCK_BYTES, LINKS } from '../layout';
import { markEdited } from '../tiles/step';
import { COLUMN, due, end, find, first, phase, ROW, TILE_BYTES, unionOf } from '../tiles/store';
import { CLUSTER_HEAD_WORDS, LIST_WORDS } from './list';
import { LIST, populationOf } from './run';
import { rowOffset } from './sheet';

/** The common spaceships of the known rules have no more cells. */
const MOST_CELLS: u32 = 20;

/** Lists as a cluster each awake tile that has few cells, and none in the tiles around it. Returns the list's words. */
export function listIsolated(): u32 {
  const lastHead = LIST + (LIST_WORDS - CLUSTER_HEAD_WORDS - MOST_CELLS) * 4;
  let listEnd = LIST;
  for (let tile = first; tile < end && listEnd <= lastHead; tile += TILE_BYTES) {
    if (!load<u8>(due + tile / TILE_BYTES)) continue;
    const cells = populationOf(tile);
    if (cells > 0 && cells <= MOST_CELLS && !hasLiveNeighbor(tile)) listEnd = listTile(tile, listEnd);
  }
  return (listEnd - LIST) / 4;
}

/** Kills the cells of the tile that holds a place. */
export function clearTileAt(x: i32, y: i32): void {
  const tile = find(x >> 5, y >> 5);
  const block = tile + phase;
  markEdited(tile);
  for (let at = 0; at < BLOCK_BYTES; at += 16) v128.store(block + at, i32x4.splat(0));
}

/** Whether all the tiles that touch a rectangle are empty. */
export function isEmptyAround(left: i32, top: i32, right: i32, bottom: i32): bool {
  for (let row = top >> 5; row <= bottom >> 5; row++) {
    for (let column = left >> 5; column <= right >> 5; column++) {
      if (hasCells(find(column, row))) return false;
    }
  }
  return true;
}

// @inline
function hasCells(tile: u32): bool {
  return tile !== 0 && v128.any_true(unionOf(tile + phase));
}

function hasLiveNeighbor(tile: u32): bool {
  for (let link = 0; link < 8; link++) if (hasCells(load<u32>(tile + link * 4, LINKS))) return true;
  return false;
}

/** Appends a tile's cells to the list, and returns the list's new end. */
function listTile(tile: u32, head: u32): u32 {
  const block = tile + phase;
  let columns: u32 = 0;
  let top = 0;
  for (let y = 31; y >= 0; y--) {
    const row = load<u32>(block + rowOffset(y));
    columns |= row;
    if (row) top = y;
  }
  const left = ctz(columns);
  const start = head + CLUSTER_HEAD_WORDS * 4;
  let at = start;
  for (let y = top; y < 32; y++) {
    for (let row = load<u32>(block + rowOffset(y)); row; row &= row - 1, at += 4) {
      store<u32>(at, (ctz(row) - left) | ((y - top) << 16));
    }
  }
  store<i32>(head, load<i32>(tile, COLUMN) * 32 + left);
  store<i32>(head, load<i32>(tile, ROW) * 32 + top, 4);
  store<u32>(head, (at - start) / 4, 8);
  return at;
}
