import { PLACED_BYTES, TRANSFER_AREA_BYTES } from '../../../../../assembly/layout';
import { MEGABYTE } from '../../limits';
import { type Forest, LEAF_SIDE, type NodeId, type Tree } from '../../pattern/forest';
import { scattersPast } from '../../pattern/nodes';
import { copyInto, type Pattern } from '../../pattern/pattern';
import { Refusal } from '../../refusal';
import type { Rule } from '../../rules/rule';
import { isPast } from '../universe';
import { doesNotFit, type ModuleExports, WasmModule } from '../wasm-module';
import binary from '../hashlife.wasm';
import { blockKernel } from './block-kernel';

/** See assembly/hashlife. The module names a node by its address. */
interface HashLifeExports extends ModuleExports {
  capacity(): number;
  used(): number;
  resize(records: number, isFinal: boolean): number;
  indexSome(records: number): number;
  join(nw: number, ne: number, sw: number, se: number): number;
  leaf(rows: number): number;
  mark(node: number): void;
  marked(): number;
  markRecent(goal: number): number;
  unmarkAll(): void;
  sweep(): void;
  countNodes(root: number): number;
  countSquares(node: number, depth: number, most: number): number;
  population(node: number, level: number): number;
  countOnlyIn(node: number, other: number, level: number): number;
  frameAt(level: number): number;
  begin(root: number, level: number): void;
  resume(rootLevel: number, exponent: number, rule: number): void;
  run(level: number, turns: number): number;
  reserveList(count: number): number;
  listSquares(node: number, depth: number, column: number, row: number, at: number): number;
  extremeOf(start: number, end: number, field: number, isGreatest: boolean): number;
  assemble(start: number, end: number, depth: number, left: number, top: number): number;
  transfers(): number;
  fillTransfers(count: number): void;
  joinTransfers(count: number): void;
}

/** Something whose nodes must survive collection. */
export interface Holder {
  roots(): NodeId[];
}

/** A record, its flags and its two entries in the hash table. */
export const BYTES_PER_NODE = 32 + 1 + 2 * 4;
/** No node is numbered this high, so the heap stays within WebAssembly's 4 GB, and two numbers fit in one float. */
export const NODE_LIMIT = 90_000_000;

/** Scattered cells share no nodes, so a step doubles their tree, and saving copies it twice more. */
const ROOM_PER_SCATTERED_NODE = 5;

const MIN_NODES = 256;
/** The module's static data takes the lowest numbers. */
const MAX_NODES = NODE_LIMIT - 20_000;
const FIRST_NODES = 1 << 13;
/**
 * The hash table is rebuilt whenever the heap grows. Below this size it therefore grows by a large factor, and above
 * it only doubles.
 */
const MANY_NODES = 1 << 22;
/** Free records that a leap needs in order to go on. */
const HEADROOM = 64;
/** A collection starts with this part of the heap still free, for the edits that come while it is under way. */
const SPARE = 0.001;
/** Records to index between looks at the clock. They are few, since at first nearly each one causes a page fault. */
const INDEXED_AT_ONCE = 1 << 10;
/** Past this size, a heap that took this long to fill is mostly garbage, and is collected rather than grown. */
const SLOW_FILL = { bytes: 16 * MEGABYTE, ms: 10_000 };
/** A collection must free this part of the heap, or the next would follow at once. */
const LEAST_FREED = 0.1;

/** Squares are not counted down the long chains of a deeper tree. */
const DEEPEST_SQUARES = 32;

/** An id is its record's number, which stays a small integer where an address would not. */
export const addressOf = (node: NodeId): number => node << 5;
export const nodeAt = (address: number): NodeId => address >>> 5;

/** Where a leaf's row lies in its record. */
const placeOf = (y: number): number => ((y & 7) << 1) | (y >> 3);

class HeapFull extends Error {}

