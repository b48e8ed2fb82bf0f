import type { Cell, Rect } from '../geometry';
import { MAX_GRID_SIDE } from '../limits';
import { grouped } from '../numbers';
import { Refusal } from '../refusal';

/** The saved form stores a place in this list, so a new kind goes last. */
export const EDGES = [
  'unbounded',
  'torus',
  'walls',
  'cylinder-x',
  'cylinder-y',
  'frozen',
  'shifted-torus',
  'klein',
  'cross-surface',
  'sphere',
] as const;

export type Edges = (typeof EDGES)[number];
export type GridEdges = Exclude<Edges, 'unbounded'>;

/** Edges that join whole rows or columns as they are, or not at all. */
export const STRAIGHT_EDGES: readonly Edges[] = ['torus', 'walls', 'cylinder-x', 'cylinder-y', 'frozen'];

/** A bounded grid and how its edges join. */
export interface Grid {
  readonly edges: GridEdges;
  readonly columns: number;
  readonly rows: number;
  /** The pair of edges that is shifted or twisted: `x` is top and bottom (`:T30+5,20`, `:K30*,20`). */
  readonly axis?: 'x' | 'y';
  /** How far that pair is shifted, on a shifted torus or a Klein bottle. */
  readonly shift?: number;
}

export interface Plane {
  readonly edges: 'unbounded';
}

export type Surface = Grid | Plane;

export const PLANE: Plane = { edges: 'unbounded' };

export function isGrid(surface: Surface): surface is Grid {
  return surface.edges !== 'unbounded';
}

/** The cells of a grid, which is centered on the origin as in Golly. */
export function rectOfGrid({ columns, rows }: Grid): Rect {
  return { x: -BigInt(columns >> 1), y: -BigInt(rows >> 1), width: BigInt(columns), height: BigInt(rows) };
}

/** How far the joined edges are shifted. As in Golly, a Klein bottle shifts by one, and only along an even side. */
export function shiftOf({ edges, columns, rows, axis, shift = 0 }: Grid): number {
  const side = axis === 'y' ? rows : columns;
  if (edges === 'klein') return shift % side !== 0 && side % 2 === 0 ? 1 : 0;
  return edges === 'shifted-torus' ? shift % side || 0 : 0;
}

/**
 * The cell that a position on the grid, or outside it, stands for across the edges; null if it is always dead. Columns
 * and rows count from 0. Past twisted or shifted edges, a position may be at most one cell out.
 */
export function cellOnGrid(grid: Grid, column: number, row: number): [number, number] | null {
  const { columns, rows } = grid;
  const beside = column < 0 || column >= columns;
  const beyond = row < 0 || row >= rows;
  if (!beside && !beyond) return [column, row];
  const nearX = nearest(column, columns);
  const nearY = nearest(row, rows);
  const x = wrapped(column, columns);
  const y = wrapped(row, rows);
  switch (grid.edges) {
    case 'walls':
    case 'frozen':
      return null;
    case 'torus':
      return [x, y];
    case 'cylinder-x':
      return beyond ? null : [x, y];
    case 'cylinder-y':
      return beside ? null : [x, y];
    case 'shifted-torus':
    case 'klein':
      return grid.axis === 'y'
        ? [x, alongSeam(grid, row, rows, column - nearX)]
        : [alongSeam(grid, column, columns, row - nearY), y];
    case 'cross-surface':
      return [beyond ? columns - 1 - x : x, beside ? rows - 1 - y : y];
    case 'sphere':
      return beside && beyond ? [nearX, nearY] : [nearY, nearX];
  }
}

/** The moves that take a cell to itself across the edges. */
export function lapsOf(grid: Grid): [number, number][] {
  const { edges, columns, rows, axis = 'x' } = grid;
  const torus = edges === 'torus' || edges === 'shifted-torus';
  // A shift can carry a cell past the next lap.
  const laps = edges === 'shifted-torus' ? [-2, -1, 0, 1, 2] : [-1, 0, 1];
  const across = torus || edges === 'cylinder-x' || (edges === 'klein' && axis === 'x') ? laps : [0];
  const down = torus || edges === 'cylinder-y' || (edges === 'klein' && axis === 'y') ? laps : [0];
  const shiftX = torus && axis === 'x' ? shiftOf(grid) : 0;
  const shiftY = torus && axis === 'y' ? shiftOf(grid) : 0;
  return across.flatMap((i) => down.map((j): [number, number] => [i * columns - j * shiftX, j * rows - i * shiftY]));
}

/** Where a direction points after crossing an edge that runs along the given axis. */
export function turned({ edges, axis = 'x' }: Grid, crossed: 'x' | 'y', { x, y }: Cell): Cell {
  if (edges === 'sphere') return crossed === 'x' ? { x: -y, y: x } : { x: y, y: -x };
  if (edges !== 'cross-surface' && !(edges === 'klein' && axis === crossed)) return { x, y };
  return crossed === 'x' ? { x: -x, y } : { x, y: -y };
}

export function sameSurface(a: Surface, b: Surface): boolean {
  if (!isGrid(a) || !isGrid(b)) return a.edges === b.edges;
  const hasSeam = a.edges === 'klein' || a.edges === 'shifted-torus';
  const sameSeam = (a.axis ?? 'x') === (b.axis ?? 'x') && shiftOf(a) === shiftOf(b);
  return a.edges === b.edges && a.columns === b.columns && a.rows === b.rows && (!hasSeam || sameSeam);
}

/** Refuses a grid that cannot exist. */
export function checkGrid({ edges, columns, rows, shift = 0 }: Grid): void {
  if (![columns, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_GRID_SIDE)) {
    throw new Refusal(
      `A grid of ${columns}×${rows} is past the limit: a side is 1 to ${grouped(MAX_GRID_SIDE)} cells.`,
    );
  }
  if (edges === 'sphere' && columns !== rows) throw new Refusal(`A sphere must be square, not ${columns}×${rows}.`);
  if (!Number.isSafeInteger(shift)) throw new Refusal('The shift must be a whole number.');
}

/** Where a position along the shifted or twisted edges lands on crossing them backward (-1), forward (1) or not (0). */
function alongSeam(grid: Grid, position: number, side: number, crossing: number): number {
  // A Klein bottle shifts the way that Golly runs it, which is opposite to the diagram in Golly's help.
  const twisted = grid.edges === 'klein' && crossing !== 0;
  return wrapped(twisted ? -1 - position - shiftOf(grid) : position + crossing * shiftOf(grid), side);
}

function wrapped(position: number, side: number): number {
  return ((position % side) + side) % side;
}

function nearest(position: number, side: number): number {
  return Math.max(0, Math.min(position, side - 1));
}
