import type { Raster, Rect } from '../../geometry';
import { EMPTY, type NodeId, type Tree } from '../../pattern/forest';
import type { Pattern } from '../../pattern/pattern';
import { OutOfMemory } from '../../refusal';
import type { Rule } from '../../rules/rule';
import type { Surface } from '../../rules/surface';
import { checkAdvance, type Checkpoint, isPast, matchesCellByCell, type Turnover, type Universe } from '../universe';
import type { CellCodec } from './cell-codec';
import { BYTES_PER_NODE, type Holder } from './heap';
import type { Pacer, PacerFactory, PatternSize } from './pacer';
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
  private followsTiles = false;
  private known: { population?: bigint; bounds?: Rect | null; turnover?: Turnover; size?: PatternSize } = {};

  constructor(
    private readonly setting: TreeSetting,
    public generation: bigint,
    private tree: Tree,
  ) {
    this.rule = setting.rule;
    this.surface = setting.surface;
    this.cells = setting.cells;
    this.steppers = setting.newSteppers();
    this.pacer = setting.newPacer();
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
    return new TreeCheckpoint(this.setting, this.generation, this.tree);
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
    else this.workAlone((tree ?? tiles)!, count, deadline);
  }

  private workAlone(stepper: Stepper, count: bigint, deadline: number): void {
    try {
      stepper.work(this.request(count, deadline, Infinity));
    } finally {
      if (stepper.completed(this.tree) <= count) this.adopt(stepper);
    }
  }

  /** Lets the stepper that the pacer chooses work, and tells the pacer how far it got. */
  private takeTurn(count: bigint, deadline: number): void {
    const { pacer, generation } = this;
    const { tree, tiles } = this.steppers as Required<Steppers>;
    const aheadOf = (stepper: Stepper): bigint =>
      stepper.completed(this.tree) > count ? 0n : stepper.completed(this.tree);
    const tilesAhead = aheadOf(tiles);
    const { form, ms, adoptsTiles } = pacer.turn({
      generation,
      count: Number(count),
      tilesAhead: Number(tilesAhead),
      leapt: Number(this.pending()),
      size: () => this.size(),
    });
    if (form === 'tree' && adoptsTiles && tilesAhead > 0n) return this.adopt(tiles);

    const started = performance.now();
    const request = this.request(count, Math.min(deadline, started + ms), ms);
    if (form === 'tree') {
      tree.work(request);
      if (aheadOf(tree) > 0n) this.adopt(aheadOf(tree) >= tilesAhead ? tree : tiles);
      pacer.record(Number(this.generation - generation), performance.now() - started);
    } else if (this.fitsTiles(request, adoptsTiles)) {
      const reached = aheadOf(tiles);
      // At a deadline, the caller is shown the tiles' progress unless that would discard a leap.
      const isLeaping = tree.roots!().length > 0;
      if (reached === count || (isPast(deadline) && (adoptsTiles || !isLeaping))) this.adopt(tiles);
      pacer.record(Math.max(0, Number(reached - tilesAhead)), performance.now() - started);
    } else {
      pacer.forfeit();
    }
  }

  /** Lets the tiles work, and says whether they could hold the cells. If not, what they did until then may be kept. */
  private fitsTiles(request: StepRequest, keepsProgress: boolean): boolean {
    const tiles = this.steppers.tiles!;
    try {
      tiles.work(request);
      return true;
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      if (keepsProgress && tiles.completed(this.tree) <= request.count) this.adopt(tiles);
      return false;
    }
  }

  private request(count: bigint, deadline: number, turnMs: number): StepRequest {
    return { tree: this.tree, generation: this.generation, count, deadline, turnMs, followsTiles: this.followsTiles };
  }

  private size(): PatternSize {
    const { heap, tileLevel } = this.cells;
    const { root, level } = this.tree;
    if (this.known.size) return this.known.size;
    const nodes = heap.countNodes(root);
    const tiles = heap.countSquares(root, level - tileLevel, nodes);
    return (this.known.size = { nodes, tiles, population: () => Number(this.population()) });
  }

  /** Moves on by the generations that a stepper has completed, if there are any. That discards an unfinished leap. */
  private adopt(stepper: Stepper): void {
    const generations = stepper.completed(this.tree);
    if (generations === 0n) return;
    this.followsTiles = stepper === this.steppers.tiles;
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
  ) {
    setting.cells.heap.holders.add(this);
  }

  /** All of its nodes, shared or not. They are counted only if someone asks. */
  get bytes(): number {
    return (this.knownBytes ??= this.setting.cells.heap.countNodes(this.tree.root) * BYTES_PER_NODE);
  }

  open(): Universe {
    return new TreeUniverse(this.setting, this.generation, this.tree);
  }

  roots(): NodeId[] {
    return [this.tree.root];
  }

  release(): void {
    this.setting.cells.heap.holders.delete(this);
    this.tree = { ...this.tree, root: EMPTY };
  }
}
