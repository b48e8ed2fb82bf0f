import type { Rect } from '../../geometry';
import { PatternBuilder } from '../../pattern/builder';
import { boundsOf, type Pattern } from '../../pattern/pattern';
import { forEachRun } from '../../pattern/runs';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A whole grid, dead margins included. */
export interface Board extends Size {
  /** Row by row, 1 for alive and 0 for dead. */
  readonly cells: Uint8Array;
}

export function sameSize(a: Size, b: Size): boolean {
  return a.columns === b.columns && a.rows === b.rows;
}

export function sameBoard(a: Board, b: Board): boolean {
  if (!sameSize(a, b)) return false;
  for (let at = 0; at < a.cells.length; at++) if (a.cells[at] !== b.cells[at]) return false;
  return true;
}

export function transposed({ columns, rows, cells }: Board): Board {
  return {
    columns: rows,
    rows: columns,
    cells: cells.map((_, at) => cells[(at % rows) * columns + Math.floor(at / rows)]),
  };
}

/** The cells of a rectangle that holds the whole pattern. */
export function boardOfPattern(pattern: Pattern, area: Rect): Board {
  const columns = Number(area.width);
  const rows = Number(area.height);
  const cells = new Uint8Array(columns * rows);
  const { x: left, y: top } = boundsOf(pattern) ?? area;
  const corner = Number(top - area.y) * columns + Number(left - area.x);
  forEachRun(pattern, (x, y, length) => cells.fill(1, corner + y * columns + x, corner + y * columns + x + length));
  return { columns, rows, cells };
}

/** The live cells, placed as on a grid of the board's size. */
export function patternOfBoard({ columns, rows, cells }: Board): Pattern {
  const builder = new PatternBuilder();
  cells.forEach((alive, at) => alive && builder.addRun(at % columns, Math.floor(at / columns), 1));
  return builder.build({ x: -BigInt(columns >> 1), y: -BigInt(rows >> 1) });
}
