// Which of the runs that start at a line is the board.
import type { Size } from './board';
import { isBlank, type Line, type Lines } from './lines';
import {
  contentOf,
  doubleSpaced,
  endOf,
  isRectangle,
  type Run,
  runFrom,
  SPACES,
  startsNumbering,
  type Style,
  STYLES,
} from './runs';
import { arePlaintext, BLANK, isUsuallyDead, type Row } from './symbols';

const MANY_ROWS = 50;

export class Chooser {
  /** How far each style has been tried in vain. Trying again from each line within would take quadratic time. */
  private readonly triedTo = new Map<Style, number>();
  private spannedTo = 0;

  constructor(private readonly lines: Lines) {}

  /** The longest sound run from a line, and of two as long, one with even rows. */
  runAt(first: number, size?: Size, stopsAt?: (line: Line) => boolean): Run | null {
    const line = this.lines.at(first);
    if (!line || line.text === '' || isProse(line)) return null;
    let best: Run | null = null;
    for (const isNumbered of startsNumbering(line) ? [false, true] : [false]) {
      for (const style of STYLES) {
        if (first < (this.triedTo.get(style) ?? 0)) continue;
        const start = runFrom(this.lines, first, { style, isNumbered, size }, stopsAt);
        const run = start && doubleSpaced(this.lines, start);
        if (run && this.isSound(run)) best = best && !isBetter(run, best) ? best : run;
        else if (run && run.rows.length > MANY_ROWS) this.triedTo.set(style, endOf(run));
      }
    }
    return best;
  }

  /** Plaintext goes on past blank lines. It is known by a `!` line, or by rows that leave out their last dead cells. */
  asPlaintext(run: Run, isMarked: boolean): Run {
    const isDrawn = run.style.kind !== 'list' && run.style.kind !== 'fields' && !run.isFramed && !run.isNumbered;
    if (!isDrawn || run.symbols.every((symbol) => symbol === BLANK) || endOf(run) <= this.spannedTo) return run;
    if (!(isMarked || arePlaintext(run.symbols))) return run;
    const next = this.lines.at(endOf(run));
    if (!next || !/^[ \t]*(?:$|[#!])/.test(next.text)) return run;
    const [whole] = STYLES.filter(({ kind }) => kind === 'packed' || kind === 'spaces')
      .map((style) => runFrom(this.lines, run.lines[0], { style, spansGaps: true }))
      .filter((other) => other !== null && endOf(other) > endOf(run) && this.isSound(other))
      .sort((a, b) => endOf(b!) - endOf(a!));
    if (whole) this.spannedTo = endOf(whole);
    return whole && (isMarked || (arePlaintext(whole.symbols) && !areSeparateBoards(whole))) ? whole : run;
  }

  /** A board of one symbol and spaces whose lines were trimmed, so that only its size says where it starts and ends. */
  trimmedRunAt(first: number, size: Size): Run | null {
    const [rows, lines]: [string[], number[]] = [[], []];
    let symbol: string | undefined;
    const isRow = ({ text }: Line): boolean => {
      symbol ??= /\S/.exec(text)?.[0];
      const isDrawn = text.length <= 3 * size.columns && [...text].every((cell) => cell === BLANK || cell === symbol);
      return isDrawn && !text.endsWith(BLANK);
    };
    for (let line; rows.length < size.rows && (line = this.lines.at(first + rows.length)); rows.push(line.text)) {
      if (!isRow(line) || (rows.length === MANY_ROWS && !symbol)) return null;
      lines.push(first + rows.length);
    }
    const next = this.lines.at(first + rows.length);
    const goesOn = next && next.text !== '' && (isBlank(next) || isRow(next));
    if (!symbol || isUsuallyDead(symbol) || goesOn || !rows.some((row) => row.includes(' '))) return null;
    return { style: SPACES, size, rows, lines, symbols: [BLANK, symbol], isFramed: false };
  }

  /** Whether the style is a fair reading of the lines, and not just one that they happen to allow. */
  private isSound({ style, rows, lines, symbols, isNumbered, size }: Run): boolean {
    if (isNumbered && (rows.length < 2 || rows[0].length < 2)) return false;
    const drawn = symbols.filter((symbol) => symbol !== BLANK);
    if (style.kind === 'list') return true;
    // The Life Lexicon indents its rows with a tab.
    if (style.kind === 'fields') return rows[0].length > 2 || drawn.every((symbol) => !/^(.)\1/.test(symbol));
    if (style.kind === 'spaces') {
      return drawn.length > 0
        ? drawn.length === 1 || symbols.includes(BLANK)
        : rows.length === size?.rows || rows[0].length > 1;
    }
    if (drawn.length > 1 ? drawn.some(isUsuallyDead) || isRectangle(rows) : drawn[0].length > 2) return true;
    const texts = lines.map((index) => contentOf(this.lines.at(index)!, isNumbered).text.trim());
    if (drawn.length > 1) return arePlaintext(drawn) && !texts.some((text) => text.includes(' '));
    // With one symbol, the spaces are the dead cells, unless that symbol is.
    return isUsuallyDead(drawn[0]) && texts.every((text) => text === texts[0] || !text.includes(' '));
  }
}

/** Three different words, which spares most prose from being cut in every style. */
function isProse({ text }: Line): boolean {
  return new Set(text.slice(0, 100).match(/\b(?!row\b)[a-np-w]?([a-np-w])(?!\1)[a-z]+(?=\W)/g)).size > 2;
}

function isBetter(run: Run, other: Run): boolean {
  if (endOf(run) !== endOf(other)) return endOf(run) > endOf(other);
  // Rows that differ in length are still rows of fields or words, and the user should hear of it.
  const isUneven = other.style.kind === 'packed' || other.symbols.includes(BLANK);
  return isUneven && isRectangle(run.rows) && !isRectangle(other.rows) && !run.isNumbered;
}

/** Whether the blocks between blank lines and comments are each a whole board, and not parts of one with its dead ends left out. */
function areSeparateBoards({ rows, lines }: Run): boolean {
  const blocks: Row[][] = [[]];
  rows.forEach((row, y) => {
    if (row.length === 0 || lines[y] > lines[y - 1] + 1) blocks.push([]);
    if (row.length > 0) blocks[blocks.length - 1].push(row);
  });
  const filled = blocks.filter(({ length }) => length > 0);
  const keepsDeadEnds = rows.some((row) => row.length > 1 && isUsuallyDead(row[row.length - 1]));
  const areAlike = filled.every(
    (block) => block.length === filled[0].length && block[0].length === filled[0][0].length,
  );
  return (
    filled.every((block) => block.length > 1 && isRectangle(block)) &&
    (keepsDeadEnds || (areAlike && filled[0].length > 2))
  );
}
