// Takes the sheet apart into groups of cells that were never within two cells of each other during the trace.
import { BLOCK_BYTES } from '../layout';
import { CLUSTER_HEAD_WORDS, LIST_WORDS } from './list';
import { LIST } from './run';
import {
  AT_BEGINNING,
  findPatch,
  isIncomplete,
  PATCH_BYTES,
  PATCH_COLUMN,
  PATCH_ROW,
  PATCHES,
  patchesEnd,
  rowOffset,
} from './sheet';

const REACH = 2;
const WIDEST = 1 << 15;
/** A flooded cell is its x and y, and whether it lived at the beginning of the trace. */
const CELL_BYTES = 12;
const MOST_FLOODED = 1 << 17;
const FLOODED = u32(memory.data((MOST_FLOODED + 32) * CELL_BYTES, 16));

let floodedEnd: u32 = 0;

/** Lists each group as it was at the beginning, and wipes the trace. Returns the list's words, or -1 if too many. */
export function listClusters(): i32 {
  if (isIncomplete) return -1;
  let listEnd = LIST;
  for (let patch = PATCHES; patch < patchesEnd; patch += PATCH_BYTES) {
    for (let at: u32 = 0; at < u32(BLOCK_BYTES); at += 4) {
      while (load<u32>(patch + at)) {
        const x = load<i32>(patch, PATCH_COLUMN) * 32 + ctz(load<i32>(patch + at));
        const y = load<i32>(patch, PATCH_ROW) * 32 + (at >> 4) + (at & 12) * 2;
        listEnd = flood(x, y) ? listFlooded(listEnd) : 0;
        if (!listEnd) return -1;
      }
    }
  }
  return (listEnd - LIST) / 4;
}

function flood(x: i32, y: i32): bool {
  floodedEnd = FLOODED;
  takeAround(x, y);
  for (let cell = FLOODED; cell < floodedEnd; cell += CELL_BYTES) {
    if (floodedEnd > FLOODED + MOST_FLOODED * CELL_BYTES) return false;
    takeAround(load<i32>(cell), load<i32>(cell, 4));
  }
  return true;
}

/** Moves the traced cells in reach of one from the sheet to the flood. */
function takeAround(x: i32, y: i32): void {
  for (let column = (x - REACH) >> 5; column <= (x + REACH) >> 5; column++) {
    const near = u32((u64(0b11111) << (x - REACH - column * 32 + 8)) >> 8);
    let patch: u32 = 0;
    for (let row = y - REACH; row <= y + REACH; row++) {
      if (row === y - REACH || (row & 31) === 0) patch = findPatch(column, row >> 5);
      if (!patch) continue;
      const word = patch + rowOffset(row);
      let cells = load<u32>(word) & near;
      store<u32>(word, load<u32>(word) ^ cells);
      for (; cells; cells &= cells - 1, floodedEnd += CELL_BYTES) {
        store<i32>(floodedEnd, column * 32 + ctz(cells));
        store<i32>(floodedEnd, row, 4);
        store<u32>(floodedEnd, (load<u32>(word, AT_BEGINNING) >> ctz(cells)) & 1, 8);
      }
    }
  }
}

/** Appends the flood to the list. Returns the list's new end, or 0 if it does not fit. */
function listFlooded(head: u32): u32 {
  let left = i32.MAX_VALUE;
  let top = i32.MAX_VALUE;
  for (let cell = FLOODED; cell < floodedEnd; cell += CELL_BYTES) {
    if (!load<u32>(cell, 8)) continue;
    left = min(left, load<i32>(cell));
    top = min(top, load<i32>(cell, 4));
  }
  const start = head + CLUSTER_HEAD_WORDS * 4;
  let end = start;
  for (let cell = FLOODED; cell < floodedEnd; cell += CELL_BYTES) {
    if (!load<u32>(cell, 8)) continue;
    const x = load<i32>(cell) - left;
    const y = load<i32>(cell, 4) - top;
    if (max(x, y) >= WIDEST || end >= LIST + LIST_WORDS * 4) return 0;
    insert(x | (y << 16), start, end);
    end += 4;
  }
  store<i32>(head, left);
  store<i32>(head, top, 4);
  store<u32>(head, (end - start) / 4, 8);
  return end;
}

/** Adds a word to those from `start` to `end`, which are in order. */
// @inline
function insert(word: i32, start: u32, end: u32): void {
  for (; end > start && load<i32>(end - 4) > word; end -= 4) store<i32>(end, load<i32>(end - 4));
  store<i32>(end, word);
}
