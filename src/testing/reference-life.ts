// Life a cell at a time, as plainly as it can be written. The engines are held to it.
import type { Rule } from '../app/core/rules/rule';
import { type Grid, isGrid, type Surface } from '../app/core/rules/surface';
import { placeOn } from './reference-edges';

export type Cell = [x: number, y: number];

/** In the order of a rule's table, from its highest bit. */
const NEIGHBORHOOD = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx): Cell => [dx, dy]));

/** The live cells some generations on, in row order. Coordinates are small, and on a grid all lie within it. */
export function evolved(rule: Rule, surface: Surface, cells: readonly Cell[], generations = 1): Cell[] {
  let current = [...cells];
  for (let i = 0; i < generations; i++) current = nextGeneration(rule, surface, current);
  return current.sort(([x1, y1], [x2, y2]) => y1 - y2 || x1 - x2);
}

function nextGeneration(rule: Rule, surface: Surface, cells: readonly Cell[]): Cell[] {
  const live = new Set(cells.map(keyOf));
  const isAlive = (cell: Cell | null) => cell !== null && live.has(keyOf(cell));
  const follows = (cell: Cell) => rule.table[neighborhoodOf(surface, cell).reduce((i, n) => 2 * i + +isAlive(n), 0)];
  if (!isGrid(surface)) return distinct(cells.flatMap((cell) => neighborhoodOf(surface, cell))).filter(follows);
  return cellsOfGrid(surface).filter((cell) => (isFrozen(surface, cell) ? isAlive(cell) : follows(cell)));
}

function neighborhoodOf(surface: Surface, [x, y]: Cell): (Cell | null)[] {
  return NEIGHBORHOOD.map(([dx, dy]) => acrossEdges(surface, [x + dx, y + dy]));
}

function acrossEdges(surface: Surface, [x, y]: Cell): Cell | null {
  if (!isGrid(surface)) return [x, y];
  const [left, top] = cornerOf(surface);
  const cell = placeOn(surface, x - left, y - top);
  return cell && [cell[0] + left, cell[1] + top];
}

function isFrozen(grid: Grid, cell: Cell): boolean {
  return grid.edges === 'frozen' && neighborhoodOf(grid, cell).includes(null);
}

/** Every cell of a grid, in row order. */
export function cellsOfGrid(grid: Grid): Cell[] {
  const [left, top] = cornerOf(grid);
  const { columns, rows } = grid;
  return Array.from({ length: columns * rows }, (_, i) => [left + (i % columns), top + Math.floor(i / columns)]);
}

function cornerOf({ columns, rows }: Grid): Cell {
  return [0 - (columns >> 1), 0 - (rows >> 1)];
}

function distinct(cells: (Cell | null)[]): Cell[] {
  return [...new Map(cells.filter((cell) => cell !== null).map((cell) => [keyOf(cell), cell])).values()];
}

function keyOf([x, y]: Cell): number {
  return y * 0x8000 + x;
}
