import type { Raster, Rect } from '../../geometry';
import { EMPTY, type NodeId, type Tree } from '../../pattern/forest';
import type { Pattern } from '../../pattern/pattern';
import { OutOfMemory } from '../../refusal';
import type { Rule } from '../../rules/rule';
import type { Surface } from '../../rules/surface';
import { checkAdvance, type Checkpoint, isPast, matchesCellByCell, type Turnover, type Universe } from '../universe';
import type { CellCodec } from './cell-codec';
import { BYTES_PER_NODE, type Holder } from './heap';
import type { Form, Pacer, PacerFactory } from './pacer';
import type { Stepper, StepRequest, Steppers } from './stepper';

/** What a universe shares with its checkpoints, and with the universes that are opened from those. */
export interface TreeSetting {
  readonly rule: Rule;
  readonly surface: Surface;
  readonly cells: CellCodec;
  readonly newSteppers: () => Steppers;
  readonly newPacer: PacerFactory;
}

/** Tiles compute every generation, so a longer count is left to HashLife where that can run. */
const MOST_ON_TILES = 1n << 30n;

/** A leap starts at a pattern's corner, where there are few cells. A short trial therefore overstates its progress this much. */
const TRIAL_OVERSTATEMENT = 3n;

/**
 * A universe whose cells are a tree in a heap between calls. Within `advance`, its steppers compute later generations,
 * and it adopts the result of whichever gets furthest.
 */
export class TreeUniverse implements Universe, Holder {
  readonly rule: Rule;
  readonly surface: Surface;
  private readonly cells: CellCodec;
  private readonly steppers: Steppers;
  private readonly pacer: Pacer;
  /** The generation before, if the last step was of one generation and its turnover is not yet known. */
  private previous?: Tree;
  private known: { population?: bigint; bounds?: Rect | null; turnover?: Turnover } = {};

  constructor(
    private readonly setting: TreeSetting,
    public generation: bigint,
    private tree: Tree,
    leader?: Form,
  ) {
    this.rule = setting.rule;
    this.surface = setting.surface;
    this.cells = setting.cells;
    this.steppers = setting.newSteppers();
    this.pacer = setting.newPacer(leader);
    this.cells.heap.holders.add(this);
  }

  advance(count: bigint, deadline = Infinity): boolean {
    checkAdvance(this.generation, count);
    const target = this.generation + count;
    try {
      while (this.generation < target) {
        this.stepToward(target - this.generation, deadline);
        if (isPast(deadline)) break;
      }
    } catch (error) {
      this.cancelWork();
      throw error;
    }
    return this.generation === target;
  }

  pending(): bigint {
    return this.steppers.tree?.pending?.() ?? 0n;
  }

  population(): bigint {
    return (this.known.population ??= this.cells.count(this.tree));
  }

  turnover(): Turnover | null {
    const { cells, tree, previous } = this;
    if (!previous) return this.known.turnover ?? null;
    const births = cells.count(tree, previous);
    return { births, deaths: cells.count(previous) + births - this.population() };
  }

  bounds(): Rect | null {
    return (this.known.bounds ??= this.cells.bounds(this.tree));
  }

  isAlive(x: bigint, y: bigint): boolean {
    return this.cells.isAlive(this.tree, x, y);
  }

  render(raster: Raster): Uint8Array<ArrayBuffer> {
    return this.cells.render(this.tree, raster);
  }

  extract(rect?: Rect): Pattern {
    return this.cells.extract(this.tree, rect);
  }

  paste(pattern: Pattern): void {
    this.edit(() => this.cells.pasted(this.tree, pattern));
  }

  erase(pattern: Pattern): void {
    this.edit(() => this.cells.erased(this.tree, pattern));
  }

  clear(rect: Rect): void {
    this.edit(() => this.cells.cleared(this.tree, rect));
  }

  checkpoint(): Checkpoint {
    return new TreeCheckpoint(this.setting, this.generation, this.tree, this.pacer.leader);
  }

