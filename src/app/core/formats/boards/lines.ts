// A text as lines that may each be a row. Lists, quotes and solid frames are undone here, so that the rest of the
// reader knows one kind of frame, a bar at each end, and needs to look at only one line at a time.
import { MAX_BOARD_LINES } from '../../limits';
import { grouped } from '../../numbers';
import { Refusal } from '../../refusal';
import { lineEnd } from '../text';
import { listsIn } from './lists';
import { isUsuallyDead, type Row } from './symbols';

export interface Line {
  /** Where it starts and ends in the text. */
  readonly at: number;
  readonly end: number;
  readonly text: string;
  /** Its cells, if it is a list. Its text is then a `BREAK`, which is a row in no other style. */
  readonly row?: Row;
}

/** The text of a line that is not in the file, and only ends a board. */
export const BREAK = '\f';

const QUOTED_ROW = /^[ \t]*\+? ?(["'])([^"']+?)(?:\\n)?\1 ?[,+;]?[ \t]*$/;
const CELLS_IN_BRACKETS = /^(?: ?\[[^[\],]\]){2,} *$/u;
const BRACKETS_AS_CELLS = /^[ .·_|-]*\[\][ .·_|[\]-]*$/;
const GRID_LINE = /^(?=[ +=:|\u2500-\u257f-]+$).*?(?:[-=─━═]{2}|[-─][+┼]|[+├][-─])/;
const INNER_BAR = /\S {0,9}[|│┃║] {0,9}\S/;
const PROMPT = /^[A-Za-z]{3}.{0,200}[:?>] ?$/;
const SOLID_BORDER = /^([^\w\s|])(?: ?\1){2,} *$/;

/** Decoration is looked for in lines up to this long, which keeps a huge row quick. */
const LONGEST_DECORATED = 2 ** 17;

/** The lines from an index on, which are worked out only as far as they are asked for. */
export class Lines {
  private readonly known: Line[] = [];
  private readonly rest: Iterator<Line, undefined>;

  constructor(text: string, from: number) {
    if (['\n', '],', '},', '),'].some((rowEnd) => isPastLimit(text, rowEnd))) throw tooManyLines();
    this.rest = linesOf(text, from);
  }

  at(index: number): Line | undefined {
    while (index >= this.known.length) {
      const { value } = this.rest.next();
      if (!value) break;
      // A list can put many rows on one line.
      if (this.known.push(value) > MAX_BOARD_LINES) throw tooManyLines();
    }
    return this.known[index];
  }
}

/** Counting the ends of rows takes a moment, where reading that many rows would take seconds. */
function isPastLimit(text: string, rowEnd: string): boolean {
  let count = 0;
  for (let at = text.indexOf(rowEnd); at >= 0 && count <= MAX_BOARD_LINES; at = text.indexOf(rowEnd, at + 1)) count++;
  return count > MAX_BOARD_LINES;
}

function tooManyLines(): Refusal {
  return new Refusal(`The text is past the limit of ${grouped(MAX_BOARD_LINES)} lines for boards.`);
}

export function isBlank({ text }: Line): boolean {
  return /^[ \t]*$/.test(text);
}

/** What lies between the bars at the two ends of a line; null if it has none. */
export function insideFrame(text: string): string | null {
  const trimmed = text.trim();
  return trimmed.length > 2 && '|│┃║'.includes(trimmed[0]) && trimmed.endsWith(trimmed[0])
    ? trimmed.slice(1, -1)
    : null;
}

function* linesOf(text: string, from: number): Generator<Line, undefined> {
  const lists = listsIn(text, from);
  let list = lists.next().value;
  let [previous, frameEnd] = ['', -1];
  for (let at = from, end = 0; at < text.length; at = end + 1) {
    end = lineEnd(text, at);
    let line = text.slice(at, end);
    if (line.includes('\f')) {
      yield { at, end: at, text: BREAK };
      line = line.slice(line.lastIndexOf('\f') + 1);
    }
    const isShort = line.length <= LONGEST_DECORATED;
    if (isShort && CELLS_IN_BRACKETS.test(line)) {
      while (list && list.at < end) list = lists.next().value;
      yield {
        at,
        end,
        text: `|${line
          .trim()
          .slice(1, -1)
          .replace(/\] ?\[/g, '|')}|`,
      };
    } else if (list && list.at < end) {
      for (; list && list.at < end; list = lists.next().value) {
        if (list.end > end) end = lineEnd(text, list.end);
        const place = { at: list.at, end };
        if (!list.continues) yield { ...place, text: BREAK };
        for (const item of list.items) {
          yield 'row' in item ? { ...place, text: BREAK, row: item.row } : { ...place, text: `|${item.quoted}|` };
        }
      }
    } else if (!isShort) {
      yield { at, end, text: line };
    } else if (at <= frameEnd) {
      yield { at, end, text: end === frameEnd ? BREAK : `|${line.trimEnd().slice(1, -1)}|` };
    } else if (SOLID_BORDER.test(line) && (frameEnd = endOfSolidFrame(text, line.trimEnd(), end)) > 0) {
      yield { at, end, text: BREAK };
    } else if (!(GRID_LINE.test(line) && INNER_BAR.test(previous) && INNER_BAR.test(lineAfter(text, end)))) {
      for (const part of apartFromPrompt(line, lineAfter(text, end))) yield { at, end, text: undecorated(part) };
    }
    previous = isShort ? line : '';
  }
}

function lineAfter(text: string, end: number): string {
  return text.slice(end + 1, lineEnd(text, end + 1));
}

/** When a program's input is piped in, nothing ends the line of its prompt, and the first row follows on it. */
function apartFromPrompt(line: string, next: string): string[] {
  const [prompt, row] = [line.slice(0, -next.length), line.slice(-next.length)];
  const isRow = next.length > 2 && PROMPT.test(prompt) && new Set((row + next).replace(/[ ,|]/g, '')).size <= 2;
  return isRow && row.trim() !== '' ? [prompt, row] : [line];
}

function undecorated(line: string): string {
  if (BRACKETS_AS_CELLS.test(line)) return line.replaceAll('[]', '██');
  const quoted = QUOTED_ROW.exec(line);
  return quoted ? `|${quoted[2]}|` : line;
}

/** Where a frame of `#` or the like ends; -1 if its symbol could as well be the board's live one. */
function endOfSolidFrame(text: string, top: string, topEnd: number): number {
  const [side] = top;
  let hasOtherLife = false;
  for (let end = topEnd; end < text.length; end = lineEnd(text, end + 1)) {
    const line = lineAfter(text, end).trimEnd();
    if (line === top) return hasOtherLife && !isUsuallyDead(side) ? lineEnd(text, end + 1) : -1;
    if (line.length !== top.length || line[0] !== side || line.indexOf(side, 1) !== line.length - 1) break;
    hasOtherLife ||= ![...line.slice(1, -1)].every(isUsuallyDead);
  }
  return -1;
}
