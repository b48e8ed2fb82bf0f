// Mark-and-sweep garbage collection. Nodes never move, so the addresses of those that survive stay valid.
import {
  BRANCH,
  clearIndex,
  COUNTED,
  ERA,
  first,
  flagOf,
  flags,
  FREE,
  KIND,
  LAST_ERA,
  MARKED,
  untouched,
} from './heap';
import { RECORD_BYTES, RESULT } from './node';

/** A few milliseconds of marking. */
const RECORDS_AT_ONCE: u32 = 1 << 15;

let markedCount: u32 = 0;
/** Where `markRecent` continues: the era that it is marking, and the record below which it has yet to look. */
let era: u32 = LAST_ERA + 1;
let cursor: u32 = 0;

export function marked(): u32 {
  return markedCount;
}

export function mark(node: u32): void {
  markedCount += setMarks(node, MARKED, MARKED);
}

/**
 * Marks some more cached results and their nodes, the last used first, and says whether it is done: there are no more,
 * or about `goal` records are marked. Most are in no one's tree, and without them a long leap would take exponential time.
 */
export function markRecent(goal: u32): bool {
  for (let left = RECORDS_AT_ONCE; left > 0; left--) {
    if (markedCount >= goal) return true;
    if (cursor <= first) {
      if (era === 0) return true;
      era--;
      cursor = untouched;
      continue;
    }
    cursor--;
    const node = cursor * RECORD_BYTES;
    const isOfEra = (load<u8>(flags + cursor) | MARKED) === (BRANCH | MARKED | (ERA * u8(era)));
    if (!isOfEra || !load<u64>(node, RESULT)) continue;
    mark(node);
    mark(load<u32>(node, RESULT));
  }
  return false;
}

export function unmarkAll(): void {
  for (let flag = flags + first, end = flags + untouched; flag < end; flag++) store<u8>(flag, load<u8>(flag) & ~MARKED);
  startOver();
}

/** Frees what is not marked, and forgets the results that were freed. */
export function sweep(): void {
  for (let record = first; record < untouched; record++) {
    const node = record * RECORD_BYTES;
    const survives = (load<u8>(flags + record) & (KIND | MARKED)) === (BRANCH | MARKED);
    if (survives && isLost(load<u32>(node, RESULT))) store<u64>(node, 0, RESULT);
  }
  for (let flag = flags + first, end = flags + untouched; flag < end; flag++) {
    store<u8>(flag, load<u8>(flag) & MARKED ? load<u8>(flag) & KIND : FREE);
  }
  clearIndex(markedCount);
  startOver();
}

/** How many records a tree takes. */
export function countNodes(root: u32): u32 {
  setMarks(root, COUNTED, COUNTED);
  return setMarks(root, COUNTED, 0);
}

function startOver(): void {
  markedCount = cursor = 0;
  era = LAST_ERA + 1;
}

/** Gives one bit of the flags a value all over a tree, and counts those that changed. */
function setMarks(node: u32, bit: u8, value: u8): u32 {
  const flag = flagOf(node);
  const old = load<u8>(flag);
  if (!node || (old & bit) === value) return 0;
  store<u8>(flag, old ^ bit);
  let count: u32 = 1;
  if (old & BRANCH) for (let at = node; at < node + 16; at += 4) count += setMarks(load<u32>(at), bit, value);
  return count;
}

// @inline
function isLost(node: u32): bool {
  return node !== 0 && !(load<u8>(flagOf(node)) & MARKED);
}
