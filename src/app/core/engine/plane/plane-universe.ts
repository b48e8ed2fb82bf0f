import type { Raster, Rect } from '../../geometry';
import { EMPTY, MAX_LEVEL, type NodeId, type Tree } from '../../pattern/forest';
import { type Pattern, patternFromTree } from '../../pattern/pattern';
import { renderTree } from '../../pattern/render';
import {
  sameCells,
  treeBounds,
  treeCell,
  treeDifference,
  treeInside,
  treeOutside,
  treeUnion,
} from '../../pattern/tree';
import { Refusal } from '../../refusal';
import type { Rule } from '../../rules/rule';
import { PLANE } from '../../rules/surface';
import {
  checkAdvance,
  type Checkpoint,
  type EngineKind,
  isPast,
  matchesCellByCell,
  type Turnover,
  type Universe,
} from '../universe';
import { countOnlyIn } from './counting';
import { padded, SMALLEST_LEVEL, trimmed } from './framing';
import { BYTES_PER_NODE, type Heap, type Holder } from './heap';
import { Leap } from './leap';
import type { Form, Pacer } from './pacer';
import { PlaneMemory } from './plane-memory';

/** One square in two generations. */
interface Change {
  readonly before: Tree;
  readonly after: NodeId;
}

/** Tiles take a generation at a time, so a longer way is left to the tree. */
const MOST_ON_TILES = 1n << 30n;
/** About how many tiles can be loaded in a millisecond, with time left to run them. */
const TILES_PER_MS = 1000;
/** A leap starts at the thin corner of a pattern, so on trial it is only a third as far as it seems. */
const TRIAL_DISCOUNT = 3n;

export const PLANE_ENGINE: EngineKind<PlaneMemory> = {
  load: (options) => new PlaneMemory(options),
  create(memory, { rule, generation, pattern }) {
    const { heap, tiles } = memory;
    const tree = heap.withRoom(() => heap.treeOf(pattern));
    heap.useRule(rule);
    tiles.useRule(rule);
    return new PlaneUniverse(memory, rule, generation, tree);
  },
};

/**
 * The infinite plane. Between calls it is always a tree in HashLife's heap. Within `advance`, the tree's leaps and the
 * tiles take turns, and each keeps its unfinished work until the other lands further on.
 */
class PlaneUniverse implements Universe, Holder {
  readonly surface = PLANE;
  private readonly heap: Heap;
  private readonly pacer: Pacer;
  /** The leap under way, and the square that it will fill. */
  private unfinished?: { readonly leap: Leap; readonly square: Tree };
  private lastStep?: Change;
  private knownTurnover?: Turnover;
  private knownPopulation?: bigint;
  private knownBounds?: Rect | null;

  constructor(
    private readonly memory: PlaneMemory,
    readonly rule: Rule,
    public generation: bigint,
    private tree: Tree,
    leader?: Form,
  ) {
    this.pacer = memory.newPacer(leader);
    this.heap = memory.heap;
    this.heap.holders.add(this);
  }

  advance(count: bigint, deadline?: number): boolean {
    checkAdvance(this.generation, count);
    const target = this.generation + count;
    try {
      while (this.generation < target) {
        if (target - this.generation > MOST_ON_TILES) this.leapToward(target, deadline);
        else this.takeTurn(target, deadline ?? Infinity);
        if (isPast(deadline)) break;
      }
    } catch (error) {
      this.unfinished = undefined;
      throw error;
    }
    return this.generation === target;
  }

  pending(): bigint {
    return this.unfinished?.leap.pending() ?? 0n;
  }

  population(): bigint {
    return (this.knownPopulation ??= countOnlyIn(this.heap, this.tree.root, EMPTY, this.tree.level));
  }

  turnover(): Turnover | null {
    if (!this.lastStep) return this.knownTurnover ?? null;
    const { before, after } = this.lastStep;
    const births = countOnlyIn(this.heap, after, before.root, before.level);
    const populationBefore = countOnlyIn(this.heap, before.root, EMPTY, before.level);
    return { births, deaths: populationBefore + births - this.population() };
  }

  bounds(): Rect | null {
    if (this.knownBounds === undefined) this.knownBounds = treeBounds(this.heap, this.tree);
    return this.knownBounds;
  }

  isAlive(x: bigint, y: bigint): boolean {
    return treeCell(this.heap, this.tree, x, y);
  }

  render(raster: Raster): Uint8Array<ArrayBuffer> {
    return renderTree(this.heap, this.tree, raster, (node, level) => this.heap.population(node, level));
  }

  extract(rect?: Rect): Pattern {
    const { heap, tree } = this;
    return patternFromTree(heap, rect ? heap.withRoom(() => treeInside(heap, tree, rect)) : tree);
  }

  paste(pattern: Pattern): void {
    this.edit((heap, tree) => treeUnion(heap, tree, heap.treeOf(pattern)));
  }

  erase(pattern: Pattern): void {
    this.edit((heap, tree) => treeDifference(heap, tree, heap.treeOf(pattern)));
  }

  clear(rect: Rect): void {
    this.edit((heap, tree) => treeOutside(heap, tree, rect));
  }

  checkpoint(): Checkpoint {
    return new PlaneCheckpoint(this.memory, this.rule, this.generation, this.tree, this.pacer.leader);
  }

  matches(checkpoint: Checkpoint): boolean {
    const { heap, tree } = this;
    if (!(checkpoint instanceof PlaneCheckpoint) || checkpoint.memory !== this.memory)
      return matchesCellByCell(this, checkpoint);
    const other = checkpoint.tree;
    const [mine, theirs] = [heap.population(tree.root, tree.level), heap.population(other.root, other.level)];
    if (mine !== theirs && Number.isSafeInteger(mine)) return false;
    return heap.withRoom(() => sameCells(heap, tree, other));
  }

