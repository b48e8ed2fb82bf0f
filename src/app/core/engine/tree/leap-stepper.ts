import { EMPTY, MAX_LEVEL, type NodeId, type Tree } from '../../pattern/forest';
import { Refusal } from '../../refusal';
import type { Rule } from '../../rules/rule';
import { padded, trimmed } from './framing';
import type { Heap } from './heap';
import { Leap } from './leap';
import type { Stepper, StepRequest, StepResult } from './stepper';

export interface LeapSetting {
  readonly heap: Heap;
  /** What the heap runs from a generation on. */
  readonly ruleAt: (generation: bigint) => Rule;
  /** No tree is trimmed below this level. */
  readonly smallestLevel: number;
  /** How many levels of the heap's tree one cell takes. A generation is as many doublings of the heap's time. */
  readonly levelsPerCell: number;
}

/** A leap of 2^exponent generations, and the square that its result will fill. */
interface CurrentLeap {
  readonly leap: Leap;
  readonly exponent: number;
  readonly square: Tree;
  isLast: boolean;
  result: NodeId | null;
}

/**
 * HashLife. It splits a count into powers of two, and makes one leap for each. Short leaps go first, because each costs
 * as much as the tree is deep, and the tree is at its smallest then. After the tiles the longest goes first, since only a long leap can beat them.
 */
export class LeapStepper implements Stepper {
  private current?: CurrentLeap;

  constructor(private readonly setting: LeapSetting) {}

  work({ tree, generation, count, deadline, followsTiles }: StepRequest): void {
    if (this.current && lengthOf(this.current) > count) this.cancel();
    const exponent = exponentOf(followsTiles ? count : count & -count);
    const current = (this.current ??= this.start(tree, generation, exponent));
    current.isLast = lengthOf(current) === count;
    current.result = current.leap.work(deadline);
  }

  completed(): bigint {
    return this.current && this.current.result !== null ? lengthOf(this.current) : 0n;
  }

  takeResult(): StepResult {
    const { heap, smallestLevel } = this.setting;
    const { square, result, exponent, isLast } = this.current!;
    // A longer leap that follows would only put the empty borders back.
    const lowestLevel = Math.max(smallestLevel, isLast ? 0 : exponent);
    return { tree: heap.withRoom(() => trimmed(heap, { ...square, root: result ?? EMPTY }, lowestLevel)) };
  }

  pending(): bigint {
    if (this.current?.result !== null) return 0n;
    return this.current.leap.pending() >> BigInt(this.setting.levelsPerCell);
  }

  cancel(): void {
    this.current = undefined;
  }

  roots(): NodeId[] {
    if (!this.current) return [];
    const { leap, square, result } = this.current;
    return result === null ? [square.root, ...leap.roots()] : [result];
  }

  /** The square has an empty border as wide as the leap is long, so no cell can leave it. */
  private start(tree: Tree, generation: bigint, exponent: number): CurrentLeap {
    const { heap, ruleAt, smallestLevel, levelsPerCell } = this.setting;
    if (tree.level > MAX_LEVEL) throw new Refusal(`The cells lie too far apart: the limit is 2^${MAX_LEVEL} cells.`);
    return heap.withRoom(() => {
      const square = padded(heap, tree, Math.max(smallestLevel, tree.level, exponent + 1) + 1);
      const outer = padded(heap, square, square.level + 1);
      const start = { root: outer.root, level: outer.level + levelsPerCell };
      const leap = new Leap(heap, ruleAt(generation), start, exponent + levelsPerCell);
      return { leap, exponent, square, isLast: false, result: null };
    });
  }
}

function lengthOf({ exponent }: CurrentLeap): bigint {
  return 1n << BigInt(exponent);
}

/** That of the highest power of two in a count. */
function exponentOf(count: bigint): number {
  return count.toString(2).length - 1;
}
