export type Cell = string | number | bigint;

/** Without it, Excel reads a file in the system's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** A table as RFC 4180 text. Text that a spreadsheet would take for a formula is kept as text. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(fieldOf).join(',')}\r\n`).join('');
}

function fieldOf(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell);
  const text = /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  // Where numbers have a decimal comma, spreadsheets split fields at semicolons.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
