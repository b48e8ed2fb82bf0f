// The one reader of boards. It finds every board in a text, as rows of symbols, without saying which symbol is alive.
import { counted } from '../../numbers';
import { characterAt, lineEnd } from '../text';
import { damagedRowBeside, isBelievable } from './belief';
import { type Board, sameSize, type Size } from './board';
import { Chooser } from './choose';
import { type Line, Lines } from './lines';
import { withoutTypeNames } from './lists';
import { endOf, isRectangle, type Run } from './runs';
import { narrowed, widthOf } from './spacing';
import { arePlaintext, BLANK, isSolid, isUsuallyDead, nameOf, type Row } from './symbols';
import { textOfTerminal } from './terminal';

/** A board as it was printed. */
export interface Drawing {
  /** Where it starts and ends in the text. */
  readonly at: number;
  readonly end: number;
  /** Where to look for the next board, which in a list may be on the same line. */
  readonly next: number;
  readonly size: Size;
  /** Any that are too short go on with dead cells. */
  readonly rows: readonly Row[];
  readonly symbols: readonly string[];
  /** What was guessed, a sentence each. */
  readonly notices: readonly string[];
  /** Why it cannot be read, and where. */
  readonly fault?: { readonly at: number; readonly message: string };
}

const NUMBERS = /^[ \t]*(0|[1-9]\d{0,4})(?:(?:[ \t]+| ?[,;x×] ?)([1-9]\d{0,4}))?[ \t,;]*$/;
const NO_COMMENT = /^(?![ \t]*(?:!|#[CDN]|#.*?[a-np-z]{2}))./gm;

/** A program's output without what only a terminal or a programmer needs. Lines keep their numbers. */
export function plainOutput(text: string): string {
  return withoutTypeNames(textOfTerminal(text));
}

/** Where the opening comments end. Unlike other formats, a board may start its rows with `#`. */
export function pastOpeningComments(text: string): number {
  NO_COMMENT.lastIndex = 0;
  const content = NO_COMMENT.exec(text)?.index ?? text.length;
  return Math.min(
    content,
    text.slice(0, content).trim() === '' ? 0 : lineEnd(text, text.slice(0, content).trimEnd().length) + 1,
  );
}

/** Every board in a plain output, in turn. The size that they should have settles what the text leaves open. */
export function* drawingsIn(text: string, expected?: Size): Generator<Drawing, undefined> {
  const from = pastOpeningComments(text);
  const lines = new Lines(text, from);
  const chooser = new Chooser(lines);
  const firstMark = text.search(/^[ \t]*!/m);
  let isFirst = true;
  for (let index = 0; lines.at(index);) {
    const stated = statedSizeAt(lines, chooser, index, expected);
    let run = stated?.run ?? (expected && chooser.trimmedRunAt(index, expected)) ?? chooser.runAt(index, expected);
    if (!run) {
      index++;
      continue;
    }
    run = pastTitleRows(run, chooser);
    const isMarked = firstMark >= 0 && firstMark < lines.at(run.lines[0])!.at;
    const fitsSize =
      run.size?.rows === run.rows.length && (run.rows.length > 1 || run.rows[0].length === run.size.columns);
    if (isFirst && !fitsSize && (isMarked || !expected)) run = chooser.asPlaintext(run, isMarked);
    const drawing = drawingOf(run, lines, isMarked, stated);
    const isExpected = run.size !== undefined && sameSize(drawing.size, run.size);
    if (isExpected || isBelievable(run, lines) || (drawing.fault && isStartOfBoard(run))) {
      yield drawing;
      isFirst = false;
    }
    index = endOf(run);
  }
}

/** The cells of a drawing, given its live symbols. */
export function boardOf({ size, rows }: Drawing, live: readonly string[]): Board {
  const cells = new Uint8Array(size.columns * size.rows);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      cells[y * size.columns + x] = row[x] === live[0] || (live.length > 1 && live.includes(row[x])) ? 1 : 0;
  });
  return { ...size, cells };
}

