// Copies cells between the tree and the transfer area, which layout.ts describes.
import { BLOCK_BYTES, PLACED_BYTES, PLACED_NODE, TRANSFER_AREA_BYTES, TRANSFER_PLACES } from '../layout';
import { join, leaf } from './heap';
import { RECORD_BYTES } from './node';

const TRANSFERS = u32(memory.data(TRANSFER_AREA_BYTES, 16));

export function transfers(): u32 {
  return TRANSFERS;
}

/** Fills in the four leaves of each place's node. */
export function fillTransfers(count: u32): void {
  for (let i: u32 = 0; i < count; i++) {
    const node = load<u32>(TRANSFERS + TRANSFER_PLACES + i * PLACED_BYTES, PLACED_NODE) * RECORD_BYTES;
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
      const child = load<u32>(node + quadrant * 4);
      const to = TRANSFERS + i * BLOCK_BYTES + quadrant * RECORD_BYTES;
      v128.store(to, v128.load(child));
      v128.store(to, v128.load(child, 16), 16);
    }
  }
}

/** Fills in the node of each place's leaves. The heap needs room for five more nodes for each. */
export function joinTransfers(count: u32): void {
  for (let i: u32 = 0; i < count; i++) {
    const leaves = TRANSFERS + i * BLOCK_BYTES;
    const node = join(leaf(leaves), leaf(leaves + 32), leaf(leaves + 64), leaf(leaves + 96));
    store<u32>(TRANSFERS + TRANSFER_PLACES + i * PLACED_BYTES, node / RECORD_BYTES, PLACED_NODE);
  }
}
