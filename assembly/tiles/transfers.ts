// Copies cells between the tiles and the transfer area, which layout.ts describes.
import { storeBlock, storeLeaf } from '../block';
import {
  BLOCK_BYTES,
  PLACED_BYTES,
  PLACED_ROW,
  TRANSFER_AREA_BYTES,
  TRANSFER_PLACES,
  TRANSFERS_AT_ONCE,
} from '../layout';
import { markEdited } from './step';
import { COLUMN, end, first, phase, tidy, TILE_BYTES, tileAt, unionOf } from './store';

const TRANSFERS = u32(memory.data(TRANSFER_AREA_BYTES, 16));

let nextToTake: u32 = 0;

export function transfers(): u32 {
  return TRANSFERS;
}

/** Makes tiles of the squares in the transfer area, as if the generation before had been empty. */
export function addTransfers(count: u32): void {
  for (let i: u32 = 0; i < count; i++) {
    const transfer = TRANSFERS + i * BLOCK_BYTES;
    const place = TRANSFERS + TRANSFER_PLACES + i * PLACED_BYTES;
    const tile = tileAt(load<i32>(place), load<i32>(place, PLACED_ROW));
    if (!tile) return;
    storeBlock(tile, transfer, transfer + 32, transfer + 64, transfer + 96);
    markEdited(tile);
    tidy();
  }
}

/** Goes back to the first tile, and says how many there are at most. */
export function rewind(): u32 {
  nextToTake = first;
  return (end - first) / TILE_BYTES;
}

/** Fills the transfer area from the next tiles that have cells, and counts them. */
export function takeTransfers(): u32 {
  let count: u32 = 0;
  for (; nextToTake < end && count < u32(TRANSFERS_AT_ONCE); nextToTake += TILE_BYTES) {
    const block = nextToTake + phase;
    if (!v128.any_true(unionOf(block))) continue;
    const transfer = TRANSFERS + count * BLOCK_BYTES;
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
      const skipped = i8x16.splat(i8((quadrant & 1) * 2 + (quadrant & 2) * 4));
      storeLeaf(transfer + quadrant * 32, block, i8x16.add(i32x4.splat(0x05040100), skipped));
    }
    store<u64>(TRANSFERS + TRANSFER_PLACES + count * PLACED_BYTES, load<u64>(nextToTake, COLUMN));
    count++;
  }
  return count;
}
