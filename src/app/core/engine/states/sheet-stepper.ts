import type { Tree } from '../../pattern/forest';
import type { Rule } from '../../rules/rule';
import { isGrid, type Surface } from '../../rules/surface';
import type { Stepper, StepRequest, StepResult } from '../tree/stepper';
import { isPast } from '../universe';
import { GridRunner } from './grid-runner';
import type { KernelRule } from './kernel-rule';
import type { SheetRunner, Sheets } from './sheets';
import { TileRunner } from './tile-runner';

/** An engine's sheets, which hold the cells of one universe at a time. */
export interface SharedSheets {
  readonly sheets: Sheets;
  copy?: WorkingCopy;
}

/** The cells of the tree `from`, `ahead` generations past it. */
interface WorkingCopy {
  readonly runner: SheetRunner;
  readonly program: KernelRule;
  from: Tree;
  ahead: bigint;
  /** Which of the program's two tables is next. */
  phase: number;
  /** The rest of a generation that a deadline has interrupted. */
  unfinished?: Iterator<void>;
}

/** How many tiles may be loaded for each millisecond of a turn, and in all. */
const TILES = { perMs: 100, most: 2 ** 20 };

/** Steps cells of many states a generation at a time, with a byte for each. */
export class SheetStepper implements Stepper {
  /** The time that calls have taken since one of them completed a generation. */
  private unfinishedMs = 0;

  constructor(
    private readonly shared: SharedSheets,
    private readonly surface: Surface,
    private readonly programAt: (generation: bigint) => KernelRule,
  ) {}

  work({ tree, generation, count, deadline, turnMs }: StepRequest): void {
    const { shared } = this;
    const started = performance.now();
    if (shared.copy?.from !== tree || shared.copy.ahead > count) {
      // Two universes that take turns on the sheets undo each other's unfinished generations. Working for as long as
      // was lost makes sure that each gets on.
      deadline = Math.max(deadline, started + this.unfinishedMs);
      const program = this.programAt(generation);
      // Making a runner overwrites the sheets, even if it then fails.
      shared.copy = undefined;
      shared.copy = { runner: this.newRunner(tree, program, turnMs), program, from: tree, ahead: 0n, phase: 0 };
    }
    const { copy } = shared;
    shared.sheets.programs.load(copy.program);
    while (copy.ahead < count) {
      workOn(copy, count - copy.ahead);
      if (isPast(deadline)) break;
    }
    this.unfinishedMs = copy.ahead > 0n ? 0 : this.unfinishedMs + performance.now() - started;
  }

  completed(tree: Tree): bigint {
    const { copy } = this.shared;
    return copy?.from === tree ? copy.ahead : 0n;
  }

  takeResult(): StepResult {
    const { heap } = this.shared.sheets;
    const copy = this.shared.copy!;
    heap.tidyFor(copy.runner.area >> 3);
    copy.from = heap.withRoom(() => copy.runner.save());
    copy.ahead = 0n;
    return { tree: copy.from };
  }

  cancel(): void {
    this.unfinishedMs = 0;
  }

  private newRunner(tree: Tree, rule: Rule, turnMs: number): SheetRunner {
    const { sheets } = this.shared;
    if (isGrid(this.surface)) return new GridRunner(sheets, tree, this.surface, rule);
    const inTime = Math.min(Math.max(1, turnMs) * TILES.perMs, TILES.most);
    return new TileRunner(sheets, tree, rule, Math.max(inTime, sheets.heap.countNodes(tree.root)));
  }
}

/** Skips whole periods, or else does a part of the next generation. */
function workOn(copy: WorkingCopy, left: bigint): void {
  const { period } = copy.runner;
  if (period && left >= period) {
    copy.ahead += left - (left % period);
    return;
  }
  const generation = copy.unfinished ?? copy.runner.step(copy.phase);
  // A generator that has thrown says that it is done, so it must not be kept.
  copy.unfinished = undefined;
  if (generation.next().done) {
    copy.ahead++;
    copy.phase ^= 1;
  } else {
    copy.unfinished = generation;
  }
}
