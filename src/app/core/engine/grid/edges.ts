import { cellOnGrid, type Grid, STRAIGHT_EDGES } from '../../rules/surface';
import type { GridExports } from './grid-memory';

/** For twisted and shifted edges: each halo cell and the cell that it stands for, in bits from the top left cell. */
export function haloPairs(grid: Grid, stride: number): Int32Array {
  const pairs: number[] = [];
  const bitOf = (column: number, row: number): number => row * stride * 8 + column;
  const link = (column: number, row: number): void => {
    const source = cellOnGrid(grid, column, row);
    if (source) pairs.push(bitOf(column, row), bitOf(...source));
  };
  if (!STRAIGHT_EDGES.includes(grid.edges)) {
    for (let column = -1; column <= grid.columns; column++) [-1, grid.rows].forEach((row) => link(column, row));
    for (let row = 0; row < grid.rows; row++) [-1, grid.columns].forEach((column) => link(column, row));
  }
  return Int32Array.from(pairs);
}

/** A function that computes the generation after one bitmap into another. The halo's pairs are at address `pairs`. */
export function stepperFor(
  wasm: GridExports,
  { edges }: Grid,
  pairs: number,
  pairCount: number,
): (from: number, to: number) => void {
  const wrapsColumns = edges === 'torus' || edges === 'cylinder-x';
  const wrapsRows = edges === 'torus' || edges === 'cylinder-y';
  return (from, to) => {
    if (edges !== 'torus') wasm.clearHalo(from);
    if (wrapsColumns) wasm.wrapColumns(from);
    if (wrapsRows) wasm.wrapRows(from);
    if (pairCount > 0) wasm.copyCells(from, pairs, pairCount);
    wasm.step(from, to);
    if (edges === 'frozen') wasm.copyRing(from, to);
  };
}