  dispose(): void {
    this.heap.holders.delete(this);
  }

  roots(): NodeId[] {
    const { tree, lastStep, unfinished } = this;
    const compared = lastStep ? [lastStep.before.root, lastStep.after] : [];
    return [tree.root, ...compared, ...(unfinished ? [unfinished.square.root, ...unfinished.leap.roots()] : [])];
  }

  private takeTurn(target: bigint, deadline: number): void {
    const { pacer } = this;
    const count = Number(target - this.generation);
    const { form, ms } = pacer.turn(count, () => this.heap.countNodes(this.tree.root), Number(this.pending()));
    const started = performance.now();
    const until = Math.min(deadline, started + ms);
    const gained = form === 'tiles' ? this.runTiles(count, ms, until) : this.runTree(target, until);
    if (gained === null) pacer.forfeit();
    else pacer.record(gained, performance.now() - started);
  }

  /** Says how many generations the tiles gained, or null if they cannot go on. */
  private runTiles(count: number, ms: number, deadline: number): number | null {
    const { heap, tiles } = this.memory;
    const { tree, rule } = this;
    // A tree that repeats itself can stand for more tiles than there is time to list.
    const mostTiles = (): number => Math.max(heap.countNodes(tree.root), ms * TILES_PER_MS);
    if (!tiles.follow(tree, rule, count) && !tiles.load(tree, rule, mostTiles())) return null;
    const before = tiles.ahead;
    tiles.run(count, deadline);
    const { ahead } = tiles;
    // Landing drops the tree's leap, which tiles on trial have not earned.
    if (ahead === count || (this.pacer.leader === 'tiles' && ahead > this.pending())) {
      this.become(tiles.save());
      this.generation += BigInt(ahead);
      if (count === 1) this.knownTurnover = tiles.turnover();
    }
    return tiles.isFull ? null : ahead - before;
  }

  /** Says how many generations the tree gained, those of an unfinished leap included. */
  private runTree(target: bigint, deadline: number): number {
    const discount = this.pacer.leader === 'tiles' ? TRIAL_DISCOUNT : 1n;
    const before = this.generation + this.pending() / discount;
    this.leapToward(target, deadline);
    return Math.max(0, Number(this.generation + this.pending() / discount - before));
  }

  /**
   * Makes one leap, or as much of it as there is time for. Short leaps go first: the tree is at its smallest then, and
   * each is as costly as the tree is deep.
   */
  private leapToward(target: bigint, deadline: number | undefined): void {
    const { heap } = this;
    const remaining = target - this.generation;
    if (this.unfinished && 1n << BigInt(this.unfinished.leap.exponent) > remaining) this.unfinished = undefined;
    const { leap, square } = (this.unfinished ??= this.startLeap(exponentOfLowestBit(remaining)));
    const after = leap.work(deadline);
    if (after === null) return;
    this.generation += 1n << BigInt(leap.exponent);
    this.become({ ...square, root: after }, leap.exponent === 0 ? { before: square, after } : undefined);
    // A longer leap that follows would only put the borders back.
    const lowestLevel = Math.max(SMALLEST_LEVEL, this.generation < target ? leap.exponent : 0);
    this.tree = heap.withRoom(() => trimmed(heap, this.tree, lowestLevel));
  }

  /** The square has a border as wide as the leap is long, so nothing can leave it. */
  private startLeap(exponent: number): { leap: Leap; square: Tree } {
    const { heap, tree } = this;
    if (tree.level > MAX_LEVEL) throw new Refusal(`The cells lie too far apart: the limit is 2^${MAX_LEVEL} cells.`);
    return heap.withRoom(() => {
      const square = padded(heap, tree, Math.max(SMALLEST_LEVEL, tree.level, exponent + 1) + 1);
      return { square, leap: new Leap(heap, this.rule, padded(heap, square, square.level + 1), exponent) };
    });
  }

  private edit(change: (heap: Heap, tree: Tree) => Tree): void {
    const { heap, tree } = this;
    this.unfinished = undefined;
    this.become(heap.withRoom(() => trimmed(heap, change(heap, tree), SMALLEST_LEVEL)));
  }

  private become(tree: Tree, lastStep?: Change): void {
    this.tree = tree;
    this.lastStep = lastStep;
    this.unfinished = this.knownTurnover = this.knownPopulation = this.knownBounds = undefined;
  }
}

function exponentOfLowestBit(count: bigint): number {
  return (count & -count).toString(2).length - 1;
}

/** A root that the collector keeps. */
class PlaneCheckpoint implements Checkpoint, Holder {
  private knownBytes?: number;

  constructor(
    readonly memory: PlaneMemory,
    private readonly rule: Rule,
    readonly generation: bigint,
    public tree: Tree,
    private readonly leader?: Form,
  ) {
    memory.heap.holders.add(this);
  }

  /** All of its nodes, shared or not. They are counted only if someone asks. */
  get bytes(): number {
    return (this.knownBytes ??= this.memory.heap.countNodes(this.tree.root) * BYTES_PER_NODE);
  }

  open(): Universe {
    return new PlaneUniverse(this.memory, this.rule, this.generation, this.tree, this.leader);
  }

  roots(): NodeId[] {
    return [this.tree.root];
  }

  release(): void {
    this.memory.heap.holders.delete(this);
    this.tree = { ...this.tree, root: EMPTY };
  }
}
