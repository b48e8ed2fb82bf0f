import { wrapped } from '../editing/placement';
import { flattened, type Pattern, populationOf, translated } from '../pattern/pattern';
import { renderPattern } from '../pattern/render';
import { range } from '../rules/rule';
import { cellOnGrid, type Grid, isGrid, PLANE, rectOfGrid, STRAIGHT_EDGES } from '../rules/surface';
import type { World } from '../world';
import { MAX_LISTED, patternFrom } from './cells';
import { columnsAndRows, unwrapped } from './grid-objects';

/** A grid's cells on the plane, moved so that what lies across a joined edge stays in one piece. */
export function offGrid(world: World): World {
  const { surface, pattern, rule } = world;
  if (!isGrid(surface)) return world;
  const shifted = STRAIGHT_EDGES.includes(surface.edges) ? cutAtGaps(pattern, surface, rule.range) : null;
  return { ...world, surface: PLANE, pattern: shifted ?? walkedOut(pattern, surface) };
}

/** Shifts the cells around the grid until its edges run through empty columns and rows. Null if there are none. */
function cutAtGaps(pattern: Pattern, grid: Grid, reach: number): Pattern | null {
  const { x, y, width, height } = rectOfGrid(grid);
  const occupancy = (columns: number, rows: number): Uint8Array =>
    renderPattern(flattened(pattern), {
      x: { start: x, cells: width, samples: columns },
      y: { start: y, cells: height, samples: rows },
    });
  const dx = cellOnGrid(grid, -1, 0) ? shiftFor(occupancy(grid.columns, 1), reach) : 0;
  const dy = cellOnGrid(grid, 0, -1) ? shiftFor(occupancy(1, grid.rows), reach) : 0;
  return dx === null || dy === null ? null : wrapped(translated(pattern, BigInt(dx), BigInt(dy)), grid);
}

/** How far to shift a ring of lines so that its ends meet in its widest gap: not at all if nothing touches across them. */
function shiftFor(isOccupied: Uint8Array, reach: number): number | null {
  const lines = range(0, isOccupied.length - 1).filter((line) => isOccupied[line]);
  if (lines.length === 0) return 0;
  const acrossEnds = lines[0] + isOccupied.length - lines[lines.length - 1];
  if (acrossEnds > 2 * reach) return 0;
  const distances = lines.slice(1).map((line, index) => line - lines[index]);
  const widest = Math.max(0, ...distances);
  return widest > acrossEnds ? -lines[distances.indexOf(widest) + 1] : null;
}

/** Follows the cells across edges of any kind, if they are few and of one state. */
function walkedOut(pattern: Pattern, grid: Grid): Pattern {
  if (pattern.layers || populationOf(pattern) > MAX_LISTED) return pattern;
  const { x, y } = rectOfGrid(grid);
  return translated(patternFrom(unwrapped(grid, columnsAndRows(pattern, grid))), x, y);
}
