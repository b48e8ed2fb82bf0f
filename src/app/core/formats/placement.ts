import { encloses, intersection, type Rect } from '../geometry';
import { counted } from '../numbers';
import { boundsOf, cropped, EMPTY_PATTERN, type Pattern, populationOf, translated } from '../pattern/pattern';
import { type Grid, rectOfGrid } from '../rules/surface';
import type { PatternFile } from './pattern-file';

/** Puts a file's cells on a grid: centered unless the file says where, and cut to fit with a notice. */
export function placedOnGrid(file: PatternFile, pattern: Pattern, grid: Grid): Pattern {
  const bounds = boundsOf(pattern);
  if (!bounds) return pattern;
  const area = rectOfGrid(grid);
  const { x, y } = file.position ? bounds : centered(file, bounds, area);
  const placed = translated(pattern, x - bounds.x, y - bounds.y);
  if (encloses(area, { ...bounds, x, y })) return placed;
  const kept = intersection(area, { ...bounds, x, y }) ? cropped(placed, area) : EMPTY_PATTERN;
  const lost = counted(populationOf(pattern) - populationOf(kept), 'cell');
  file.notices.add(`${lost} did not fit the ${grid.columns}×${grid.rows} grid.`);
  return kept;
}

/** Where the cells go: centered by the size that the file gives, unless it gives none or a wrong one would lose cells. */
function centered(file: PatternFile, bounds: Rect, area: Rect): Rect {
  const byCells = { ...bounds, x: -(bounds.width / 2n), y: -(bounds.height / 2n) };
  if (!file.size) return byCells;
  const bySize = { ...bounds, x: bounds.x - file.size.width / 2n, y: bounds.y - file.size.height / 2n };
  const isSizeTrue = encloses({ x: 0n, y: 0n, ...file.size }, bounds);
  const losesAll = !intersection(area, bySize);
  if (encloses(area, bySize) || (isSizeTrue && !losesAll)) return bySize;
  file.notices.add(
    'The size that the file gives would put cells off the grid, so they were centered by their own size.',
  );
  return byCells;
}
