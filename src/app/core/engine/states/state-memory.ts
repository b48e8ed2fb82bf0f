import type { Tree } from '../../pattern/forest';
import { isGrid, type Surface } from '../../rules/surface';
import { MeasuringPacer, type PacerFactory } from '../plane/pacer';
import { type EngineOptions, isPast } from '../universe';
import { GridRunner } from './grid-runner';
import type { Program } from './program';
import { type Runner, Sheets } from './sheets';
import { StateHeap } from './state-heap';
import { TILE_SHARE, TileRunner } from './tile-runner';

/** With the room that it keeps for a rule, the heap then stays within WebAssembly's 4 GB. */
const MOST_BYTES = 2 ** 32;

/** A runner, which has gone some generations on from a tree. */
export class Run {
  ahead = 0n;

  constructor(
    private readonly sheets: Sheets,
    private readonly runner: Runner,
    public from: Tree,
  ) {}

  /** Goes on until it is `count` ahead, or the deadline has passed. The program is the one for the tree's generation. */
  advance(program: Program, count: bigint, deadline: number | undefined): void {
    this.sheets.programs.load(program);
    while (this.ahead < count) {
      this.ahead += this.runner.step(count - this.ahead, Number(this.ahead & 1n));
      if (isPast(deadline)) break;
    }
  }

  /** The tree of where it has got to, from which it now counts. */
  land(): Tree {
    const { heap } = this.sheets;
    heap.tidyFor(this.runner.area >> 3);
    this.from = heap.withRoom(() => this.runner.save());
    this.ahead = 0n;
    return this.from;
  }
}

/** What all many-state universes of an engine share. */
export class StateMemory {
  readonly heap: StateHeap;
  readonly newPacer: PacerFactory;
  private readonly sheets: Sheets;
  private latest?: Run;

  constructor({ capBytes, newPacer }: EngineOptions) {
    this.heap = new StateHeap(Math.min(capBytes, MOST_BYTES), 1 - TILE_SHARE);
    this.sheets = new Sheets(this.heap, capBytes);
    this.newPacer = newPacer ?? ((leader) => new MeasuringPacer(leader));
  }

  get bytes(): number {
    return this.heap.bytes + this.sheets.buffer.byteLength;
  }

  /** The latest run, if it set out from this very tree and has not gone past `count`. */
  runUnderWay(tree: Tree, count: bigint): Run | undefined {
    return this.latest?.from === tree && this.latest.ahead <= count ? this.latest : undefined;
  }

  /** It ends the run before it. */
  newRun(tree: Tree, surface: Surface, range: number, mostTiles: number): Run {
    const { sheets } = this;
    this.latest = undefined;
    const runner = isGrid(surface)
      ? new GridRunner(sheets, tree, surface, range)
      : new TileRunner(sheets, tree, range, mostTiles);
    return (this.latest = new Run(sheets, runner, tree));
  }
}