/** A run under one or two lines of numbers. */
interface Stated {
  readonly run: Run;
  readonly at: number;
  readonly numbers: readonly number[];
}

/** A size or a generation may look like a row of digits. It is none if the board below it has other rows. */
function statedSizeAt(lines: Lines, chooser: Chooser, index: number, expected?: Size): Stated | undefined {
  const numbersOn = (line?: Line): number[] =>
    NUMBERS.exec(line?.text ?? '')
      ?.slice(1)
      .filter(Boolean)
      .map(Number) ?? [];
  const [first, second] = [index, index + 1].map((at) => numbersOn(lines.at(at)));
  if (first.length === 0) return undefined;
  const { at, text } = lines.at(index)!;
  const isShort = (line: Line, run: Run): boolean =>
    line.text.trim().length <= 3 && run.rows[0].length > 2 * line.text.trim().length;
  for (const taken of first.length === 1 && second.length === 1 ? [2, 1] : [1]) {
    const numbers = taken === 2 ? [...first, ...second] : first;
    const [a, b = a] = numbers;
    const sizes = [
      { rows: a, columns: b },
      { rows: b, columns: a },
    ];
    const trimmed =
      numbers.length === 2 &&
      sizes
        .map((size) => chooser.trimmedRunAt(index + taken, size))
        .find((run) => run && widthOf(run.rows) <= run.size!.columns);
    if (trimmed) return { run: trimmed, at, numbers };
    if (
      numbersOn(lines.at(index + taken)).length === first.length &&
      lines.at(index + taken)!.text.length === text.length
    )
      continue;
    // The next board's numbers may follow without a blank line.
    const isNextHeading = (line: Line): boolean =>
      line.text === text ||
      (text.length <= 3 &&
        line.text.length <= 3 &&
        line.text.length < lines.at(index + taken)!.text.length &&
        numbersOn(line).length > 0);
    const run = chooser.runAt(index + taken, expected, isNextHeading);
    if (!run || run.rows.length < 2) continue;
    const size = sizes.find(({ rows, columns }) => rows === run.rows.length && columns === widthOf(run.rows));
    const couldBeRow =
      numbers.every((number) => /^[01]+$/.test(`${number}`)) && run.symbols.some((symbol) => /[01]/.test(symbol));
    if (size || !couldBeRow || (numbers.length === 1 && isShort(lines.at(index)!, run)))
      return { run: { ...run, size: expected ?? size }, at, numbers };
  }
  return undefined;
}

/** A ruled line or a spreadsheet's title can pass for a first row until the board's own second symbol turns up. */
function pastTitleRows(run: Run, chooser: Chooser): Run {
  const { rows, lines } = run;
  const title = run.style.kind === 'fields' && typeof rows[0] !== 'string' && rows[0].filter((cell) => cell !== BLANK);
  const hasTitle =
    title && title.length === 1 && rows.length > 2 && !rows.slice(1).some((row) => [...row].includes(title[0]));
  const changesAt = hasTitle ? 1 : rows.every(isSolid) ? rows.findIndex((row) => row[0] !== rows[0][0]) : -1;
  const rest = changesAt > 0 ? chooser.runAt(lines[changesAt], run.size) : null;
  const isRuled = /^[-=_~]$/.test(rows[0][0]) && rows[changesAt]?.[0] === '.';
  return rest && (endOf(rest) > endOf(run) || hasTitle || isRuled) ? rest : run;
}

/** One row is enough to go on if the line after it is a damaged one. */
function isStartOfBoard({ symbols, rows }: Run): boolean {
  return rows[0].length > 2 && symbols.some((symbol) => symbol === '.' || symbol === '0') && !rows.every(isSolid);
}

