// RLE's cells under a rule of many states: `.` is empty, `A` to `X` are 1 to 24, and a prefix adds a multiple of 24.
import { StateBuilder } from '../pattern/builder';
import type { Pattern } from '../pattern/pattern';
import { DOLLAR, DOT, isDigit, ZERO } from './ascii';
import { Listing } from './listing';
import type { PatternFile } from './pattern-file';
import { lineEnd, startsLine } from './text';

const LETTERS = 24;
const CAPITAL_A = 65;
const PREFIXES = 'pqrstuvwxy';
const IN_RUNS = 'the cells, which are ., letters for states, and $';

/** How a format differs from RLE. */
export interface Dialect {
  /** The letters that add 24, 48 and so on to a state. */
  readonly prefixes: string;
  /** Whether the states are only colors of live cells. */
  readonly areColors?: boolean;
}

/** The codes of a state's one or two characters. */
export function lettersOf(state: number): number[] {
  if (state === 0) return [DOT];
  const letter = CAPITAL_A + ((state - 1) % LETTERS);
  return state > LETTERS ? [PREFIXES.charCodeAt(Math.floor((state - 1) / LETTERS) - 1), letter] : [letter];
}

/** The cells from an index of the text, and the index of their final `!`, or the text's length if there is none. */
export function readStateRuns(
  file: PatternFile,
  text: string,
  start: number,
  dialect: Dialect = { prefixes: PREFIXES },
): { pattern: Pattern; end: number } {
  // A first pass refuses a bad file before it has taken much memory.
  const limits = new Listing(file, null);
  scan(file, text, start, dialect, (x, y, length, _, at) => limits.add(x, y, length, at));
  const builder = new StateBuilder();
  const end = scan(file, text, start, dialect, (x, y, length, state) => builder.addRun(x, y, length, state));
  return { pattern: builder.build(file.position ?? undefined), end };
}

type RunTaker = (x: number, y: number, length: number, state: number, at: number) => void;

function scan(file: PatternFile, text: string, start: number, dialect: Dialect, take: RunTaker): number {
  let x = 0;
  let y = 0;
  let count = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const character = text[at];
    if (isDigit(code)) {
      count = count * 10 + code - ZERO;
    } else if (code === DOLLAR) {
      y += count || 1;
      x = count = 0;
    } else if (character === '!') {
      return at;
    } else if (character === '#' && startsLine(text, at)) {
      at = lineEnd(text, at);
    } else if (!isBlank(character)) {
      const prefix = dialect.prefixes.indexOf(character) + 1;
      if (prefix > 0) while (isBlank(text[++at]));
      const written = stateAt(file, at, prefix);
      const state = dialect.areColors ? Math.min(written, 1) : written;
      file.checkState(state, at);
      if (state !== 0) take(x, y, count || 1, state, at);
      x += count || 1;
      count = 0;
    }
  }
  return text.length;
}

function isBlank(character: string): boolean {
  return character === '\n' || character === ' ' || character === '\t';
}

function stateAt(file: PatternFile, at: number, prefix: number): number {
  const letter = file.text.charCodeAt(at) - CAPITAL_A;
  if (letter >= 0 && letter < LETTERS) return prefix * LETTERS + letter + 1;
  if (prefix > 0) throw file.refusal(at, 'A state past X is two letters, of which the second is A to X.');
  if ('.bo'.includes(file.text[at])) return Number(file.text[at] === 'o');
  throw file.stray(at, IN_RUNS);
}
