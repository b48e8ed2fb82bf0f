// How the edges of a grid join, written apart from the engines' `cellOnGrid`, so that a fault there cannot hide.
import type { Grid } from '../app/core/rules/surface';

type Place = [column: number, row: number];

const modulo = (value: number, size: number) => ((value % size) + size) % size;

/** The cell that a place stands for, or null if it is always dead. Columns and rows count from 0. */
export function placeOn(grid: Grid, column: number, row: number): Place | null {
  const { edges, columns, rows } = grid;
  // How many whole grids to the right, and down, the place lies.
  const across = Math.floor(column / columns);
  const down = Math.floor(row / rows);
  if (across === 0 && down === 0) return [column, row];
  const x = modulo(column, columns);
  const y = modulo(row, rows);

  if (edges === 'torus' || (edges === 'cylinder-x' && down === 0) || (edges === 'cylinder-y' && across === 0))
    return [x, y];
  if (edges === 'cross-surface') return [down === 0 ? x : columns - 1 - x, across === 0 ? y : rows - 1 - y];
  if (edges === 'sphere') return onSphere(columns, column, row);
  if (edges !== 'shifted-torus' && edges !== 'klein') return null;
  return grid.axis === 'y' ? [x, pastSeam(grid, y, rows, across)] : [pastSeam(grid, x, columns, down), y];
}

/** The top edge is joined to the left one, and the bottom to the right. A corner is its own diagonal neighbor. */
function onSphere(side: number, column: number, row: number): Place {
  const last = side - 1;
  const isOutside = (position: number) => position < 0 || position > last;
  const edgeAt = (position: number) => (position < 0 ? 0 : last);
  if (isOutside(column) && isOutside(row)) return [edgeAt(column), edgeAt(row)];
  return isOutside(row) ? [edgeAt(row), column] : [row, edgeAt(column)];
}

/** A position along the shifted or twisted pair of edges, after so many crossings of that pair. */
function pastSeam({ edges, shift = 0 }: Grid, position: number, side: number, crossings: number): number {
  if (crossings === 0) return position;
  if (edges === 'shifted-torus') return modulo(position + crossings * shift, side);
  const mirrored = side - 1 - position;
  // Golly shifts a Klein bottle by one cell whatever the number, and only along an even side.
  const isShifted = side % 2 === 0 && shift % side !== 0;
  return isShifted ? modulo(mirrored - 1, side) : mirrored;
}
