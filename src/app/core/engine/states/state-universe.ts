import { PARCEL_LEVEL } from '../../../../../assembly/states/layout';
import type { Raster, Rect } from '../../geometry';
import { EMPTY, levelFor, MAX_LEVEL, type NodeId, type Tree } from '../../pattern/forest';
import { boundsOf, type Pattern } from '../../pattern/pattern';
import { renderStates, renderTree } from '../../pattern/render';
import { highestState, occupancyOf, patternOfStates, sameStates } from '../../pattern/states';
import { grownOver, treeBounds, treeCell } from '../../pattern/tree';
import { OutOfMemory, Refusal } from '../../refusal';
import { lacksState, type Rule } from '../../rules/rule';
import { fillsEmptiness, treeOf } from '../../rules/rule-tree';
import { fillsThePlane, isGrid, rectOfGrid, type Surface } from '../../rules/surface';
import { padded, trimmed } from '../plane/framing';
import { BYTES_PER_NODE, type Holder } from '../plane/heap';
import { Leap } from '../plane/leap';
import type { Form, Pacer } from '../plane/pacer';
import {
  checkAdvance,
  type Checkpoint,
  type EngineKind,
  isPast,
  matchesCellByCell,
  type Turnover,
  type Universe,
} from '../universe';
import { programsFor, type Program } from './program';
import { MAGNIFIED, magnified, type StateHeap } from './state-heap';
import { StateMemory } from './state-memory';

/** What a universe shares with its checkpoints. */
interface Setting {
  readonly memory: StateMemory;
  readonly rule: Rule;
  readonly surface: Surface;
  /** What runs from an even generation, and from an odd one. */
  readonly programs: readonly Program[];
}

/** Tiles take a generation at a time, so a longer way is left to the tree where that can leap. */
const MOST_ON_TILES = 1n << 30n;

/** Tiles that may be loaded, for each millisecond of their turn, and where nothing else can run the rule. */
const TILES = { perMs: 100, most: 2 ** 20 };

export const STATE_ENGINE: EngineKind<StateMemory> = {
  load: (options) => new StateMemory(options),
  create(memory, { rule, surface, generation, pattern }) {
    if (rule.kind === 'tree' && fillsEmptiness(treeOf(rule)) && !isGrid(surface))
      throw new Refusal(fillsThePlane(rule));
    const { x, y, width, height } = isGrid(surface) ? rectOfGrid(surface) : { ...pattern, width: 0n, height: 0n };
    const level = Math.max(PARCEL_LEVEL, levelFor(width), levelFor(height));
    const programs = programsFor(rule, surface);
    const universe = new StateUniverse({ memory, rule, surface, programs }, generation, { root: EMPTY, level, x, y });
    try {
      universe.paste(pattern);
      return universe;
    } catch (error) {
      universe.dispose();
      throw error;
    }
  },
};

/**
 * Cells of many states, on any surface. Between calls they are always a tree, which on a grid starts at the grid's
 * corner. Within `advance`, a grid and a wide neighborhood are stepped by a runner, and a rule tree on the plane leaps.
 * For other rules, leaps and tiles take turns.
 */
class StateUniverse implements Universe, Holder {
  readonly rule: Rule;
  readonly surface: Surface;
  private readonly heap: StateHeap;
  private readonly pacer: Pacer;
  private unfinished?: { readonly leap: Leap; readonly square: Tree; readonly length: bigint };
  /** The generation before, if the last step was of one. */
  private previous?: Tree;
  private known: { population?: bigint; bounds?: Rect | null } = {};

  constructor(
    private readonly setting: Setting,
    public generation: bigint,
    private tree: Tree,
    leader?: Form,
  ) {
    ({ rule: this.rule, surface: this.surface } = setting);
    this.pacer = setting.memory.newPacer(leader);
    this.heap = setting.memory.heap;
    this.heap.holders.add(this);
  }

  advance(count: bigint, deadline?: number): boolean {
    checkAdvance(this.generation, count);
    const { kind } = this.rule;
    const target = this.generation + count;
    try {
      while (this.generation < target) {
        const left = target - this.generation;
        if (isGrid(this.surface) || kind === 'range') this.run(left, deadline, TILES.most, true);
        else if (kind === 'tree' || kind === 'history' || left > MOST_ON_TILES) this.leap(left, deadline);
        else this.takeTurn(left, deadline ?? Infinity);
        if (isPast(deadline)) break;
      }
    } catch (error) {
      this.unfinished = undefined;
      throw error;
    }
    return this.generation === target;
  }

  pending(): bigint {
    return (this.unfinished?.leap.pending() ?? 0n) >> BigInt(MAGNIFIED);
  }

  population(): bigint {
    return (this.known.population ??= this.heap.countNewIn(this.tree));
  }

  turnover(): Turnover | null {
    const { heap, tree, previous } = this;
    if (!previous) return null;
    const births = heap.countNewIn(
      tree,
      heap.withRoom(() => heap.inSquareOf(tree, previous)),
    );
    return { births, deaths: heap.countNewIn(previous) + births - this.population() };
  }

  bounds(): Rect | null {
    return (this.known.bounds ??= treeBounds(occupancyOf(this.heap.stateForest()), this.tree));
  }

  isAlive(x: bigint, y: bigint): boolean {
    return treeCell(occupancyOf(this.heap.stateForest()), this.tree, x, y);
  }

  render(raster: Raster): Uint8Array<ArrayBuffer> {
    const { heap, tree } = this;
    if (this.rule.states > 2) return renderStates(heap.stateForest(), tree, raster);
    return renderTree(occupancyOf(heap.stateForest()), tree, raster, (node, level) => heap.cellsIn(node, level));
  }