function drawingOf(run: Run, lines: Lines, isMarked: boolean, stated?: Stated): Drawing {
  const { kind } = run.style;
  const isTrimmed = kind === 'spaces' && !run.isFramed && !run.rows.some((row) => row[row.length - 1] === BLANK);
  const isNarrowed = (kind === 'spaces' || kind === 'packed') && !(isMarked && arePlaintext(run.symbols));
  const rows = isNarrowed ? narrowed(run.rows, run.symbols, run.size, isTrimmed) : withoutEmptyMargins(run);
  const drawn = { columns: widthOf(rows), rows: rows.length };
  const isCutShort =
    isTrimmed &&
    run.size &&
    run.symbols.includes(BLANK) &&
    drawn.columns <= run.size.columns &&
    drawn.rows <= run.size.rows;
  const size = isCutShort ? run.size : drawn;
  const symbols = run.symbols.filter((symbol) => symbol !== BLANK || rows.some((row) => row.includes(BLANK)));

  const notices: string[] = [];
  if (kind === 'spaces' && drawn.columns < widthOf(run.rows) && drawn.columns > 0) {
    notices.push('Every cell was taken to be wider than one character.');
  } else if (kind === 'spaces' && arePlaintext(symbols) && symbols.includes(BLANK) && isTrimmed) {
    notices.push('The rows have no dots, so spaces were read as dead cells.');
  }
  if (kind === 'packed' && !isMarked && !arePlaintext(symbols) && !isRectangle(rows)) {
    notices.push('The rows differ in length, so the short ones were filled with dead cells.');
  }
  const [a, b] = stated?.numbers ?? [];
  if (b !== undefined && !sameSize(size, { columns: a, rows: b }) && !sameSize(size, { columns: b, rows: a })) {
    notices.push(`The size above the board is ${a} by ${b}, but the board is ${size.columns}×${size.rows}.`);
  }
  const at = stated?.at ?? lines.at(run.lines[0])!.at;
  const { end } = lines.at(endOf(run) - 1)!;
  return { at, end, next: lines.at(endOf(run))?.at ?? end, size, rows, symbols, notices, fault: faultOf(run, lines) };
}

/** Where dead cells are written out, empty fields around them are the rest of the sheet, or follow a final comma. */
function withoutEmptyMargins({ rows, symbols, style }: Run): readonly Row[] {
  const drawn = symbols.filter((symbol) => symbol !== BLANK);
  if (style.kind !== 'fields' || !symbols.includes(BLANK) || !(drawn.length > 1 || drawn.some(isUsuallyDead)))
    return rows;
  const filled = rows.filter((row) => !(row[0] === BLANK && isSolid(row)));
  const isEmpty = (x: number): boolean => filled.every((row) => (row[x] ?? BLANK) === BLANK);
  let [left, right] = [0, widthOf(filled)];
  while (isEmpty(left)) left++;
  while (isEmpty(right - 1)) right--;
  return filled.map((row) => row.slice(left, right));
}

function faultOf(run: Run, lines: Lines): Drawing['fault'] {
  const { style, symbols, rows } = run;
  const damage = damagedRowBeside(run, lines);
  if (damage) {
    const [line, stray] = damage;
    const cells = arePlaintext(symbols) ? 'dots, O or *' : symbols.map(nameOf).join(' or ');
    const shown = stray.length > 1 ? `"${stray}"` : characterAt(stray, 0);
    return { at: line.at, message: `${shown} does not belong in a row of cells, which are ${cells}.` };
  }
  const isDrawn =
    style.kind === 'spaces' || (!symbols.some((symbol) => /^\w\w|\d/.test(symbol)) && style.kind !== 'list');
  // Spreadsheets may leave out the empty fields at a row's end.
  const leavesOutEnds = style.kind === 'fields' && symbols.includes(BLANK) && !symbols.includes('0');
  if (isDrawn || leavesOutEnds) return undefined;
  const usual = rows.length > 2 && rows[1].length === rows[2].length ? rows[1].length : rows[0].length;
  const odd = rows.findIndex((row) => row.length !== usual && row.length > 0);
  if (odd < 0) return undefined;
  return {
    at: lines.at(run.lines[odd])!.at,
    message: `This row has ${counted(rows[odd].length, 'cell')}, but the others have ${usual}.`,
  };
}
