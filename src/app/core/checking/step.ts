// Life a cell at a time, as a student writes it, so that each of the usual mistakes is a small change to it.
import { type Board, sameBoard, type Size } from '../formats/boards/board';
import type { TwoStateRule } from '../rules/rule';
import { cellOnGrid, type Grid } from '../rules/surface';

/** How a program gets from one board to the next. */
export interface StudentProgram {
  readonly grid: Grid;
  readonly rule: TwoStateRule;
  /** The index of the cell that it reads for a position just outside the grid, or -1 if it takes that for dead. */
  readonly outside?: (column: number, row: number) => number;
  /** In which order it writes each cell into the board that it is still reading, if it does. */
  readonly inPlace?: 'by rows' | 'by columns';
  /** Whether it works out only the inner cells of a new, empty board. */
  readonly leavesBorderDead?: boolean;
}

export function nextBoard(program: StudentProgram, board: Board): Board {
  const { columns, rows } = board;
  const { table } = program.rule;
  const to = board.cells.slice();
  const from = program.inPlace ? to : board.cells;
  const ring = ringOf(program);

  function updateOnBorder(x: number, y: number): void {
    if (program.leavesBorderDead) to[y * columns + x] = 0;
    if (program.leavesBorderDead || program.grid.edges === 'frozen') return;
    const first = 9 * placeInRing(board, x, y);
    let cells = 0;
    for (let read = first; read < first + 9; read++) cells = (cells << 1) | (ring[read] < 0 ? 0 : from[ring[read]]);
    to[y * columns + x] = table[cells];
  }

  const byColumns = program.inPlace === 'by columns';
  for (let outer = 0; outer < (byColumns ? columns : rows); outer++) {
    for (let inner = 0; inner < (byColumns ? rows : columns); inner++) {
      const x = byColumns ? outer : inner;
      const y = byColumns ? inner : outer;
      const at = y * columns + x;
      if (x === 0 || y === 0 || x === columns - 1 || y === rows - 1) updateOnBorder(x, y);
      else
        to[at] =
          table[
            (threeAround(from, at - columns) << 6) | (threeAround(from, at) << 3) | threeAround(from, at + columns)
          ];
    }
  }
  return { columns, rows, cells: to };
}

/** How many cells of the outermost ring come before one of them, row by row. */
function placeInRing({ columns, rows }: Size, x: number, y: number): number {
  if (y === 0) return x;
  const inRowsAbove = columns + (y - 1) * Math.min(columns, 2);
  return inRowsAbove + (y === rows - 1 ? x : Math.min(x, 1));
}

/** The board so many generations on. Once it repeats, whole laps are skipped. */
export function boardAfter(program: StudentProgram, board: Board, generations: number): Board {
  let marked = board;
  let markedAt = 0;
  for (let done = 1; done <= generations; done++) {
    board = nextBoard(program, board);
    if (sameBoard(board, marked)) generations = done + ((generations - done) % (done - markedAt));
    else if (done >= 2 * markedAt) {
      marked = board;
      markedAt = done;
    }
  }
  return board;
}

/** A cell and its neighbors, as an index in a rule's table. */
export function neighborhoodOf(program: StudentProgram, { cells }: Board, column: number, row: number): number {
  return placesAround(program, column, row).reduce((index, at) => (index << 1) | (at < 0 ? 0 : cells[at]), 0);
}

export function isFrozen({ edges, columns, rows }: Grid, column: number, row: number): boolean {
  return edges === 'frozen' && (column === 0 || row === 0 || column === columns - 1 || row === rows - 1);
}

function threeAround(cells: Uint8Array, at: number): number {
  return (cells[at - 1] << 2) | (cells[at] << 1) | cells[at + 1];
}

function placesAround({ grid, outside }: StudentProgram, column: number, row: number): number[] {
  const places: number[] = [];
  for (let y = row - 1; y <= row + 1; y++) {
    for (let x = column - 1; x <= column + 1; x++) {
      const isInside = x >= 0 && y >= 0 && x < grid.columns && y < grid.rows;
      const cell = isInside ? [x, y] : !outside && cellOnGrid(grid, x, y);
      places.push(cell ? cell[1] * grid.columns + cell[0] : (outside?.(x, y) ?? -1));
    }
  }
  return places;
}

/**
 * Cached by grid, or by the function for positions outside it, so that programs that differ only in their rule share
 * one.
 */
const rings = new WeakMap<object, Int32Array>();

/** For each cell of the outermost ring in turn, the nine places that it reads. */
function ringOf(program: StudentProgram): Int32Array {
  const { grid, outside } = program;
  const known = rings.get(outside ?? grid);
  if (known) return known;
  const places: number[] = [];
  for (let y = 0; y < grid.rows; y++) {
    const stride = y === 0 || y === grid.rows - 1 ? 1 : Math.max(1, grid.columns - 1);
    for (let x = 0; x < grid.columns; x += stride) places.push(...placesAround(program, x, y));
  }
  const ring = Int32Array.from(places);
  rings.set(outside ?? grid, ring);
  return ring;
}