  extract(rect?: Rect): Pattern {
    const { heap, tree } = this;
    const wanted = rect ? heap.withRoom(() => heap.part(tree, 'inside', rect)) : tree;
    return patternOfStates(heap.stateForest(), wanted, sameStates(this.rule.states));
  }

  paste(pattern: Pattern): void {
    const { heap, tree, rule, surface } = this;
    const [bounds, highest] = [boundsOf(pattern), highestState(pattern)];
    if (highest >= rule.states) throw new Refusal(lacksState(rule, highest));
    this.edit(() => {
      if (isGrid(surface)) return heap.part(heap.overlaid(tree, pattern, false), 'inside', rectOfGrid(surface));
      return bounds ? heap.overlaid(grownOver(heap, tree, bounds), pattern, false) : tree;
    });
  }

  erase(pattern: Pattern): void {
    this.edit(() => this.heap.overlaid(this.tree, pattern, true));
  }

  clear(rect: Rect): void {
    this.edit(() => this.heap.part(this.tree, 'outside', rect));
  }

  checkpoint(): Checkpoint {
    return new StateCheckpoint(this.setting, this.generation, this.tree, this.pacer.leader);
  }

  matches(checkpoint: Checkpoint): boolean {
    const { heap, tree } = this;
    if (!(checkpoint instanceof StateCheckpoint) || checkpoint.setting.memory.heap !== heap) {
      return matchesCellByCell(this, checkpoint);
    }
    return heap.withRoom(() => heap.sameCells(tree, checkpoint.tree));
  }

  dispose(): void {
    this.heap.holders.delete(this);
  }

  roots(): NodeId[] {
    const { tree, previous, unfinished } = this;
    return [tree.root, previous?.root ?? EMPTY, unfinished?.square.root ?? EMPTY, ...(unfinished?.leap.roots() ?? [])];
  }

  private get program(): Program {
    return this.setting.programs[Number(this.generation & 1n)];
  }

  private takeTurn(count: bigint, deadline: number): void {
    const { pacer } = this;
    const { form, ms } = pacer.turn(Number(count), () => this.heap.countNodes(this.tree.root));
    const [started, before] = [performance.now(), this.generation + this.pending()];
    const until = Math.min(deadline, started + ms);
    if (form === 'tree') {
      this.leap(count, until);
      return pacer.record(Math.max(0, Number(this.generation + this.pending() - before)), performance.now() - started);
    }
    try {
      // Landing drops the tree's leap, which tiles on trial have not earned.
      const gained = this.run(count, until, Math.max(1, ms) * TILES.perMs, pacer.leader === 'tiles');
      pacer.record(Number(gained), performance.now() - started);
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      pacer.forfeit();
    }
  }

  /** Says how many generations the runner gained. Unless it `leads`, it lands only on arriving. */
  private run(count: bigint, deadline: number | undefined, mostTiles: number, leads: boolean): bigint {
    const { heap, tree } = this;
    const { memory } = this.setting;
    const run =
      memory.runUnderWay(tree, count) ??
      memory.newRun(tree, this.surface, this.rule.range, Math.max(mostTiles, heap.countNodes(tree.root)));
    const before = run.ahead;
    try {
      run.advance(this.program, count, deadline);
      return run.ahead - before;
    } finally {
      const { ahead } = run;
      if (ahead === count || (leads && ahead > this.pending())) this.become(run.land(), ahead);
    }
  }

  /** Makes one leap, or as much of it as there is time for. Short leaps go first, while the tree is at its smallest. */
  private leap(count: bigint, deadline: number | undefined): void {
    const { heap } = this;
    if (this.unfinished && this.unfinished.length > count) this.unfinished = undefined;
    const { leap, square, length } = (this.unfinished ??= this.startLeap(count & -count));
    const root = leap.work(deadline);
    if (root === null) return;
    this.become({ ...square, root }, length);
    this.tree = heap.withRoom(() => trimmed(heap, this.tree, PARCEL_LEVEL));
  }

  /** The square has a border as wide as the leap is long, so nothing can leave it. */
  private startLeap(length: bigint): { leap: Leap; square: Tree; length: bigint } {
    const { heap, tree } = this;
    if (tree.level > MAX_LEVEL) throw new Refusal(`The cells lie too far apart: the limit is 2^${MAX_LEVEL} cells.`);
    const exponent = length.toString(2).length - 1;
    return heap.withRoom(() => {
      const square = padded(heap, tree, Math.max(tree.level, exponent + 1) + 1);
      const start = magnified(padded(heap, square, square.level + 1));
      return { square, length, leap: new Leap(heap, this.program, start, exponent + MAGNIFIED) };
    });
  }

  private edit(change: () => Tree): void {
    this.unfinished = undefined;
    this.become(this.heap.withRoom(change), 0n);
  }

  private become(tree: Tree, generations: bigint): void {
    this.previous = generations === 1n ? this.tree : undefined;
    this.generation += generations;
    this.tree = tree;
    this.unfinished = undefined;
    this.known = {};
  }
}

/** A root that the collector keeps. */
class StateCheckpoint implements Checkpoint, Holder {
  private knownBytes?: number;

  constructor(
    readonly setting: Setting,
    readonly generation: bigint,
    public tree: Tree,
    private readonly leader?: Form,
  ) {
    setting.memory.heap.holders.add(this);
  }

  get bytes(): number {
    return (this.knownBytes ??= this.setting.memory.heap.countNodes(this.tree.root) * BYTES_PER_NODE);
  }

  open(): Universe {
    return new StateUniverse(this.setting, this.generation, this.tree, this.leader);
  }

  roots(): NodeId[] {
    return [this.tree.root];
  }

  release(): void {
    this.setting.memory.heap.holders.delete(this);
    this.tree = { ...this.tree, root: EMPTY };
  }
}
