import type { Tree } from '../../pattern/forest';
import { OutOfMemory } from '../../refusal';
import type { Rule } from '../../rules/rule';
import type { Heap } from '../tree/heap';
import type { Stepper, StepRequest, StepResult } from '../tree/stepper';
import type { Tiles } from './tiles';

/** About how many tiles can be loaded in a millisecond, with time left to run them. */
const TILES_PER_MS = 1000;

/** Steps a plane of two states on the engine's one set of tiles, which it loads again if another universe has used them. */
export class TileStepper implements Stepper {
  constructor(
    private readonly heap: Heap,
    private readonly tiles: Tiles,
    private readonly rule: Rule,
  ) {}

  work({ tree, count, deadline, turnMs }: StepRequest): void {
    const { tiles, rule } = this;
    const canGoOn = tiles.comeFrom(tree, rule) && tiles.ahead <= count && !tiles.isFull;
    // A tree that repeats itself can stand for more tiles than there is time to list.
    const isLoaded =
      canGoOn || tiles.load(tree, rule, Math.max(this.heap.countNodes(tree.root), turnMs * TILES_PER_MS));
    if (isLoaded) tiles.run(Number(count), deadline);
    if (!isLoaded || tiles.isFull) throw new OutOfMemory('The pattern does not fit the tiles.');
  }

  completed(tree: Tree): bigint {
    return this.tiles.comeFrom(tree, this.rule) ? BigInt(this.tiles.ahead) : 0n;
  }

  takeResult(): StepResult {
    const isOneStep = this.tiles.ahead === 1 && !this.tiles.isFull;
    return { tree: this.tiles.save(), turnover: isOneStep ? this.tiles.turnover() : undefined };
  }
}
