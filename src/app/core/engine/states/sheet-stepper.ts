import type { Tree } from '../../pattern/forest';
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
  /** A working copy of the tree `from`, which is `ahead` generations past it. */
  copy?: { readonly runner: SheetRunner; from: Tree; ahead: bigint };
}

/** How many tiles may be loaded for each millisecond of a turn, and in all. */
const TILES = { perMs: 100, most: 2 ** 20 };

/** Steps cells of many states a generation at a time, with a byte for each. */
export class SheetStepper implements Stepper {
  constructor(
    private readonly shared: SharedSheets,
    private readonly surface: Surface,
    private readonly programAt: (generation: bigint) => KernelRule,
  ) {}

  work({ tree, generation, count, deadline, turnMs }: StepRequest): void {
    const { shared } = this;
    const program = this.programAt(generation);
    if (shared.copy?.from !== tree || shared.copy.ahead > count) {
      // Making a runner overwrites the sheets, even if it then fails.
      shared.copy = undefined;
      shared.copy = { runner: this.newRunner(tree, program.range, turnMs), from: tree, ahead: 0n };
    }
    const { copy } = shared;
    shared.sheets.programs.load(program);
    while (copy.ahead < count) {
      copy.ahead += copy.runner.step(count - copy.ahead, Number(copy.ahead & 1n));
      if (isPast(deadline)) break;
    }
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

  private newRunner(tree: Tree, range: number, turnMs: number): SheetRunner {
    const { sheets } = this.shared;
    if (isGrid(this.surface)) return new GridRunner(sheets, tree, this.surface, range);
    const inTime = Math.min(Math.max(1, turnMs) * TILES.perMs, TILES.most);
    return new TileRunner(sheets, tree, range, Math.max(inTime, sheets.heap.countNodes(tree.root)));
  }
}
