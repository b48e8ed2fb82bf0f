import { boundsFor } from '../analysis/bounds';
import { listCells, patternFrom } from '../analysis/cells';
import { objectsOnGrid } from '../analysis/grid-objects';
import { searchGrid } from '../analysis/grid-search';
import { Catalog } from '../analysis/objects';
import type { Sandbox } from '../analysis/sandbox';
import type { Universe } from '../engine/universe';
import type { Cell } from '../geometry';
import { EMPTY_PATTERN } from '../pattern/pattern';
import type { Grid } from '../rules/surface';
import { type Ending, type EndingFinder, unknownAt } from './ending';

/** A large grid gets fewer generations, for this count of cell updates. */
const MOST_UPDATES = 2 ** 32;

/** Finds endings on a grid, where every run comes to a cycle, though perhaps too late to be seen. */
export class GridEndings implements EndingFinder {
  private readonly catalog: Catalog;
  private universe: Universe;

  /** It frees all that the sandbox holds at the start of each run. */
  constructor(
    private readonly sandbox: Sandbox,
    private readonly grid: Grid,
  ) {
    this.catalog = new Catalog(sandbox);
    this.universe = sandbox.open(EMPTY_PATTERN, grid);
  }

  endingOf(cells: readonly Cell[], generations: number): Ending {
    const { sandbox, grid } = this;
    const pattern = patternFrom(cells);
    const affordable = Math.min(generations, Math.ceil(MOST_UPDATES / (grid.columns * grid.rows)));
    const bounds = boundsFor({ rule: sandbox.rule, surface: grid, generation: 0n, pattern });
    sandbox.close();
    const cycle = searchGrid(sandbox, pattern, grid, { ...bounds, generations: BigInt(affordable) });
    if (cycle.kind === 'unknown') {
      this.run(cells, Number(cycle.generation));
      return unknownAt(Number(cycle.generation));
    }
    const { universe, period } = cycle;
    const ash = universe.extract();
    const reachedAt = Number(universe.generation);
    // A glider can circle a torus for most of a period before it grazes something.
    sandbox.advance(universe, BigInt(period));
    this.universe = universe;
    return {
      kind: 'settles',
      generation: reachedAt + period,
      period,
      streams: [],
      objects: () => objectsOnGrid(this.catalog, ash, grid, period),
      reachedAt: () => reachedAt,
    };
  }

  run(cells: readonly Cell[], generations: number): void {
    this.sandbox.close();
    this.universe = this.sandbox.open(patternFrom(cells), this.grid);
    this.sandbox.advance(this.universe, BigInt(generations));
  }

  step(): void {
    this.universe.advance(1n);
  }

  isAlive({ x, y }: Cell): boolean {
    return this.universe.isAlive(BigInt(x), BigInt(y));
  }

  cells(): Cell[] {
    return listCells(this.universe.extract());
  }
}
