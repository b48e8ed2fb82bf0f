import type { NodeId, Tree } from '../../pattern/forest';
import type { Rule } from '../../rules/rule';
import { isPast } from '../generations';
import { addressOf, type Heap, nodeAt } from './heap';

/** A frame in words, as in assembly/hashlife/leap.ts: its slots, its node, and its cursor in bytes. */
const SLOTS = 13;
const CURSOR = 14;
const FRAME_WORDS = 16;

/** Well under a millisecond of work. */
const TURNS_AT_ONCE = 256;

/**
 * With too little cache, HashLife recomputes so much that it would never end. A leap is given up when this many
 * collections have not doubled its progress, and that is still less than this part of the whole.
 */
const HOPELESS = { collections: 256, part: 1n << 20n };

/** The work of finding a tree's center 2^exponent generations on. It can be stopped and taken up again. */
export class Leap {
  /** A copy of the frames while the leap is stopped, since other leaps use the module's. */
  private suspended?: Uint32Array;
  private level: number;
  private lastLook: { collections: number; work: bigint };

  constructor(
    private readonly heap: Heap,
    private readonly rule: Rule,
    private readonly start: Tree,
    readonly exponent: number,
  ) {
    this.level = start.level + 1;
    this.lastLook = { collections: heap.collections, work: 0n };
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
    const nodes = (this.suspended ?? this.frames()).filter((_, i) => i % FRAME_WORDS <= SLOTS);
    return Array.from(nodes, nodeAt);
  }

  /** The part of the work that is done, in generations. */
  pending(): bigint {
    return (this.workDone() << BigInt(this.exponent)) / this.workInAll();
  }

  /** The module's frames, from that of `level` up to the one above the root. */
  private frames(): Uint32Array {
    const { words, wasm } = this.heap;
    return words.subarray(wasm.frameAt(this.level) / 4, wasm.frameAt(this.start.level + 2) / 4);
  }

  /** The cursors, read as the digits of one number. */
  private workDone(): bigint {
    const frames = this.suspended ?? this.frames();
    let digits = 0n;
    for (let level = this.start.level; level >= this.level; level--) {
      digits = digits * BigInt(SLOTS) + BigInt(frames[(level - this.level) * FRAME_WORDS + CURSOR] / 4);
    }
    return digits * BigInt(SLOTS) ** BigInt(this.level - 1);
  }

  private workInAll(): bigint {
    return BigInt(SLOTS) ** BigInt(this.start.level);
  }

  private checkProgress(): void {
    const { collections } = this.heap;
    if (collections - this.lastLook.collections < HOPELESS.collections) return;
    const work = this.workDone();
    if (work < 2n * this.lastLook.work && work * HOPELESS.part < this.workInAll()) {
      throw this.heap.exhausted('The work of so long a leap');
    }
    this.lastLook = { collections, work };
  }
}
