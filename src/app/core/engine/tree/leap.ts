import { CURSOR, FOUR_END, FRAME_BYTES, NINE_END, NODE } from '../../../../../assembly/hashlife/frame';
import type { NodeId, Tree } from '../../pattern/forest';
import type { Rule } from '../../rules/rule';
import { isPast } from '../universe';
import { addressOf, type Heap, nodeAt } from './heap';

/** The kernel counts in bytes, and the heap's view in words. */
const NINE = NINE_END / 4;
const SLOTS = FOUR_END / 4;
const FRAME_WORDS = FRAME_BYTES / 4;

/** Well under a millisecond of work. */
const TURNS_AT_ONCE = 256;

/**
 * With too little cache, HashLife recomputes so much that it would never end. A leap is given up when this many
 * collections, of this many nodes in all, have brought less than this progress.
 */
const STALL = { collections: 200, nodes: 1 << 27, progress: 1e-5 };

/** The work of finding a tree's center 2^exponent generations on. It can be stopped and taken up again. */
export class Leap {
  /** A copy of the frames while the leap is stopped, since other leaps use the module's. */
  private suspended?: Uint32Array;
  private level: number;
  private shownProgress = 0;
  private lastLook: { collections: number; progress: number };

  constructor(
    private readonly heap: Heap,
    private readonly rule: Rule,
    private readonly start: Pick<Tree, 'root' | 'level'>,
    private readonly exponent: number,
  ) {
    this.level = start.level + 1;
    this.lastLook = { collections: heap.collections, progress: 0 };
  }

  /** Works until the deadline, and returns the center if it is found. */
  work(deadline: number | undefined): NodeId | null {
    const { heap } = this;
    heap.useRule(this.rule);
    heap.wasm.resume(this.start.level, this.exponent, heap.numberOf(this.rule));
    if (this.suspended) this.frames().set(this.suspended);
    else heap.wasm.begin(addressOf(this.start.root), this.start.level);
    this.suspended = undefined;
    do {
      if (!heap.prepare(deadline)) break;
      this.checkProgress();
      const level = heap.wasm.run(this.level, TURNS_AT_ONCE);
      if (level === 0) return nodeAt(heap.words[heap.wasm.frameAt(this.start.level + 1) / 4 + SLOTS - 1]);
      this.level = level;
    } while (!isPast(deadline));
    this.suspended = this.frames().slice();
    return null;
  }

  roots(): NodeId[] {
    const nodes = (this.suspended ?? this.frames()).filter((_, i) => i % FRAME_WORDS <= NODE / 4);
    return Array.from(nodes, nodeAt);
  }

  /** The part of the work that is done, in generations. */
  pending(): bigint {
    this.shownProgress = Math.max(this.shownProgress, this.progress());
    return (BigInt(Math.floor(this.shownProgress * 2 ** 48)) << BigInt(this.exponent)) >> 48n;
  }

  /** The module's frames, from that of `level` up to the one above the root. */
  private frames(): Uint32Array {
    const { words, wasm } = this.heap;
    return words.subarray(wasm.frameAt(this.level) / 4, wasm.frameAt(this.start.level + 2) / 4);
  }

  /**
   * From 0 to 1. A frame's first nine slots count as half of its work and its last four as the other half. Empty slots
   * count as none.
   */
  private progress(): number {
    const frames = this.suspended ?? this.frames();
    let done = 0;
    for (let level = this.level, at = 0; level <= this.start.level; level++, at += FRAME_WORDS) {
      const cursor = frames[at + CURSOR / 4] / 4;
      const [first, end] = cursor < NINE ? [0, NINE] : [NINE, SLOTS];
      const occupied = (from: number, to: number): number => frames.subarray(at + from, at + to).filter(Boolean).length;
      done = (occupied(first, cursor) + done) / (occupied(first, cursor) + 1 + occupied(cursor + 1, end));
      if (this.exponent >= level - 2) done = (done + Number(cursor >= NINE)) / 2;
    }
    return done;
  }

  private checkProgress(): void {
    const { heap, lastLook } = this;
    const collections = heap.collections - lastLook.collections;
    if (collections < STALL.collections || collections * heap.wasm.capacity() < STALL.nodes) return;
    this.lastLook = { collections: heap.collections, progress: this.progress() };
    if (Math.abs(this.lastLook.progress - lastLook.progress) < STALL.progress) {
      throw heap.exhausted('The work of so long a leap');
    }
  }
}
