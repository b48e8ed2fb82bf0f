// Mark and sweep. Nothing moves, so the names of the nodes that survive stay good.
import { BRANCH, clearIndex, ERA, first, flagOf, flags, FREE, KIND, LAST_ERA, MARKED, untouched } from './heap';
import { RECORD_BYTES, RESULT } from './node';

/** Marks a tree, and counts the records that were not marked before. */
export function mark(node: u32): u32 {
  return setMarks(node, MARKED);
}

/**
 * Marks cached results and their nodes, the last used first, until about `budget` more records are marked. Most of
 * them are in no one's tree, and without them a long leap would take exponential time.
 */
export function markRecent(budget: u32): u32 {
  let count: u32 = 0;
  for (let era = i32(LAST_ERA); era >= 0; era--) {
    const wanted = BRANCH | MARKED | (ERA * u8(era));
    for (let record = untouched - 1; record >= first && count < budget; record--) {
      if ((load<u8>(flags + record) | MARKED) !== wanted) continue;
      const node = record * RECORD_BYTES;
      if (load<u64>(node, RESULT)) count += mark(node) + mark(load<u32>(node, RESULT));
    }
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
    const survives = (load<u8>(flags + record) & (KIND | MARKED)) === (BRANCH | MARKED);
    if (survives && isLost(load<u32>(node, RESULT))) store<u64>(node, 0, RESULT);
  }
  for (let flag = flags + first, end = flags + untouched; flag < end; flag++) {
    store<u8>(flag, load<u8>(flag) & MARKED ? load<u8>(flag) & KIND : FREE);
  }
  clearIndex(survivors);
}

/** How many records a tree takes. */
export function countNodes(root: u32): u32 {
  mark(root);
  return setMarks(root, 0);
}

/** Sets or clears the marks of a tree, and counts those that changed. */
function setMarks(node: u32, marked: u8): u32 {
  const flag = flagOf(node);
  const old = load<u8>(flag);
  if (!node || (old & MARKED) === marked) return 0;
  store<u8>(flag, old ^ MARKED);
  let count: u32 = 1;
  if (old & BRANCH) for (let at = node; at < node + 16; at += 4) count += setMarks(load<u32>(at), marked);
  return count;
}

// @inline
function isLost(node: u32): bool {
  return node !== 0 && !(load<u8>(flagOf(node)) & MARKED);
}
