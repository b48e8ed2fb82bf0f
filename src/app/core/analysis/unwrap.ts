import { cellOnGrid, type Grid, turned } from '../rules/surface';
import { areaOf, boxOf, type Cell } from './cells';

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
  const crossed = row < 0 || row >= grid.rows ? 'x' : column < 0 || column >= grid.columns ? 'y' : null;
  return {
    onGrid: { x: cell[0], y: cell[1] },
    onPlane: { x: onPlane.x + step.x, y: onPlane.y + step.y },
    east: crossed ? turned(grid, crossed, east) : east,
    south: crossed ? turned(grid, crossed, south) : south,
  };
}
