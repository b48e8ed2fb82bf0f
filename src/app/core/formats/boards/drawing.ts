// From the best reading of a text to its first board.
import { counted } from '../../numbers';
import { range } from '../../rules/rule';
import { FIRST_OF_SEVERAL } from '../pattern-file';
import { sameSize, type Size } from './board';
import { type Line, linesOf } from './lines';
import { type Reading, type RowRun, strayIn } from './runs';
import { bestReading, firstBoardOf } from './score';
import { areEven, isBlock, narrowed, SIZE_LINE, widthOf } from './styles';
import { BLANK, type Row, isUsuallyDead, nameOf, symbolsIn, UNKNOWN } from './symbols';

/** A board as it was printed. */
export interface Drawing extends Size {
  /** Any that are too short go on with dead cells. */
  readonly cells: readonly Row[];
  readonly symbols: readonly string[];
  /** The numbers of its first and last lines. */
  readonly firstLine: number;
  readonly lastLine: number;
  /** What was guessed or left out, a sentence each. */
  readonly notices: readonly string[];
  /** Why it cannot be read, and on which line. */
  readonly fault?: { readonly line: number; readonly message: string };
}

/** The styles are compared on so much of the text. */
const SAMPLE = { lines: 2000, characters: 2 ** 18 };
/** Unlike other formats, a board may start its rows with `#`. A spreadsheet's errors, such as #N/A, are no comments either. */
const COMMENT = /^[ \t]*(?:!|#[CDN](?!IV\/0!|\/A\b|AME\?|U[LM]+!)|#.*?[a-np-z]{2})/;
const SHELL_PROMPT = '$ ';
const PROMPT = /^[A-Za-z]{3}.{0,200}[:?>] ?$/;

export function drawingIn(text: string): Drawing | undefined {
  const lines = withoutPrompts(linesOf(text));
  let characters = 0;
  const sample = lines
    .slice(0, SAMPLE.lines)
    .filter((line, index) => (characters += line.text.length) < SAMPLE.characters || index < 3);
  const likely = bestReading(sample);
  const reading = likely && sample.length < lines.length ? bestReading(lines, [likely.style]) : likely;
  return reading && drawingOf(reading, lines);
}

/** Comments become empty lines. When a program's input is piped in, its first row follows a prompt on the same line. */
function withoutPrompts(lines: readonly Line[]): Line[] {
  return lines.map((line, index) => {
    if (line.text === SHELL_PROMPT || COMMENT.test(line.text.slice(0, 200))) return { ...line, text: '' };
    const next = lines[index + 1]?.text ?? '';
    if (next.length < 3 || !PROMPT.test(line.text.slice(0, -next.length))) return line;
    const row = line.text.slice(-next.length);
    return new Set((row + next).replace(/[ ,|]/g, '')).size <= 2 && row.trim() !== '' ? { ...line, text: row } : line;
  });
}

function drawingOf(reading: Reading, lines: readonly Line[]): Drawing {
  const { style, pair } = reading;
  const run = firstBoardOf(reading);
  const stated = statedSize(lines, run.lines[0]);
  const rows = cellsOf(reading, run, stated);
  const isTrimmed =
    style.kind === 'spaces' && style.wrapping !== 'bars' && !run.rows.some((row) => row.at(-1) === BLANK);

  // A board whose lines were trimmed has empty ones at its top, and only its stated size says where it ends.
  const emptyAbove = isTrimmed && stated ? Array<Row>(run.lines[0] - stated.end).fill('') : [];
  const drawn = { columns: widthOf(rows), rows: emptyAbove.length + rows.length };
  const fits = (size: Size): boolean =>
    isTrimmed ? size.columns >= drawn.columns && size.rows >= drawn.rows : sameSize(size, drawn);
  const size = stated?.sizes.find(fits);

  const notices = [
    ...(reading.runs.some((other) => other !== run && other.rows.length > 1) ? [FIRST_OF_SEVERAL] : []),
    ...(size ? [] : noticesOnBlanks(reading, run, rows, isTrimmed)),
    ...noticesOnRows(reading, run, rows, lines),
    ...(stated && !size
      ? [`The size above the board is ${stated.spelled}, but the board is ${drawn.columns}×${drawn.rows}.`]
      : []),
  ];
  return {
    ...(size ?? drawn),
    cells: [...emptyAbove, ...rows],
    symbols: symbolsOf(rows, pair),
    firstLine: lines[stated?.start ?? run.lines[0]].number,
    lastLine: lines[run.lines.at(-1)!].number,
    notices,
    fault: faultOf(reading, run, lines),
  };
}

/** The rows without what only spaces the cells or surrounds them. A stated size that fits every character settles it. */
function cellsOf({ style, pair }: Reading, { rows }: RowRun, stated: StatedSize | null): readonly Row[] {
  if (style.kind === 'fields' || style.kind === 'words') return withoutEmptyMargins(rows, pair);
  const asPrinted = { columns: widthOf(rows), rows: rows.length };
  return stated?.sizes.some((size) => sameSize(size, asPrinted)) ? rows : narrowed(rows, pair);
}

/** In order of appearance. An empty field counts only where nothing else could be the dead cell. */
function symbolsOf(rows: readonly Row[], pair: readonly string[]): string[] {
  const isBlankDead = pair.length === 1 && !isUsuallyDead(pair[0]);
  const candidates = isBlankDead ? [...pair, BLANK] : pair;
  const used = candidates.filter((symbol) => rows.some((row) => row.includes(symbol)));
  return [...new Set([...symbolsIn(rows[0] || BLANK), ...used])].filter((symbol) => used.includes(symbol));
}

/** What was guessed about a picture whose dead cells are spaces. */
function noticesOnBlanks({ style, pair }: Reading, run: RowRun, rows: readonly Row[], isTrimmed: boolean): string[] {
  const isPicture = style.kind === 'spaces' && !pair.some(isBlock) && rows.some((row) => row.includes(BLANK));
  if (!isPicture) return [];
  if (widthOf(rows) < widthOf(run.rows))
    return ['Every other column is blank, and was taken for the space between cells.'];
  return isTrimmed ? ['The rows have no dots, so spaces were read as dead cells.'] : [];
}

function noticesOnRows({ style }: Reading, run: RowRun, rows: readonly Row[], lines: readonly Line[]): string[] {
  const notices: string[] = [];
  if (!areEven(rows) && style.kind !== 'spaces')
    notices.push('The rows differ in length, so the short ones were filled with dead cells.');
  if (rows.some(({ length }) => length === 0)) notices.push('An empty line was read as a row of dead cells.');
  const [top, second] = run.lines;
  if (second === top + 2 && lines[top + 1].text === '')
    notices.push('A blank line follows each row, and those were left out.');
  return notices;
}

interface StatedSize {
  readonly sizes: readonly Size[];
  readonly spelled: string;
  /** The indexes of its first line, and of the line after it. */
  readonly start: number;
  readonly end: number;
}

/** Two numbers above a board, on one line or two, are its rows and columns in either order. */
function statedSize(lines: readonly Line[], top: number): StatedSize | null {
  const last = lines.slice(0, top).findLastIndex(({ text }) => text !== '');
  const numbersOn = (index: number): number[] =>
    (SIZE_LINE.exec(lines[index]?.text ?? '') ?? []).slice(1).filter(Boolean).map(Number);
  const start = numbersOn(last).length === 1 && numbersOn(last - 1).length === 1 ? last - 1 : last;
  const [a, b] = range(start, last).flatMap(numbersOn);
  if (b === undefined) return null;
  return {
    sizes: [
      { rows: a, columns: b },
      { rows: b, columns: a },
    ],
    spelled: `${a} by ${b}`,
    start,
    end: last + 1,
  };
}

/** Where dead cells are written out, empty fields around them are the rest of the sheet, or follow a final comma. */
function withoutEmptyMargins(rows: readonly Row[], pair: readonly string[]): readonly Row[] {
  const writesDead = !pair.includes(BLANK) && (pair.length === 2 || isUsuallyDead(pair[0]));
  if (!writesDead || !rows.some((row) => row.includes(BLANK))) return rows;
  const filled = (row: Row): number[] => [...row].flatMap((cell, x) => (cell === BLANK ? [] : x));
  const hasCells = rows.map((row) => filled(row).length > 0);
  const left = rows.reduce((least, row) => Math.min(least, filled(row)[0] ?? least), Infinity);
  const right = rows.reduce((most, row) => Math.max(most, filled(row).at(-1) ?? most), 0);
  return rows.slice(hasCells.indexOf(true), hasCells.lastIndexOf(true) + 1).map((row) => row.slice(left, right + 1));
}

function faultOf({ style, pair }: Reading, { rows, lines: indexes }: RowRun, lines: readonly Line[]): Drawing['fault'] {
  const known = pair.includes('0') && pair.length === 1 ? ['0', '1'] : pair;
  const damaged = rows.findIndex((row) => row.length > 0 && strayIn(row, known, style) !== undefined);
  if (damaged >= 0) {
    const stray = strayIn(rows[damaged], known, style)!;
    const what = stray === UNKNOWN ? 'A field' : `"${nameOf(stray)}"`;
    const cells = known.map((symbol) => `"${nameOf(symbol)}"`).join(' or ');
    return {
      line: lines[indexes[damaged]].number,
      message: `${what} does not belong in a row of cells, which are ${cells}.`,
    };
  }
  // A picture may leave out its last dead cells, and a sheet its last empty fields. Numbers and words may not.
  const mayBeShort =
    style.kind === 'spaces' || (!lines[indexes[0]].isListed && !pair.some((symbol) => /^\w\w|0/.test(symbol)));
  const usual =
    rows.length > 2 && rows[1].length === rows[2].length && rows[1].length > 0 ? rows[1].length : rows[0].length;
  const odd = mayBeShort ? -1 : rows.findIndex(({ length }) => length !== usual && length > 0);
  if (odd < 0) return undefined;
  return {
    line: lines[indexes[odd]].number,
    message: `This row has ${counted(rows[odd].length, 'cell')}, but the others have ${usual}.`,
  };
}