/** HashLife's nodes, which all plane universes share. It grows up to its cap, and is then collected. */
export class Heap extends WasmModule<HashLifeExports> implements Forest {
  readonly holders = new Set<Holder>();
  collections = 0;
  words = new Uint32Array(0);
  private halfWords = new Uint16Array(0);
  private maxNodes: number;
  private indexed = true;
  /** How many records the collection under way is to keep, or 0 if there is none. */
  private goal = 0;
  private roomMadeAt = performance.now();
  private readonly ruleNumbers = new Map<string, number>();

  /** It may take this share of the cap. While it is small, it grows by the factor `stride`. */
  constructor(
    capBytes: number,
    private readonly share: number,
    module: BufferSource = binary,
    private readonly stride = 8,
  ) {
    super(module, blockKernel);
    this.maxNodes = Math.max(MIN_NODES, Math.min(Math.floor((capBytes * share) / BYTES_PER_NODE), MAX_NODES));
    this.grow();
  }

  child(node: NodeId, quadrant: number): NodeId {
    return nodeAt(this.words[node * 8 + quadrant]);
  }

  row(leaf: NodeId, y: number): number {
    return this.halfWords[leaf * LEAF_SIDE + placeOf(y)];
  }

  /** Call it only inside `withRoom`, since it makes nodes. */
  leaf(rows: Uint16Array): NodeId {
    this.reserve(1);
    // No leap has a frame of level 0, so its space is free.
    const scratch = this.wasm.frameAt(0);
    for (let y = 0; y < LEAF_SIDE; y++) this.halfWords[(scratch >> 1) + placeOf(y)] = rows[y];
    return nodeAt(this.wasm.leaf(scratch));
  }

  /** Call it only inside `withRoom`, since it makes nodes. */
  join(nw: NodeId, ne: NodeId, sw: NodeId, se: NodeId): NodeId {
    this.reserve(1);
    return nodeAt(this.wasm.join(addressOf(nw), addressOf(ne), addressOf(sw), addressOf(se)));
  }

  /** Call it only inside `withRoom`, since it makes nodes. */
  treeOf(pattern: Pattern): Tree {
    if (scattersPast(pattern, this.maxNodes / ROOM_PER_SCATTERED_NODE)) {
      // It is not OutOfMemory, since no room that a caller could make would help.
      throw new Refusal(this.exhausted('A pattern of so many scattered cells').message);
    }
    return copyInto(this, pattern);
  }

  /** Exact up to 2^53. */
  population(node: NodeId, level: number): number {
    return this.wasm.population(addressOf(node), level);
  }

  /** How many distinct nodes a tree has. */
  countNodes(root: NodeId): number {
    return this.wasm.countNodes(addressOf(root));
  }

  /** How many squares with cells lie so many levels below a node, however often each occurs, up to `most`. */
  countSquares(node: NodeId, depth: number, most: number): number {
    return depth > DEEPEST_SQUARES ? most : this.wasm.countSquares(addressOf(node), depth, most);
  }

  /** Runs a function that makes nodes from held ones. If the heap fills, it is collected and the function runs again. */
  withRoom<T>(build: () => T): T {
    for (let attempt = 0; attempt < 2; attempt++) {
      try {
        return build();
      } catch (error) {
        if (!(error instanceof HeapFull)) throw error;
        this.markHeldAlone();
        this.sweep();
      }
    }
    throw this.exhausted();
  }

  /** Gets the heap ready for more of a leap, and says whether that was done before the deadline. */
  prepare(deadline: number | undefined): boolean {
    const capacity = this.wasm.capacity();
    if (!this.goal && capacity * (1 - SPARE) - this.wasm.used() < HEADROOM) this.growOrStartCollecting();
    while (this.goal) {
      if (this.wasm.markRecent(this.goal)) this.finishCollecting();
      else if (isPast(deadline)) return false;
    }
    while (!this.indexed) {
      this.indexed = this.wasm.indexSome(INDEXED_AT_ONCE) !== 0;
      if (!this.indexed && isPast(deadline)) return false;
    }
    return true;
  }

