// The one reader of boards. It finds every board in a text, as rows of symbols, without saying which symbol is alive.
import { withoutForumTags } from '../html';
import { lineEnd } from '../text';
import { isBelievable } from './belief';
import { type Board, sameSize, type Size } from './board';
import { Chooser } from './choose';
import { type Fault, faultOf } from './faults';
import { type Numbered, runUnderNumbers, withoutTitle } from './headings';
import { Lines } from './lines';
import { withoutTypeNames } from './lists';
import { endOf, isRectangle, type Run } from './runs';
import { hasBlocks, narrowed, widthOf } from './spacing';
import { arePlaintext, BLANK, isAmong, isSolid, isUsuallyDead, type Row } from './symbols';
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
  readonly fault?: Fault;
}

/** The search for a board gives up after this many lines that start none. */
const MAX_TRIES = 30_000;
/** A spreadsheet's errors, such as #N/A, are no comments. */
const NO_COMMENT = /^(?![ \t]*(?:!|#[CDN](?!IV\/0!|\/A\b|AME\?|U[LM]+!)|#.*?[a-np-z]{2}))./gm;

/** A program's output without what only a terminal, a programmer or a forum needs. Lines keep their numbers. */
export function plainOutput(text: string): string {
  return withoutForumTags(withoutTypeNames(textOfTerminal(text)));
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
  for (let index = 0, tries = 0; tries < MAX_TRIES && lines.at(index); tries++) {
    const heading = runUnderNumbers(lines, chooser, index, expected);
    let run = heading?.run ?? (expected && chooser.trimmedRunAt(index, expected)) ?? chooser.runAt(index, expected);
    if (!run) {
      index++;
      continue;
    }
    run = withoutTitle(run, chooser);
    const isMarked = firstMark >= 0 && firstMark < lines.at(run.lines[0])!.at;
    const fitsSize =
      run.size?.rows === run.rows.length && (run.rows.length > 1 || run.rows[0].length === run.size.columns);
    if (isFirst && !fitsSize && (isMarked || !expected)) run = chooser.asPlaintext(run, isMarked);
    const drawing = drawingOf(run, lines, isMarked, heading);
    const isExpected = run.size !== undefined && sameSize(drawing.size, run.size);
    if (isExpected || isBelievable(run, lines) || (drawing.fault && isStartOfBoard(run))) {
      yield drawing;
      [isFirst, tries] = [false, 0];
    }
    index = endOf(run);
  }
}

/** The cells of a drawing, given its live symbols. */
export function boardOf({ size, rows }: Drawing, live: readonly string[]): Board {
  const cells = new Uint8Array(size.columns * size.rows);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) cells[y * size.columns + x] = Number(isAmong(row[x], live));
  });
  return { ...size, cells };
}

/** One row is enough to go on if the line after it is a damaged one. */
function isStartOfBoard({ symbols, rows }: Run): boolean {
  return rows[0].length > 2 && symbols.some((symbol) => symbol === '.' || symbol === '0') && !rows.every(isSolid);
}

function drawingOf(run: Run, lines: Lines, isMarked: boolean, heading?: Numbered): Drawing {
  const { kind } = run.style;
  const isPlaintext = isMarked && arePlaintext(run.symbols);
  const isTrimmed = kind === 'spaces' && !run.isFramed && !run.rows.some((row) => row[row.length - 1] === BLANK);
  const hasCharacters = (kind === 'spaces' || kind === 'packed') && !isPlaintext;
  const rows = hasCharacters ? narrowed(run.rows, run.symbols, run.size, isTrimmed) : withoutEmptyMargins(run);
  const symbols = run.symbols.filter((symbol) => symbol !== BLANK || rows.some((row) => row.includes(BLANK)));
  const drawn = { columns: widthOf(rows), rows: rows.length };
  const known = isTrimmed && run.symbols.includes(BLANK) ? run.size : undefined;
  const size = known && drawn.columns <= known.columns && drawn.rows <= known.rows ? known : drawn;

  const notices: string[] = [];
  if (kind === 'spaces' && !run.size && !hasBlocks(symbols)) {
    if (drawn.columns < widthOf(run.rows))
      notices.push('Every other column is blank, and was taken for the space between cells.');
    else if (isTrimmed && symbols.includes(BLANK))
      notices.push('The rows have no dots, so spaces were read as dead cells.');
  }
  if (kind !== 'spaces' && !isMarked && !arePlaintext(symbols) && !isRectangle(rows)) {
    notices.push('The rows differ in length, so the short ones were filled with dead cells.');
  }
  if (run.isDoubleSpaced && !run.size) notices.push('A blank line follows each row, and those were left out.');
  const [a, b] = heading?.numbers ?? [];
  if (b !== undefined && !sameSize(size, { columns: a, rows: b }) && !sameSize(size, { columns: b, rows: a })) {
    notices.push(`The size above the board is ${a} by ${b}, but the board is ${size.columns}×${size.rows}.`);
  }
  const at = heading?.at ?? lines.at(run.lines[0])!.at;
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
