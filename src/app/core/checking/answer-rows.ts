// Cuts the lines of an answer into rows of a known number of cells, in every way that programs print them.
import { BLANK, type Row, rowOf } from '../formats/boards/symbols';
import { range } from '../rules/rule';

/** The last cells of a line. */
export interface PrintedRow {
  readonly cells: Row;
  /** What stands before them: a prompt, a console's prefix, a row's number or a frame. */
  readonly lead: string;
  /** What stands after them. */
  readonly tail: string;
}

export interface Cut {
  /** Whether lines may have lost their last blanks, so that an empty one is a dead row. */
  readonly isTrimmed?: boolean;
  rowOf(line: string, columns: number): PrintedRow | null;
}

export const PUNCTUATION = /[\s,;:|│┃║[\]{}()"']/g;
const WORD = /\d+(?:\.\d*)?(?:e[+-]?\d+)?|\p{L}+|[^\s,;:|│┃║[\]{}()"']/gu;
const PROMPT = /^[^,;\t]*[:>?] /;
const WIDEST_CELL = 4;
const LONGEST_TAIL = 2;

function lastOf(parts: readonly string[], columns: number): PrintedRow | null {
  if (parts.length < columns) return null;
  return { cells: rowOf(parts.slice(-columns)), lead: parts.slice(0, -columns).join(' '), tail: '' };
}

/**
 * Each cell takes so many characters, with its separator. The cells end `inset` characters before the line does, or
 * past it if the last separator is left out.
 */
function ofWidth(width: number, inset: number): Cut['rowOf'] {
  return (line, columns) => {
    const end = line.length - inset;
    const start = end - columns * width;
    // The first separator may be left out too.
    if (start <= -width) return null;
    const cutsIntoWord = start > 0 && /^[a-z]{2}$/.test(line.slice(start - 1, start + 1));
    if (cutsIntoWord) return null;
    const cells: string[] = [];
    const symbols = new Set<string>();
    for (let at = start; at < end && symbols.size <= 2; at += width) {
      const cell = width === 1 ? line[at] : line.slice(Math.max(0, at), at + width).replace(PUNCTUATION, '') || BLANK;
      cells.push(cell);
      symbols.add(cell);
    }
    return symbols.size > 2 ? null : { cells, lead: line.slice(0, Math.max(0, start)), tail: line.slice(end) };
  };
}

function trimmed(width: number): Cut {
  const whole = ofWidth(width, 0);
  return {
    isTrimmed: true,
    rowOf(line, columns) {
      // The end of a trimmed row says nothing about where it starts, so that must be the start of the line or of its prompt.
      const lead = PROMPT.exec(line)?.[0] ?? '';
      const rest = line.slice(lead.length);
      const text = rest.trimEnd();
      const keepsBlanks = text !== '' && text !== rest && rest.length < columns * width - 1;
      return keepsBlanks ? null : whole(lead + text.padEnd(columns * width), columns);
    },
  };
}

export const CUTS: readonly Cut[] = [
  ...range(1, WIDEST_CELL).flatMap((width) => [
    ...range(1 - width, LONGEST_TAIL).map((inset) => ({ rowOf: ofWidth(width, inset) })),
    trimmed(width),
  ]),
  { rowOf: (line, columns) => lastOf(line.match(WORD) ?? [], columns) },
  {
    rowOf: (line, columns) => (/[,;\t]/.test(line) ? lastOf(line.replace(PROMPT, '').split(/[,;\t]/), columns) : null),
  },
];
