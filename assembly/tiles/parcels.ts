// Cells on their way from the tree to the tiles, and back.
import { storeBlock, storeLeaf } from '../block';
import { BLOCK_BYTES, PARCEL_BYTES, PARCELS_AT_ONCE, PLACE } from '../layout';
import { wake } from './step';
import { COLUMN, due, dueAfter, end, first, phase, tidy, TILE_BYTES, tileAt, unionOf } from './store';

const PARCELS = u32(memory.data(PARCELS_AT_ONCE * PARCEL_BYTES, 16));

let nextToTake: u32 = 0;

export function parcels(): u32 {
  return PARCELS;
}

/** Makes tiles of the parcels, as if the generation before had been empty. */
export function addParcels(count: u32): void {
  for (let parcel = PARCELS; parcel < PARCELS + count * PARCEL_BYTES; parcel += PARCEL_BYTES) {
    const tile = tileAt(load<i32>(parcel, PLACE), load<i32>(parcel, PLACE + 4));
    if (!tile) return;
    storeBlock(tile, parcel, parcel + 32, parcel + 64, parcel + 96);
    wake(due, tile, v128.load(tile), v128.load(tile, BLOCK_BYTES - 16), unionOf(tile));
    // These cells did not come from that empty generation, so they will not come back just because it does.
    store<u8>(dueAfter + tile / TILE_BYTES, 0xff);
    tidy();
  }
}

/** Goes back to the first tile, and says how many there are at most. */
export function rewind(): u32 {
  nextToTake = first;
  return (end - first) / TILE_BYTES;
}

/** Fills parcels from the next tiles that have cells, and counts them. */
export function takeParcels(): u32 {
  let count: u32 = 0;
  for (; nextToTake < end && count < u32(PARCELS_AT_ONCE); nextToTake += TILE_BYTES) {
    const block = nextToTake + phase;
    if (!v128.any_true(unionOf(block))) continue;
    const parcel = PARCELS + count++ * PARCEL_BYTES;
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
      const skipped = i8x16.splat(i8((quadrant & 1) * 2 + (quadrant & 2) * 4));
      storeLeaf(parcel + quadrant * 32, block, i8x16.add(i32x4.splat(0x05040100), skipped));
    }
    store<u64>(parcel, load<u64>(nextToTake, COLUMN), PLACE);
  }
  return count;
}
