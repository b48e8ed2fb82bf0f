// Cells on their way from the tree to the tiles, and back.
import { PARCEL_BYTES, PARCELS_AT_ONCE, PLACE } from '../layout';
import { join, leaf } from './heap';
import { RECORD_BYTES } from './node';

const PARCELS = u32(memory.data(PARCELS_AT_ONCE * PARCEL_BYTES, 16));
const NODE = PLACE + 8;

export function parcels(): u32 {
  return PARCELS;
}

/** Gives each parcel the leaves of its node. */
export function fillParcels(count: u32): void {
  for (let parcel = PARCELS; parcel < PARCELS + count * PARCEL_BYTES; parcel += PARCEL_BYTES) {
    const node = load<u32>(parcel, NODE) * RECORD_BYTES;
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
      const child = load<u32>(node + quadrant * 4);
      v128.store(parcel + quadrant * RECORD_BYTES, v128.load(child));
      v128.store(parcel + quadrant * RECORD_BYTES, v128.load(child, 16), 16);
    }
  }
}

/** Gives each parcel the node of its leaves. There must be room for five records a parcel. */
export function joinParcels(count: u32): void {
  for (let parcel = PARCELS; parcel < PARCELS + count * PARCEL_BYTES; parcel += PARCEL_BYTES) {
    const node = join(leaf(parcel), leaf(parcel + 32), leaf(parcel + 64), leaf(parcel + 96));
    store<u32>(parcel, node / RECORD_BYTES, NODE);
  }
}
