// Mark and sweep. Nothing moves, so the names of the nodes that survive stay good.
import { BRANCH, clearIndex, first, flags, FREE, MARKED, untouched } from './heap';
import { ne, nw, RECORD_BYTES, RESULT, se, sw } from './node';

/** Marks a tree, with or without all that is cached about it, and counts the records that were not marked before. */
export function mark(node: u32, withResults: bool): u32 {
  const flag = flagOf(node);
  const kind = load<u8>(flag);
  if (!node || kind & MARKED) return 0;
  store<u8>(flag, kind | MARKED);
  if (kind !== BRANCH) return 1;
  let count: u32 = 1;
  for (let at = node, end = node + RESULT + (withResults ? 4 : 0); at < end; at += 4) {
    count += mark(load<u32>(at), withResults);
  }
  return count;
}

export function unmarkAll(): void {
  for (let flag = flags + first, end = flags + untouched; flag < end; flag++) store<u8>(flag, load<u8>(flag) & ~MARKED);
}

/** Frees what is not marked, and forgets the results that were freed. */
export function sweep(survivors: u32): void {
  for (let record = first; record < untouched; record++) {
    const node = record * RECORD_BYTES;
    if (load<u8>(flags + record) === (BRANCH | MARKED) && isLost(load<u32>(node, RESULT))) store<u64>(node, 0, RESULT);
  }
  for (let flag = flags + first, end = flags + untouched; flag < end; flag++) {
    const kind = load<u8>(flag);
    store<u8>(flag, kind & MARKED ? kind ^ MARKED : FREE);
  }
  clearIndex(survivors);
}

/** How many records a tree takes. */
export function countNodes(root: u32): u32 {
  const count = mark(root, false);
  unmark(root);
  return count;
}

function unmark(node: u32): void {
  const flag = flagOf(node);
  const kind = load<u8>(flag);
  if (!(kind & MARKED)) return;
  store<u8>(flag, kind ^ MARKED);
  if (!(kind & BRANCH)) return;
  unmark(nw(node));
  unmark(ne(node));
  unmark(sw(node));
  unmark(se(node));
}

// @inline
function isLost(node: u32): bool {
  return node !== 0 && !(load<u8>(flagOf(node)) & MARKED);
}

// @inline
function flagOf(node: u32): u32 {
  return flags + node / RECORD_BYTES;
}
