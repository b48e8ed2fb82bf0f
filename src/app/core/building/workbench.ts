import { listCells } from '../analysis/cells';
import { clustersOf } from '../analysis/clusters';
import { isMoving } from '../analysis/part';
import type { Motion } from '../analysis/recurrence';
import { Sandbox } from '../analysis/sandbox';
import type { Engine } from '../engine/engine';
import { type Cell, encloses, floorDiv, grown, type Point } from '../geometry';
import { withoutMarks } from '../marked';
import { grouped } from '../numbers';
import { boundsOf, type Pattern, populationOf, samePattern, translated } from '../pattern/pattern';
import { Refusal } from '../refusal';
import { hasMarks } from '../rules/families';
import { sameRule } from '../rules/rule';
import { isGrid, sameSurface } from '../rules/surface';
import type { World } from '../world';
import { cellsAround, CellSet } from './cell-set';
import type { Ending, EndingFinder } from './ending';
import { GridEndings } from './grid-endings';
import { PlaneEndings } from './plane-endings';
import { MOST_CELLS, whyNoOutcome } from './scope';

/** A run of the world with a part in it. */
export interface Trial {
  readonly ending: Ending;
  /** Whether the two end otherwise than each would alone. */
  readonly meets: boolean;
  /** Whether the part is back in its place at the end, or flies on as if nothing had happened. */
  readonly survives: boolean;
}

const GENERATIONS = 2 ** 15;
/** Where a world goes on for ever, a disturbance often does too, and each generation costs more than the last. */
const GENERATIONS_IF_ENDLESS = 6144;
/** An object is looked for in at most so many generations of an ending. */
const LONGEST_LOOK = 1024;
/** Cells are counted from a multiple of this, and lie no further than `REACH` from it. */
const ORIGIN_STEP = 2n ** 20n;
const REACH = 2n ** 23n;

/** A world in which parts are tried. Its cells are plain numbers, counted from an origin near the parts. */
export class Workbench {
  readonly cells: readonly Cell[];
  /** What the world comes to without a part. */
  readonly ending: Ending;

  private constructor(
    readonly world: World,
    readonly origin: Point,
    readonly sandbox: Sandbox,
    readonly finder: EndingFinder,
  ) {
    this.cells = this.cellsOf(world.pattern);
    const ending = finder.endingOf(this.cells, GENERATIONS);
    let objects: ReturnType<Ending['objects']> | undefined;
    this.ending = { ...ending, objects: () => (objects ??= ending.objects()) };
  }

  /** For parts near a cell. It takes over all that still holds of an earlier workbench, above all its known objects. */
  static of(engine: Engine, marked: World, near: Point, earlier?: Workbench): Workbench {
    const world = withoutMarks(marked);
    const { rule, surface, pattern } = world;
    const reason = whyNoOutcome(rule, surface, populationOf(pattern));
    if (reason) throw new Refusal(reason);
    if (hasMarks(rule)) throw new Refusal('Cannot tell what happens among boundary cells.');
    const origin = { x: nearestOrigin(near.x), y: nearestOrigin(near.y) };
    if (earlier && sameRule(earlier.world.rule, rule) && sameSurface(earlier.world.surface, surface)) {
      const hasSameOrigin = earlier.origin.x === origin.x && earlier.origin.y === origin.y;
      const isSame = hasSameOrigin && samePattern(earlier.world.pattern, pattern);
      return isSame ? earlier : new Workbench(world, origin, earlier.sandbox, earlier.finder);
    }
    earlier?.close();
    const sandbox = new Sandbox(engine, rule);
    const finder = isGrid(surface) ? new GridEndings(sandbox, surface) : new PlaneEndings(sandbox);
    return new Workbench(world, origin, sandbox, finder);
  }

  /** Gives the engine its memory back. */
  close(): void {
    this.sandbox.close();
  }

  /** Refuses a part that is too large. It lies near (0, 0). */
  checkPart(part: Pattern): void {
    checkReach(part);
    if (populationOf(part) > MOST_CELLS) {
      throw new Refusal(`Cannot tell what happens to a part of more than ${grouped(MOST_CELLS)} cells.`);
    }
  }

  /** A pattern's cells, counted from the origin. */
  cellsOf(pattern: Pattern): Cell[] {
    const moved = translated(pattern, -this.origin.x, -this.origin.y);
    checkReach(moved);
    return listCells(moved);
  }

  /** Runs some of the world's cells together with a part, whose own motion is given if it has one. */
  try(cells: readonly Cell[], part: readonly Cell[], motion: Motion | null): Trial {
    const { finder } = this;
    const ending = finder.endingOf([...cells, ...part], this.patience());
    const together = new CellSet(finder.cells());
    const isShip = motion !== null && isMoving(motion);
    const staysInPlace = !isShip && ending.kind !== 'unknown' && this.areBack(clustersIn(part), ending).every(Boolean);

    finder.run(part, ending.generation);
    const partAlone = finder.cells();
    const fliesOn = isShip && isIntact(partAlone, (cell) => together.has(cell));
    let meets = !partAlone.every((cell) => together.has(cell));
    if (!meets) {
      finder.run(cells, ending.generation);
      const worldAlone = finder.cells();
      meets = worldAlone.length + partAlone.length !== together.size || !worldAlone.every((cell) => together.has(cell));
    }
    return { ending, meets, survives: part.length > 0 && (staysInPlace || fliesOn) };
  }

  /**
   * For each group of cells, whether it is there at some time in one period of the ending at which the run stands.
   * Each has its own time, since a busy part may never be whole at once.
   */
  areBack(groups: readonly (readonly Cell[])[], { period }: Ending): boolean[] {
    const isAlive = (cell: Cell): boolean => this.finder.isAlive(cell);
    let missing = groups;
    for (let time = 0; time < Math.min(period, LONGEST_LOOK) && missing.length > 0; time++) {
      missing = missing.filter((group) => !isIntact(group, isAlive));
      this.finder.step();
    }
    return groups.map((group) => !missing.includes(group));
  }

  private patience(): number {
    const { kind, generation } = this.ending;
    if (kind === 'settles') return GENERATIONS;
    const needed = kind === 'fires' ? 4 * generation : 0;
    return Math.min(GENERATIONS, Math.max(GENERATIONS_IF_ENDLESS, needed));
  }
}

function checkReach(pattern: Pattern): void {
  const bounds = boundsOf(pattern);
  const isNear = !bounds || encloses(grown({ x: 0n, y: 0n, width: 1n, height: 1n }, REACH), bounds);
  if (!isNear) throw new Refusal('Cannot tell what happens to cells that are millions apart.');
}

/** Whether the cells live, and none that touches them does. */
function isIntact(cells: readonly Cell[], isAlive: (cell: Cell) => boolean): boolean {
  return cells.every(isAlive) && !cellsAround(cells, 1).some(isAlive);
}

function clustersIn(cells: readonly Cell[]): Cell[][] {
  return clustersOf(cells.toSorted((a, b) => a.y - b.y || a.x - b.x));
}

function nearestOrigin(coordinate: bigint): bigint {
  return floorDiv(coordinate + ORIGIN_STEP / 2n, ORIGIN_STEP) * ORIGIN_STEP;
}
