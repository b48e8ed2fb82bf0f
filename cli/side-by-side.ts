import { type Board, sameSize } from '../src/app/core/formats/boards/board';
import { range } from '../src/app/core/rules/rule';
import { table } from './terminal';

/** Of a larger board, only so much around the first wrong cell is shown. */
const WINDOW = { columns: 50, rows: 50 };

/** Two boards as lines of text. In the printed one, a wrong cell has a mark of its own. */
export function sideBySide(expected: Board, printed: Board): string[] {
  const areAlike = sameSize(expected, printed);
  const first = areAlike ? expected.cells.findIndex((cell, at) => cell !== printed.cells[at]) : 0;
  const columns = shown(Math.max(expected.columns, printed.columns), first % expected.columns, WINDOW.columns);
  const rows = shown(Math.max(expected.rows, printed.rows), Math.floor(first / expected.columns), WINDOW.rows);
  const rowOf = (board: Board, y: number): string =>
    columns
      .map((x) => {
        if (x >= board.columns || y >= board.rows) return '';
        const at = y * board.columns + x;
        return (areAlike && board.cells[at] !== expected.cells[at] ? '_X' : '.#')[board.cells[at]];
      })
      .join('');
  const numberWidth = String(rows[rows.length - 1] + 1).length;
  const lines = rows.map((y) => [String(y + 1).padStart(numberWidth), rowOf(expected, y), '', rowOf(printed, y)]);
  const isPart = columns.length < Math.max(expected.columns, printed.columns);
  return [
    ...table([['', 'Right', '', 'Printed'], ...lines]).split('\n'),
    ...(isPart ? [`Columns ${columns[0] + 1} to ${columns[columns.length - 1] + 1} are shown.`] : []),
    ...(areAlike ? ['X is alive and should be dead; _ is dead and should be alive.'] : []),
  ];
}

function shown(count: number, around: number, most: number): number[] {
  const start = Math.max(0, Math.min(around - (most >> 1), count - most));
  return range(start, Math.min(count, start + most) - 1);
}
