/* eslint-disable no-loss-of-precision -- AssemblyScript's integers have 64 bits. */
// The records, then a byte of flags for each, then the hash table that makes equal squares one node.
// A table entry is a node's address with five more bits: four of its hash, and whether it is a leaf. So a probe reads
// a record only when it is likely to be the one.
import { RECORD_BYTES, RESULT } from './node';

export const FREE: u8 = 0;
export const BRANCH: u8 = 1;
export const LEAF: u8 = 2;
export const KIND: u8 = BRANCH | LEAF;
export const MARKED: u8 = 4;
/** The next four bits hold a branch's era: how recently, since the last collection, its result was used. */
export const ERA: u8 = 8;
export const LAST_ERA: u32 = 15;
/** Counting has a mark of its own, since it may come in the middle of a collection. */
export const COUNTED: u8 = 128;

const ENTRIES_PER_RECORD: u32 = 2;
const TAG: u32 = RECORD_BYTES - 1;
/** Lookups under way, each a slot, a tag, and room for what was read ahead. */
const BATCH: u32 = 64;
const PROBE_BYTES: u32 = 16;
const PROBES = memory.data(BATCH * PROBE_BYTES, 16);
const K1: u64 = 0x9e3779b97f4a7c15;
const K2: u64 = 0xc2b2ae3d27d4eb4f;
const K3: u64 = 0xbf58476d1ce4e5b9;
const K4: u64 = 0x94d049bb133111eb;

/** Records are numbered by address, so those that the static data covers are never used. */
export let first: u32 = 0;
export let end: u32 = 0;
export let flags: u32 = 0;
/** No record from here on has been used yet. */
export let untouched: u32 = 0;
let table: u32 = 0;
let entries: u32 = 0;
let count: u32 = 0;
let nextFree: u32 = 0;
/**
 * Recording each use costs a cache miss. It starts only when the heap has its final size, since collections begin
 * then.
 */
let notesUses = false;
/** Records from `indexed` up to `unindexed` still have to be entered in the table. */
let indexed: u32 = 0;
let unindexed: u32 = 0;

export function capacity(): u32 {
  return end - first;
}

// @inline
export function tableEnd(): u32 {
  return table + entries * 4;
}

export function used(): u32 {
  return count;
}

/**
 * The flags for a branch whose result is being used, or 0 if uses are not recorded. The era rises as the heap fills.
 */
// @inline
export function flagsOfUse(): u8 {
  return notesUses ? BRANCH | (ERA * u8(1 + (count * (LAST_ERA - 1)) / capacity())) : 0;
}

// @inline
export function flagOf(node: u32): u32 {
  return flags + node / RECORD_BYTES;
}

/** Makes room for more records, if the machine has it. The table must then be indexed again. */
export function resize(records: u32, isFinal: bool): bool {
  const newFirst = (u32(__heap_base) + TAG) / RECORD_BYTES;
  const newEnd = newFirst + records;
  const newFlags = newEnd * RECORD_BYTES;
  const newTable = (newFlags + newEnd + 63) & ~63;
  const oldBytes = u32(memory.size()) << 16;
  const pages = i32((newTable + records * ENTRIES_PER_RECORD * 4) >> 16) + 1 - memory.size();
  if (pages > 0 && memory.grow(pages) < 0) return false;
  memory.copy(newFlags, flags, end);
  // New pages are zero already, and cost nothing until they are touched.
  if (newFlags + end < oldBytes) memory.fill(newFlags + end, 0, oldBytes - newFlags - end);
  notesUses = isFinal;
  first = newFirst;
  end = newEnd;
  flags = newFlags;
  table = newTable;
  entries = records * ENTRIES_PER_RECORD;
  startIndex(count);
  return true;
}

/** Forgets every entry, after a collection that left `survivors` records in use. */
export function clearIndex(survivors: u32): void {
  memory.fill(table, 0, entries * 4);
  nextFree = first;
  startIndex(survivors);
}

function startIndex(records: u32): void {
  count = records;
  nextFree = max(nextFree, first);
  indexed = first;
  unindexed = untouched;
}

/** Enters up to `records` more records in the table, and says whether all are in. Only then may nodes be made. */
export function indexSome(records: u32): bool {
  const stop = min(indexed + records, unindexed);
  while (indexed < stop) {
    const batchEnd = min(indexed + BATCH, stop);
    let probe = PROBES;
    for (let record = indexed; record < batchEnd; record++) {
      const kind = load<u8>(flags + record) & KIND;
      if (kind === FREE) continue;
      const node = record * RECORD_BYTES;
      const hash = kind === LEAF ? hashLeaf(v128.load(node), v128.load(node, 16)) : hashBranch(v128.load(node));
      startProbe(probe, slotOf(hash), node | tagOf(hash, kind));
      probe += PROBE_BYTES;
    }
    for (let at = PROBES; at < probe; at += PROBE_BYTES) {
      let slot = load<u32>(at);
      while (load<u32>(slot)) slot = slotAfter(slot);
      store<u32>(slot, load<u32>(at, 4));
    }
    indexed = batchEnd;
  }
  return stop === unindexed;
}

