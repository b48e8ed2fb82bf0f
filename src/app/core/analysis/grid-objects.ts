import type { Cell } from '../geometry';
import { isEmpty, type Pattern, populationOf, translated } from '../pattern/pattern';
import { bornFromNothing } from '../rules/families';
import { cellOnGrid, type Grid, rectOfGrid, turned } from '../rules/surface';
import { apgcodeOf, oversizedCode, spellingOf } from './apgcode';
import { areaOf, atOrigin, boxOf, listCells, MAX_LISTED, patternFrom, shifted } from './cells';
import { REACH } from './clusters';
import { periodOnGrid } from './grid-search';
import { type Catalog, inseparable, type LifeObject, type PlaneObject } from './objects';
import { isMoving, phasesOf, STEP_COST } from './part';
import type { Sandbox } from './sandbox';
import { separate } from './separate';

/** An object on a grid gets no full apgcode if it has more phases than this, or more grid cells over all its phases. */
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
  return { apgcode: apgcodeOnGrid(sandbox, pattern, grid, period), cells, picture, period, dx: 0, dy: 0 };
}

function isClearOfEdges(object: PlaneObject, { columns, rows }: Grid): boolean {
  const { left, top, right, bottom } = object.track;
  return !isMoving(object) && Math.min(left, top, columns - 1 - right, rows - 1 - bottom) >= REACH;
}

/**
 * Whether the group, alone on the grid, goes through the same phases as the object on the plane, and meets no edge if
 * it moves.
 */
function actsTheSame(sandbox: Sandbox, object: PlaneObject, group: readonly Cell[], grid: Grid): boolean {
  if ((object.dx !== 0 && !cellOnGrid(grid, -1, 0)) || (object.dy !== 0 && !cellOnGrid(grid, 0, -1))) return false;
  const onGrid = sandbox.open(patternFrom(centered(group, grid)), grid);
  let same = true;
  for (const onPlane of sandbox.steps(object.picture, object.period)) {
    sandbox.advance(onGrid, 1n);
    same =
      onGrid.population() === onPlane.population() &&
      spellingOf(unwrapped(grid, columnsAndRows(onGrid.extract(), grid))) === spellingOf(listCells(onPlane.extract()));
    if (!same) break;
  }
  sandbox.free(onGrid);
  return same;
}

function* flatPhases(sandbox: Sandbox, pattern: Pattern, grid: Grid, period: number): Generator<Pattern> {
  for (const phase of phasesOf(sandbox, pattern, period, grid)) {
    yield populationOf(phase) > MAX_LISTED ? phase : patternFrom(unwrapped(grid, columnsAndRows(phase, grid)));
  }
}

export function columnsAndRows(pattern: Pattern, grid: Grid): Cell[] {
  const { x, y } = rectOfGrid(grid);
  return listCells(translated(pattern, -x, -y));
}

/** From columns and rows back to the coordinates that users see. */
function centered(cells: readonly Cell[], grid: Grid): Cell[] {
  const { x, y } = rectOfGrid(grid);
  return shifted(cells, Number(x), Number(y));
}

/** A walk over a grid and the same walk over the plane: where each is, and where the plane's axes point on the grid. */
interface Walker {
  readonly onGrid: Cell;
  readonly onPlane: Cell;
  readonly east: Cell;
  readonly south: Cell;
}

/** Cells are laid out together if no walk between them crosses more dead cells than this. */
const MAX_GAP = 24;
const MAX_CELLS = 4096;
const STEPS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** Cells of a grid, by column and row, as they look on the plane: in one piece if a joined edge runs through them. */
export function unwrapped(grid: Grid, cells: readonly Cell[]): readonly Cell[] {
  if (cells.length === 0 || cells.length > MAX_CELLS) return cells;
  const box = boxOf(cells);
  const edgesNear = [box.left, box.top, grid.columns - 1 - box.right, grid.rows - 1 - box.bottom];
  if (edgesNear.filter((distance) => distance <= MAX_GAP).length < 2) return cells;
  const laidOut = layOut(grid, cells);
  return laidOut && areaOf(boxOf(laidOut)) < areaOf(box) ? laidOut : cells;
}

/** Walks out from the first cell, always to the nearest one not yet found. Null if some are too far off. */
function layOut(grid: Grid, cells: readonly Cell[]): Cell[] | null {
  const numberOf = ({ x, y }: Cell): number => y * grid.columns + x;
  const wanted = new Set(cells.map(numberOf));
  const found: Cell[] = [];
  const leastGaps = new Map<number, number>();
  const byGap: Walker[][] = Array.from({ length: MAX_GAP + 1 }, () => []);
  byGap[0].push({ onGrid: cells[0], onPlane: cells[0], east: STEPS[0], south: STEPS[1] });
  while (wanted.size > 0) {
    let gap = byGap.findIndex((walkers) => walkers.length > 0);
    const walker = byGap[gap]?.pop();
    if (!walker) return null;
    const place = numberOf(walker.onGrid);
    if (wanted.delete(place)) {
      found.push(walker.onPlane);
      gap = 0;
    }
    if (gap >= (leastGaps.get(place) ?? MAX_GAP)) continue;
    leastGaps.set(place, gap);
    byGap[gap + 1].push(...STEPS.flatMap((step) => walk(grid, walker, step) ?? []));
  }
  return found;
}

function walk(grid: Grid, { onGrid, onPlane, east, south }: Walker, step: Cell): Walker | null {
  const column = onGrid.x + step.x * east.x + step.y * south.x;
  const row = onGrid.y + step.x * east.y + step.y * south.y;
  const cell = cellOnGrid(grid, column, row);
  if (!cell) return null;
  let crossed: 'x' | 'y' | null = null;
  if (row < 0 || row >= grid.rows) crossed = 'x';
  else if (column < 0 || column >= grid.columns) crossed = 'y';
  return {
    onGrid: { x: cell[0], y: cell[1] },
    onPlane: { x: onPlane.x + step.x, y: onPlane.y + step.y },
    east: crossed ? turned(grid, crossed, east) : east,
    south: crossed ? turned(grid, crossed, south) : south,
  };
}
