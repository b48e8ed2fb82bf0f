// Copies cells between the tree and the transfer records, which layout.ts describes.
import { TRANSFER_BYTES, TRANSFERS_AT_ONCE, PLACE } from '../layout';
import { join, leaf } from './heap';
import { RECORD_BYTES } from './node';

const TRANSFERS = u32(memory.data(TRANSFERS_AT_ONCE * TRANSFER_BYTES, 16));
const NODE = PLACE + 8;

export function transfers(): u32 {
  return TRANSFERS;
}

/** Fills each transfer record with the four leaves of its node. */
export function fillTransfers(count: u32): void {
  for (let transfer = TRANSFERS; transfer < TRANSFERS + count * TRANSFER_BYTES; transfer += TRANSFER_BYTES) {
    const node = load<u32>(transfer, NODE) * RECORD_BYTES;
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
      const child = load<u32>(node + quadrant * 4);
      v128.store(transfer + quadrant * RECORD_BYTES, v128.load(child));
      v128.store(transfer + quadrant * RECORD_BYTES, v128.load(child, 16), 16);
    }
  }
}

/** Makes a node of each transfer record's leaves. The heap needs room for five more nodes for each. */
export function joinTransfers(count: u32): void {
  for (let transfer = TRANSFERS; transfer < TRANSFERS + count * TRANSFER_BYTES; transfer += TRANSFER_BYTES) {
    const node = join(leaf(transfer), leaf(transfer + 32), leaf(transfer + 64), leaf(transfer + 96));
    store<u32>(transfer, node / RECORD_BYTES, NODE);
  }
}