/** Notes a probe and reads its slot. Nothing waits for the read, so the cache misses of a batch overlap. */
// @inline
function startProbe(probe: usize, slot: u32, tag: u32): void {
  store<u32>(probe, slot);
  store<u32>(probe, tag, 4);
  store<u32>(probe, load<u32>(slot), 8);
}

/** The branch with these children. There must be room for one more record. */
export function join(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return branchOf(i32x4(nw, ne, sw, se));
}

// @inline
export function branchOf(children: v128): u32 {
  const hash = hashBranch(children);
  return findBranch(children, slotOf(hash), tagOf(hash, BRANCH));
}

/** Writes at `branches` the branch for each of `count` vectors of children, with their cache misses overlapping. */
// @inline
export function joinAll(children: usize, count: u32, branches: usize): void {
  for (let i: u32 = 0; i < count; i++) {
    const hash = hashBranch(v128.load(children + i * 16));
    startProbe(PROBES + i * PROBE_BYTES, slotOf(hash), tagOf(hash, BRANCH));
  }
  for (let i: u32 = 0; i < count; i++) {
    const probe = PROBES + i * PROBE_BYTES;
    const likely = load<u32>(probe, 8) ^ load<u32>(probe, 4);
    store<u32>(probe, load<u32>(likely & -u32(!(likely & TAG))), 12);
  }
  for (let i: u32 = 0; i < count; i++) {
    const probe = PROBES + i * PROBE_BYTES;
    store<u32>(branches + i * 4, findBranch(v128.load(children + i * 16), load<u32>(probe), load<u32>(probe, 4)));
  }
}

// @inline
function findBranch(children: v128, slot: u32, tag: u32): u32 {
  if (!v128.any_true(children)) return 0;
  for (let entry = load<u32>(slot); entry; entry = load<u32>(slot)) {
    const known = entry ^ tag;
    if (!(known & TAG)) {
      if (!v128.any_true(v128.xor(v128.load(known), children))) return known;
    }
    slot = slotAfter(slot);
  }
  const node = allocate(BRANCH);
  v128.store(node, children);
  v128.store(node, i32x4.splat(0), RESULT);
  store<u32>(slot, node | tag);
  return node;
}

/** The leaf whose record would be the 32 bytes at `rows`. There must be room for one more record. */
export function leaf(rows: u32): u32 {
  const a = v128.load(rows);
  const b = v128.load(rows, 16);
  if (!v128.any_true(v128.or(a, b))) return 0;
  const hash = hashLeaf(a, b);
  const tag = tagOf(hash, LEAF);
  let slot = slotOf(hash);
  for (let entry = load<u32>(slot); entry; entry = load<u32>(slot)) {
    const known = entry ^ tag;
    if (!(known & TAG) && !v128.any_true(v128.or(v128.xor(v128.load(known), a), v128.xor(v128.load(known, 16), b)))) {
      return known;
    }
    slot = slotAfter(slot);
  }
  const node = allocate(LEAF);
  v128.store(node, a);
  v128.store(node, b, 16);
  store<u32>(slot, node | tag);
  return node;
}

/** Takes free records in order of address, so nodes that are made together lie together. */
// @inline
function allocate(kind: u8): u32 {
  let record = nextFree;
  while (load<u8>(flags + record) !== FREE) record++;
  store<u8>(flags + record, kind);
  nextFree = record + 1;
  untouched = max(untouched, record + 1);
  count++;
  return record * RECORD_BYTES;
}

// @inline
function hashBranch(children: v128): u64 {
  return mixed(low(children) * K1 + high(children) * K2);
}

/**
 * The low bits of a product depend only on the low bits of its factors, so each product is rotated before they are
 * combined.
 */
// @inline
function hashLeaf(a: v128, b: v128): u64 {
  return mixed(low(a) * K1 + rotl(high(a) * K2, 15) + rotl(low(b) * K3, 29) + rotl(high(b) * K4, 47));
}

// @inline
function low(vector: v128): u64 {
  return i64x2.extract_lane(vector, 0);
}

// @inline
function high(vector: v128): u64 {
  return i64x2.extract_lane(vector, 1);
}

// @inline
function mixed(bits: u64): u64 {
  return (bits ^ (bits >> 32)) * K3;
}

// @inline
function tagOf(hash: u64, kind: u8): u32 {
  return (u32(hash >> 28) & 30) | u32(kind === LEAF);
}

// @inline
function slotOf(hash: u64): u32 {
  return table + u32(((hash >> 32) * u64(entries)) >> 32) * 4;
}

// @inline
function slotAfter(slot: u32): u32 {
  return slot + 4 === tableEnd() ? table : slot + 4;
}
