import { isEmpty, type Pattern, populationOf, translated } from '../pattern/pattern';
import { bornFromNothing } from '../rules/rule';
import { cellOnGrid, type Grid, rectOfGrid } from '../rules/surface';
import { apgcodeOf, oversizedCode, spellingOf } from './apgcode';
import { atOrigin, type Cell, listCells, MAX_LISTED, patternFrom, shifted } from './cells';
import { REACH } from './clusters';
import { periodOnGrid } from './grid-search';
import { type Catalog, inseparable, type LifeObject, type PlaneObject } from './objects';
import { isMoving, STEP_COST, steps } from './part';
import type { Sandbox } from './sandbox';
import { separate } from './separate';
import { unwrapped } from './unwrap';

/** Past either count, of phases or of grid cells in all of them, an object on a grid is oversized. */
const MAX_PHASES = 4096;
const MAX_CELLS_SCANNED = 2 ** 29;
/** How far an object may swell on the plane before it is taken to need the grid's edges. */
const MAX_SWELLING = 8;

/** The objects of a pattern that comes back on its grid after `period` generations. */
export function objectsOnGrid(catalog: Catalog, pattern: Pattern, grid: Grid, period: number): LifeObject[] {
  const { sandbox } = catalog;
  if (isEmpty(pattern)) return [];
  const cells = columnsAndRows(pattern, grid);
  // With birth on 0 there is no empty space in which an object could be alone.
  if (bornFromNothing(sandbox.rule)) return [edgeObject(sandbox, grid, cells, period)];
  const groups = separate(sandbox, grid, cells, { period, dx: 0, dy: 0 });
  return groups.map((group) => {
    const flat = unwrapped(grid, group);
    const work = Math.min(2 * period, MAX_PHASES) * (STEP_COST + MAX_SWELLING * group.length);
    const object = catalog.objectOf(flat, 2 * period, work);
    return object && (isClearOfEdges(object, grid) || actsTheSame(sandbox, object, group, grid))
      ? { ...object, cells: centered(group, grid) }
      : edgeObject(sandbox, grid, group, period * groups.length);
  });
}

/** The apgcode of a pattern with that period on its grid. */
export function apgcodeOnGrid(sandbox: Sandbox, pattern: Pattern, grid: Grid, period: number): string {
  const motion = { period, dx: 0, dy: 0 };
  const affordable = period <= MAX_PHASES && period * grid.columns * grid.rows <= MAX_CELLS_SCANNED;
  if (!affordable) return oversizedCode(motion, populationOf(pattern));
  return apgcodeOf(sandbox.rule, motion, flatPhases(sandbox, pattern, grid, period));
}

/** An object that leans on a wall or goes all the way around, and so exists only on this grid. */
function edgeObject(sandbox: Sandbox, grid: Grid, group: readonly Cell[], generations: number): LifeObject {
  const cells = centered(group, grid);
  const pattern = patternFrom(cells);
  const period = periodOnGrid(sandbox, pattern, grid, generations) ?? inseparable();
  const picture = patternFrom(atOrigin(unwrapped(grid, group)));
  return { apgcode: apgcodeOnGrid(sandbox, pattern, grid, period), cells, picture };
}

function isClearOfEdges(object: PlaneObject, { columns, rows }: Grid): boolean {
  const { left, top, right, bottom } = object.track;
  return !isMoving(object) && Math.min(left, top, columns - 1 - right, rows - 1 - bottom) >= REACH;
}

/** Whether the group alone on the grid goes through the object's phases, and has an open road if it moves. */
function actsTheSame(sandbox: Sandbox, object: PlaneObject, group: readonly Cell[], grid: Grid): boolean {
  if ((object.dx !== 0 && !cellOnGrid(grid, -1, 0)) || (object.dy !== 0 && !cellOnGrid(grid, 0, -1))) return false;
  const onGrid = sandbox.open(patternFrom(centered(group, grid)), grid);
  let same = true;
  for (const onPlane of steps(sandbox, object.picture)) {
    sandbox.advance(onGrid, 1n);
    same =
      onGrid.population() === onPlane.population() &&
      spellingOf(unwrapped(grid, columnsAndRows(onGrid.extract(), grid))) === spellingOf(listCells(onPlane.extract()));
    if (!same || Number(onPlane.generation) === object.period) break;
  }
  sandbox.free(onGrid);
  return same;
}

function* flatPhases(sandbox: Sandbox, pattern: Pattern, grid: Grid, period: number): Generator<Pattern> {
  const universe = sandbox.open(pattern, grid);
  try {
    for (let phase = 0; phase < period; phase++, sandbox.advance(universe, 1n)) {
      const cells = universe.extract();
      yield universe.population() > MAX_LISTED ? cells : patternFrom(unwrapped(grid, columnsAndRows(cells, grid)));
    }
  } finally {
    sandbox.free(universe);
  }
}

function columnsAndRows(pattern: Pattern, grid: Grid): Cell[] {
  const { x, y } = rectOfGrid(grid);
  return listCells(translated(pattern, -x, -y));
}

/** From columns and rows back to the coordinates that users see. */
function centered(cells: readonly Cell[], grid: Grid): Cell[] {
  const { x, y } = rectOfGrid(grid);
  return shifted(cells, Number(x), Number(y));
}
