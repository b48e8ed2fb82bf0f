// The symbols that boards are drawn with, and which of them is the live one.
import { Refusal } from '../../refusal';
import { printable } from '../text';
import { colorNamedBy } from './terminal';

/** A row's cells: a character each, or else a word each. */
export type Row = string | readonly string[];

/** A space, or a field with nothing in it. */
export const BLANK = ' ';

/** Stands in for a field that is no symbol at all, such as 0.5 or #VALUE!, so that its row can be refused and not skipped. */
export const UNKNOWN = '\ufffc';

/** Dead beside anything else: blank, dots, dashes, hollow or light shapes, 0, and false in a spreadsheet's languages. */
const USUALLY_DEAD = new Set([
  ...' .·∙⋅・-–—−_○◯◌◦□▢▫◻◽☐◇♢△☆♡░⬜⚪🤍0',
  ...'false dead off no none null nil empty falsch faux falso onwaar'.split(' '),
]);

const PAIRS_TRIED = 5;

/** Either of a board's two symbols could be the live one, and the user must say which. */
export class WhichAlive extends Refusal {
  /** As `alive` takes them. */
  constructor(readonly symbols: readonly string[]) {
    super(`Either "${symbols[0]}" or "${symbols[1]}" could be the live cell.`);
  }
}

export function isUsuallyDead(symbol: string): boolean {
  return USUALLY_DEAD.has(symbol.toLowerCase());
}

/** The symbol that a field or a word stands for. */
function symbolOf(field: string): string {
  if (field.length === 1 && field > BLANK) return field;
  const word = field
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
  if (word === '') return BLANK;
  // Floating point, as NumPy and spreadsheets write it.
  if (/^[01](?:[.,]0*)?(?:e\+?0+)?$/i.test(word)) return word[0];
  if (/^(?:-?[1-9]\d{0,2}|[^\s\w]{1,2}|\w)$/u.test(word)) return word;
  return /^[a-z\u00c0-\u052f]{2,12}$/i.test(word) ? word.toLowerCase() : UNKNOWN;
}

export function rowOf(fields: readonly string[]): Row {
  const symbols = fields.map(symbolOf);
  return symbols.every(({ length }) => length === 1) ? symbols.join('') : symbols;
}

/** A row's symbols in order of appearance. It stops at the third. */
export function symbolsIn(row: Row): string[] {
  const symbols = [row[0]];
  for (let x = 1; x < row.length && symbols.length < 3; x++) {
    if (row[x] !== symbols[0] && row[x] !== symbols[1]) symbols.push(row[x]);
  }
  return symbols;
}

/** The few pairs of symbols that most rows are drawn with. A row of one symbol votes for it alone, and with its neighbor's. */
export function commonPairs(rows: readonly (Row | null)[]): string[][] {
  const votes = new Map<string, number>();
  let before: string[] = [];
  for (const row of rows) {
    const symbols = row ? symbolsIn(row) : [];
    const withNeighbor =
      symbols.length === 1 && before.length === 1 && before[0] !== symbols[0] ? [[...before, ...symbols]] : [];
    for (const pair of [symbols, ...withNeighbor].filter(({ length }) => length === 1 || length === 2)) {
      const key = pair.toSorted().join('\n');
      if (!pair.includes(UNKNOWN)) votes.set(key, (votes.get(key) ?? 0) + 1);
    }
    if (row) before = symbols;
  }
  const ranked = [...votes].sort((a, b) => b[1] - a[1]).map(([key]) => key.split('\n'));
  return [2, 1].flatMap((size) => ranked.filter(({ length }) => length === size).slice(0, PAIRS_TRIED));
}

export function isSolid(row: Row): boolean {
  return symbolsIn(row).length === 1;
}

/** What to call a symbol in a message, and in `alive`. */
export function nameOf(symbol: string): string {
  return symbol === BLANK ? 'space' : (colorNamedBy(symbol) ?? printable(symbol));
}

/** Which of a board's symbols the user means by a name. */
export function symbolNamed(name: string, symbols: readonly string[]): string | undefined {
  return (
    symbols.find((symbol) => symbol === name || nameOf(symbol) === name) ??
    symbols.find((symbol) => nameOf(symbol).toLowerCase() === name.replaceAll('\ufe0f', '').toLowerCase())
  );
}

/** A board's live symbol, if it has one: that named `alive`, or else the one that is not usually dead. */
export function liveAmong(symbols: readonly string[], alive?: string): string | undefined {
  const named = alive === undefined ? undefined : symbolNamed(alive, symbols);
  if (named !== undefined || (alive !== undefined && symbols.length === 1)) return named;
  const live = symbols.filter((symbol) => !isUsuallyDead(symbol));
  if (live.length === 1 || symbols.length === 1) return live[0];

  throw new WhichAlive(symbols.map(nameOf));
}
