import type { Universe } from '../engine/universe';
import type { Raster } from '../geometry';
import { baseOf, hasManyStates, isLive } from '../rules/families';
import { neighborMask, range, type Rule } from '../rules/rule';
import { hasLiveBackground } from '../rules/rule-on-surface';
import { cellOnGrid, isGrid, rectOfGrid, type Surface } from '../rules/surface';

/** In CSS pixels. A smaller cell has no room for a digit. */
export const SMALLEST_COUNTED_CELL = 10;
/** What a cell has in the place of a count if it is empty and has no live neighbor, or lies off the grid. */
export const NO_COUNT = 255;

export function hasCounts(rule: Rule, surface: Surface): boolean {
  return baseOf(rule) !== null && !hasLiveBackground(rule, surface);
}

/** For each cell of a raster that merges none, how many of its neighbors live, also across a grid's edges. */
export function neighborCounts(universe: Universe, { x, y }: Raster, shades: Uint8Array): Uint8Array<ArrayBuffer> {
  const { rule, surface } = universe;
  const grid = isGrid(surface) ? { ...surface, corner: rectOfGrid(surface) } : null;
  const left = grid ? Number(x.start - grid.corner.x) : 0;
  const top = grid ? Number(y.start - grid.corner.y) : 0;
  const isOnSurface = (column: number, row: number): boolean =>
    !grid || (left + column >= 0 && left + column < grid.columns && top + row >= 0 && top + row < grid.rows);
  const lives = (shade: number): boolean => (hasManyStates(rule) ? isLive(rule, shade) : shade > 0);
  const livesAt = (column: number, row: number): boolean => {
    const isShown = column >= 0 && column < x.samples && row >= 0 && row < y.samples;
    if (isShown && isOnSurface(column, row)) return lives(shades[row * x.samples + column]);
    const place = grid ? cellOnGrid(grid, left + column, top + row) : [column, row];
    if (!place) return false;
    const span = (start: bigint, offset: number): Raster['x'] => ({
      start: start + BigInt(offset),
      cells: 1n,
      samples: 1,
    });
    return lives(universe.render({ x: span(x.start, place[0] - left), y: span(y.start, place[1] - top) })[0]);
  };

  const mask = neighborMask(baseOf(rule)!);
  const places = range(0, 8).filter((place) => mask & (256 >> place));
  return new Uint8Array(shades.length).map((_, at) => {
    const column = at % x.samples;
    const row = Math.floor(at / x.samples);
    if (!isOnSurface(column, row)) return NO_COUNT;
    const count = places.filter((place) => livesAt(column + (place % 3) - 1, row + Math.floor(place / 3) - 1)).length;
    return count > 0 || shades[at] ? count : NO_COUNT;
  });
}