  /** Tells results that were cached under one rule from those of another. */
  numberOf({ key }: Rule): number {
    const number = this.ruleNumbers.get(key) ?? this.ruleNumbers.size + 1;
    this.ruleNumbers.set(key, number);
    return number;
  }

  exhausted(what = 'The pattern'): Error {
    return doesNotFit(what, (this.maxNodes * BYTES_PER_NODE) / this.share);
  }

  /** Where cells pass to and from the tiles. See assembly/layout.ts. */
  transfers(): Int32Array {
    return new Int32Array(this.buffer, this.wasm.transfers(), TRANSFER_AREA_BYTES / 4);
  }

  /** Room for so many placed squares, which lasts until the heap grows. */
  list(count: number): Int32Array {
    const address = this.wasm.reserveList(count) >>> 0;
    if (address === 0) throw this.exhausted();
    this.renewViews();
    return new Int32Array(this.buffer, address, (count * PLACED_BYTES) / 4);
  }

  /**
   * Call this before building a tree that replaces another. It collects the replaced trees if there is no room, so
   * that garbage does not make the heap grow.
   */
  tidyFor(nodes: number): void {
    const capacity = this.wasm.capacity();
    if (capacity * BYTES_PER_NODE < SLOW_FILL.bytes || capacity - this.wasm.used() >= nodes) return;
    const held = this.markHeldAlone();
    const spare = capacity - held - nodes;
    if (spare <= capacity * LEAST_FREED) return this.unmark();
    while (!this.wasm.markRecent(held + (spare >> 1)));
    this.sweep();
  }

  /** Makes sure that the module can add so many nodes. Call it only inside `withRoom`, since it makes nodes. */
  reserve(nodes: number): void {
    while (this.wasm.used() + nodes > this.wasm.capacity()) if (!this.grow()) throw new HeapFull();
    if (!this.indexed) this.indexed = this.wasm.indexSome(NODE_LIMIT) !== 0;
  }

  private growOrStartCollecting(): void {
    const capacity = this.wasm.capacity();
    const filledSlowly =
      capacity * BYTES_PER_NODE > SLOW_FILL.bytes && performance.now() - this.roomMadeAt > SLOW_FILL.ms;
    if (filledSlowly || !this.grow()) this.goal = (capacity + this.markHeld()) >> 1;
  }

  private finishCollecting(): void {
    const fullest = this.wasm.capacity() * (1 - LEAST_FREED) - HEADROOM;
    // Other trees may be held by now.
    if (this.markHeld() > fullest) {
      this.unmark();
      if (this.grow()) return;
      if (this.markHeld() > fullest) {
        this.unmark();
        throw this.exhausted();
      }
    }
    this.sweep();
  }

  private grow(): boolean {
    const capacity = this.wasm.capacity();
    const nodes = Math.min(Math.max(FIRST_NODES, capacity * (capacity < MANY_NODES ? this.stride : 2)), this.maxNodes);
    if (nodes <= capacity) return false;
    if (!this.wasm.resize(nodes, nodes === this.maxNodes)) {
      this.maxNodes = capacity;
      return false;
    }
    this.renewViews();
    this.roomMade();
    return true;
  }

  /** A view goes empty when the memory grows. */
  private renewViews(): void {
    if (this.words.length > 0) return;
    this.words = new Uint32Array(this.buffer);
    this.halfWords = new Uint16Array(this.buffer);
  }

  /** Says how many records are marked in all. */
  private markHeld(): number {
    for (const holder of this.holders) for (const root of holder.roots()) this.wasm.mark(addressOf(root));
    return this.wasm.marked();
  }

  /** Gives up a collection under way first. */
  private markHeldAlone(): number {
    if (this.goal) this.unmark();
    return this.markHeld();
  }

  private unmark(): void {
    this.wasm.unmarkAll();
    this.goal = 0;
  }

  private sweep(): void {
    this.wasm.sweep();
    this.goal = 0;
    this.collections++;
    this.roomMade();
  }

  private roomMade(): void {
    this.indexed = false;
    this.roomMadeAt = performance.now();
  }
}