  matches(checkpoint: Checkpoint): boolean {
    const sharesHeap = checkpoint instanceof TreeCheckpoint && checkpoint.setting.cells.heap === this.cells.heap;
    return sharesHeap ? this.cells.sameCells(this.tree, checkpoint.tree) : matchesCellByCell(this, checkpoint);
  }

  dispose(): void {
    this.cells.heap.holders.delete(this);
  }

  roots(): NodeId[] {
    const ofSteppers = Object.values(this.steppers).flatMap((stepper) => stepper.roots?.() ?? []);
    return [this.tree.root, this.previous?.root ?? EMPTY, ...ofSteppers];
  }

  private stepToward(count: bigint, deadline: number): void {
    const { tree, tiles } = this.steppers;
    if (tree && tiles && count <= MOST_ON_TILES) this.takeTurn(count, deadline);
    else this.work((tree ?? tiles)!, { count, deadline, turnMs: Infinity }, true);
  }

  /** Lets the stepper that the pacer chooses work, and tells the pacer how fast it was. */
  private takeTurn(count: bigint, deadline: number): void {
    const { pacer } = this;
    const countNodes = (): number => this.cells.heap.countNodes(this.tree.root);
    const { form, ms } = pacer.turn(Number(count), countNodes, Number(this.pending()));
    const stepper = this.steppers[form]!;
    const overstatement = pacer.leader === 'tiles' ? TRIAL_OVERSTATEMENT : 1n;
    const progress = (): bigint =>
      this.generation + stepper.completed(this.tree) + (stepper.pending?.() ?? 0n) / overstatement;

    const before = progress();
    const started = performance.now();
    try {
      const request = { count, deadline: Math.min(deadline, started + ms), turnMs: ms };
      this.work(stepper, request, form === 'tree' || pacer.leader === 'tiles');
      pacer.record(Math.max(0, Number(progress() - before)), performance.now() - started);
    } catch (error) {
      if (form === 'tree' || !(error instanceof OutOfMemory)) throw error;
      pacer.forfeit();
    }
  }

  /**
   * Adopting a result discards HashLife's unfinished leap. So one that falls short of the count is adopted only if it is
   * further along than that leap, and its stepper is not merely on trial.
   */
  private work(stepper: Stepper, request: Omit<StepRequest, 'tree' | 'generation'>, mayFallShort: boolean): void {
    try {
      stepper.work({ ...request, tree: this.tree, generation: this.generation });
    } finally {
      const completed = stepper.completed(this.tree);
      const isFurthest = mayFallShort && completed < request.count && completed > this.pending();
      if (completed === request.count || isFurthest) this.adopt(stepper, completed);
    }
  }

  private adopt(stepper: Stepper, generations: bigint): void {
    const { tree, turnover } = stepper.takeResult();
    const previous = generations === 1n && !turnover ? this.tree : undefined;
    this.replaceTree(tree);
    this.generation += generations;
    this.previous = previous;
    this.known.turnover = turnover;
  }

  private edit(change: () => Tree): void {
    this.cancelWork();
    this.replaceTree(this.cells.heap.withRoom(change));
  }

  private replaceTree(tree: Tree): void {
    this.cancelWork();
    this.tree = tree;
    this.previous = undefined;
    this.known = {};
  }

  private cancelWork(): void {
    for (const stepper of Object.values(this.steppers)) stepper.cancel?.();
  }
}

/** A root that the collector keeps. */
class TreeCheckpoint implements Checkpoint, Holder {
  private knownBytes?: number;

  constructor(
    readonly setting: TreeSetting,
    readonly generation: bigint,
    public tree: Tree,
    private readonly leader?: Form,
  ) {
    setting.cells.heap.holders.add(this);
  }

  /** All of its nodes, shared or not. They are counted only if someone asks. */
  get bytes(): number {
    return (this.knownBytes ??= this.setting.cells.heap.countNodes(this.tree.root) * BYTES_PER_NODE);
  }

  open(): Universe {
    return new TreeUniverse(this.setting, this.generation, this.tree, this.leader);
  }

  roots(): NodeId[] {
    return [this.tree.root];
  }

  release(): void {
    this.setting.cells.heap.holders.delete(this);
    this.tree = { ...this.tree, root: EMPTY };
  }
}
