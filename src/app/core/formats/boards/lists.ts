// Lists as JSON, Python, NumPy, Java, C and JavaScript print them. The innermost brackets hold a row, however the
// printer wraps it, or else the quoted rows of a whole board.
import { matchFrom } from '../text';
import { type Row, rowOf, symbolOf, UNKNOWN } from './symbols';

const INNERMOST = /[[{(][^[\]{}()]*[\]})]/g;
const QUOTED = /"[^"\n]*"|'[^'\n]*'/g;
const LONGEST_LIST = 2 ** 22;

/** What may stand between two rows of one board: a comma, a comment and one line end, and then the next row's lead. */
const AFTER_ROW = /^\)?[ \t,;]*(?:(?:\/\/|#).*)?(?:\n[ \t,]*)?/;
/** A row's number, or `array(` and its like. */
const ROW_LEAD = /^(?:(?:row ?)?\d+ *(?:[:=] *)?|array\(|\w+Array\(\d+\) |new \w+\[\] ?)?$/i;

/** A row whose cells the list has told apart, or the text between two quotes. */
export type Item = { readonly row: Row } | { readonly quoted: string };

export interface List {
  readonly at: number;
  readonly end: number;
  readonly items: readonly Item[];
  /** Whether it goes on with the board of the list before it. */
  readonly continues: boolean;
}

/** The innermost lists that could be rows, from an index on. */
export function* listsIn(text: string, from: number): Generator<List, undefined> {
  let previousEnd = -Infinity;
  for (let match, at = from; (match = matchFrom(INNERMOST, text, at));) {
    at = match.index + match[0].length;
    const items = isIndexOrCall(text, match.index, match[0]) ? null : itemsOf(match[0].slice(1, -1));
    if (!items) continue;
    const continues =
      match.index - previousEnd < 200 && ROW_LEAD.test(text.slice(previousEnd, match.index).replace(AFTER_ROW, ''));
    yield { at: match.index, end: at, items, continues };
    previousEnd = at;
  }
}

/** NumPy names the type of each number in a plain list: `np.int64(1)`, `np.True_`. */
export function withoutTypeNames(text: string): string {
  return text.replace(/\bnp\.(?:(?:u?int|float|str_)\d*\(([^()\n]{1,9})\)|(True|False)_)/g, '$1$2');
}

/** As in `grid[5][7]`, `print(0, 1)`, the position `(0, 1)` and R's row number `[1,]`. */
function isIndexOrCall(text: string, at: number, list: string): boolean {
  const before = text.slice(Math.max(0, at - 1), at);
  if (list[0] === '(') return /\w/.test(before) || list.indexOf(',') === list.lastIndexOf(',');
  return /^\[(?:,\d+|\d+,)\]$/.test(list) || (/[\w\]]/.test(before) && /^\[\w*\]$/.test(list));
}

function itemsOf(content: string): Item[] | null {
  if (content.trim() === '' || content.length > LONGEST_LIST) return null;
  const strings = content.match(QUOTED);
  if (strings && /^[\s,]*$/.test(content.replace(QUOTED, ''))) {
    const texts = strings.map((string) => string.slice(1, -1).replace(/\\n$/, ''));
    return areRows(texts) ? texts.map((quoted) => ({ quoted })) : rowsOf([strings]);
  }
  const packed = /^[^\s,;]{2,}$/.test(content) && areRows([content]);
  return packed ? [{ quoted: content }] : rowsOf(content.split(';').map(fieldsOf));
}

/** Whether quoted strings are rows of cells, and not a cell each. */
function areRows(texts: readonly string[]): boolean {
  const isCell = (text: string): boolean => /^(?:(.)\1?\ufe0f?|o(?:n|ff)|no|[01]\.0*)?$/iu.test(text);
  return !texts.every(isCell) && new Set(texts.join('').replace(/ |\ufe0f/g, '')).size <= 2;
}

function fieldsOf(content: string): string[] {
  if (!content.includes(',')) return content.trim().split(/\s+/);
  // Java prints a last blank cell as a second space after the comma. Any other final comma ends nothing.
  return (content.endsWith(',  ') ? content : content.trimEnd().replace(/,$/, '')).split(',');
}

/** A row of 0 and 1 with something else in it. One that the printer shortened is no row at all. */
function damagedRow(fields: readonly string[]): Row | null {
  if (fields.some((field) => field.includes('...'))) return null;
  const cells = fields.map((field) => symbolOf(field) ?? UNKNOWN);
  return 2 * cells.filter((cell) => cell === '0' || cell === '1').length > cells.length ? cells : null;
}

function rowsOf(fieldsByRow: readonly string[][]): Item[] | null {
  const rows = fieldsByRow.map((fields) => rowOf(fields) ?? damagedRow(fields));
  return rows.every((row) => row !== null) ? rows.map((row) => ({ row })) : null;
}
