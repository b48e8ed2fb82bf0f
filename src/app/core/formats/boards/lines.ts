// A program's output as lines that may each be a row. A list, as JSON, Python, NumPy, Java or C print it, becomes a line
// of fields between commas, however it was wrapped, so that no reader needs to know about brackets.
import { MAX_BOARD_LINES } from '../../limits';
import { grouped } from '../../numbers';
import { Refusal } from '../../refusal';
import { withoutForumTags } from '../html';
import { lineNumber } from '../text';
import { rowOf, UNKNOWN } from './symbols';
import { textOfTerminal } from './terminal';

export interface Line {
  /** In the text, from 1. */
  readonly number: number;
  readonly text: string;
  readonly isListed?: boolean;
}

/** A list with no other inside it, after which its line has no cells. `grid[5]` and `print(0, 1)` are none. */
const INNERMOST_LIST = /(?:(?<![\w\]])\[|\{|(?<!\w)\()([^[\]{}()]*)[\]})](?= {0,9}(?:$|[,;[\]{}()/]))/gm;
const QUOTED = /"[^"\n]*"|'[^'\n]*'/g;
/** Between two rows of one board stand at most a comma, a comment and a line end, and a row's number or `array(`. */
const BETWEEN_ROWS =
  /^\)?[ \t,;]*(?:\/\/.*(?=\n))?(?:\n[ \t,]*)?(?:(?:row ?)?\d+ *(?:[:=] *)?|\w*array\((?:\d+\) )?)?$/i;
/** `[X][ ][X]`, as a whole line or after a prompt. */
const CELLS_IN_BRACKETS = /(?<=^|[:?>] ?)(?: ?\[[^[\],\n]\]){2,} *$/gmu;
/** `[]  []`, where each pair of brackets is a live cell. */
const BRACKETS_AS_CELLS = /(?<=^|[:?>] )[ .·_|-]*\[\][ .·_|[\]-]*$/gm;
/** A string in a program, with the `+` or the comma that joins it to the next. */
const QUOTED_ROW = /(?<=^|[:?>] )[ \t]*(?:\+ ?)?(["'])([^"'\n]+?)(?:\\n)?\1(?: ?[,+;])?[ \t]*$/gm;
const NUMPY_TYPE = /\bnp\.(?:(?:u?int|float|str_)\d*\(([^()\n]{1,9})\)|(True|False)_)/g;

/** Output without what only a terminal, a programmer or a forum needs. Lines keep their numbers. */
export function plainOutput(text: string): string {
  return withoutForumTags(textOfTerminal(text).replace(NUMPY_TYPE, '$1$2'));
}

export function linesOf(output: string): Line[] {
  checkLength(output);
  const text = output
    .replace(
      CELLS_IN_BRACKETS,
      (row) =>
        `|${row
          .trim()
          .slice(1, -1)
          .replace(/\] ?\[/g, '|')}|`,
    )
    .replace(BRACKETS_AS_CELLS, (row) => row.replaceAll('[]', '██'));
  const lines: Line[] = [];
  let number = 1;
  let done = 0;
  // A form feed, which stands where the screen was cleared, ends a board as an empty line does.
  const addPlain = (plain: string): void =>
    plain
      .replace(QUOTED_ROW, '|$2|')
      .split('\n')
      .forEach((whole, index) => {
        for (const part of whole.split(/\f+/)) lines.push({ number: number + index, text: part });
      });

  for (const { 0: list, 1: content, index } of text.matchAll(INNERMOST_LIST)) {
    const rows = rowsInList(content, list[0]);
    if (!rows) continue;
    const gap = text.slice(done, index);
    if (done === 0 || gap.length > 200 || !BETWEEN_ROWS.test(gap)) addPlain(done === 0 ? gap : afterList(gap));
    number += lineNumber(gap, gap.length) - 1;
    for (const row of rows) lines.push({ number, text: row, isListed: true });
    number += lineNumber(list, list.length) - 1;
    done = index + list.length;
  }
  const rest = text.slice(done).replace(/\n$/, '');
  addPlain(done === 0 ? rest : afterList(rest));
  return lines;
}

/** What follows a list, without the marks that close it. Of blank space, only the whole empty lines are left. */
function afterList(text: string): string {
  return text.replace(/^[ ,;)\]}]+(?=\n|$)/, '').replace(/^\n(\n*)\n[ \t]*$/, '$1');
}

/** Counting the ends of rows takes a moment, where reading too many rows would take seconds. */
export function checkLength(text: string): void {
  for (const end of ['\n', '],', '},', '),']) {
    let count = 0;
    for (let at = text.indexOf(end); at >= 0; at = text.indexOf(end, at + 1)) {
      if (++count > MAX_BOARD_LINES)
        throw new Refusal(`The text is past the limit of ${grouped(MAX_BOARD_LINES)} lines for boards.`);
    }
  }
}

/** A list is one row, or rows between semicolons, or strings that are a row each. Null if it is something else. */
function rowsInList(content: string, bracket: string): string[] | null {
  const isPosition = bracket === '(' && content.split(',').length <= 2;
  if (isPosition || /^\s*$|^\d+,$|^,\d+$|\.\.\.[ ,]/.test(content)) return null;
  const strings =
    /^[\s,]*$/.test(content.replace(QUOTED, '')) && content.match(QUOTED)?.map((each) => each.slice(1, -1));
  const texts = strings || (/^[^\s,;]+$/.test(content) ? [content] : []);
  const areRows =
    texts.some(({ length }) => length > 2) && new Set(texts.join('').replace(/ |\\n|\ufe0f/g, '')).size <= 2;
  if (areRows) return texts.map((row) => `|${row.replace(/\\n$/, '')}|`);

  const rows = (/\w[ ,]+\w/.test(content) ? content.split(';') : [content.replaceAll(';', ',')]).map((row) =>
    rowOf(fieldsOf(row)),
  );
  const areCells = rows.every((row) => 2 * [...row].filter((cell) => cell === UNKNOWN).length < row.length);
  return areCells ? rows.map((row) => [...row].join()) : null;
}

function fieldsOf(row: string): string[] {
  if (!row.includes(',')) return row.trim().split(/\s+/);
  // Java prints a last blank cell as a second space after the comma. Any other final comma ends nothing.
  return (row.endsWith(',  ') ? row : row.trimEnd().replace(/,$/, '')).split(',');
}
