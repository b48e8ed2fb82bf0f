// Copies cells between the tiles and the transfer records, which layout.ts describes.
import { storeBlock, storeLeaf } from '../block';
import { BLOCK_BYTES, TRANSFER_BYTES, TRANSFERS_AT_ONCE, PLACE } from '../layout';
import { wake } from './step';
import { COLUMN, due, dueAfter, end, first, phase, tidy, TILE_BYTES, tileAt, unionOf } from './store';

const TRANSFERS = u32(memory.data(TRANSFERS_AT_ONCE * TRANSFER_BYTES, 16));

let nextToTake: u32 = 0;

export function transfers(): u32 {
  return TRANSFERS;
}

/** Makes tiles of the transfer records, as if the generation before had been empty. */
export function addTransfers(count: u32): void {
  for (let transfer = TRANSFERS; transfer < TRANSFERS + count * TRANSFER_BYTES; transfer += TRANSFER_BYTES) {
    const tile = tileAt(load<i32>(transfer, PLACE), load<i32>(transfer, PLACE + 4));
    if (!tile) return;
    storeBlock(tile, transfer, transfer + 32, transfer + 64, transfer + 96);
    wake(due, tile, v128.load(tile), v128.load(tile, BLOCK_BYTES - 16), unionOf(tile));
    // A tile sleeps when it equals its state two generations ago. These cells were loaded and not computed, so that
    // test must not pass yet.
    store<u8>(dueAfter + tile / TILE_BYTES, 0xff);
    tidy();
  }
}

/** Goes back to the first tile, and says how many there are at most. */
export function rewind(): u32 {
  nextToTake = first;
  return (end - first) / TILE_BYTES;
}

/** Fills transfer records from the next tiles that have cells, and counts them. */
export function takeTransfers(): u32 {
  let count: u32 = 0;
  for (; nextToTake < end && count < u32(TRANSFERS_AT_ONCE); nextToTake += TILE_BYTES) {
    const block = nextToTake + phase;
    if (!v128.any_true(unionOf(block))) continue;
    const transfer = TRANSFERS + count++ * TRANSFER_BYTES;
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
      const skipped = i8x16.splat(i8((quadrant & 1) * 2 + (quadrant & 2) * 4));
      storeLeaf(transfer + quadrant * 32, block, i8x16.add(i32x4.splat(0x05040100), skipped));
    }
    store<u64>(transfer, load<u64>(nextToTake, COLUMN), PLACE);
  }
  return count;
}
