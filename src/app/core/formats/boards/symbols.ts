// The symbols that boards are drawn with, and which of them is the live one.
import { Refusal } from '../../refusal';
import { printable } from '../text';
import { colorNamedBy } from './terminal';

/** A row's cells: a character each, or else a word each. */
export type Row = string | readonly string[];

/** A space, or a field with nothing in it. */
export const BLANK = ' ';

/** Stands in for a field that is no symbol at all, such as 0.5 or #VALUE!, so that its row can be refused and not skipped. */
export const UNKNOWN = '\ufffd';

/** Dead beside anything else: blank, dots, dashes, hollow or light shapes, 0, and false in a spreadsheet's languages. */
const USUALLY_DEAD = new Set([
  ...' .·∙⋅・-–—−_○◯◌◦□▢▫◻◽☐◇♢△☆♡░⬜⚪🤍0',
  ...'false dead off no none null nil empty falsch faux falso onwaar'.split(' '),
]);

/** Plaintext may mix these, and all but the dot are alive. */
const PLAINTEXT_SYMBOLS = new Set(' .oO*X');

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

export function arePlaintext(symbols: readonly string[]): boolean {
  return symbols.every((symbol) => PLAINTEXT_SYMBOLS.has(symbol));
}

/** The symbol that a field or a word stands for, or null if it is too much like prose. */
export function symbolOf(field: string): string | null {
  if (field.length === 1 && field > BLANK) return field;
  const word = field
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
  if (word === '') return BLANK;
  // Floating point, as NumPy and spreadsheets write it.
  if (/^[01](?:[.,]0*)?(?:e\+?0+)?$/i.test(word)) return word[0];
  if (/^(?:-?[1-9]\d{0,2}|[^\s\w]{1,2}|\w)$/u.test(word)) return word;
  return /^[a-z\u00c0-\u052f]{2,12}$/i.test(word) ? word.toLowerCase() : null;
}

/** The row of some fields, or null if one is no symbol. */
export function rowOf(fields: readonly string[]): Row | null {
  const symbols: string[] = [];
  for (const field of fields) {
    const symbol = symbolOf(field);
    if (symbol === null) return null;
    symbols.push(symbol);
  }
  return symbols.every(({ length }) => length === 1) ? symbols.join('') : symbols;
}

/** Nearly every board has one live symbol, which is quicker to compare. */
export function isAmong(symbol: string, live: readonly string[]): boolean {
  return symbol === live[0] || (live.length > 1 && live.includes(symbol));
}

export function isSolid(row: Row): boolean {
  for (let x = 1; x < row.length; x++) if (row[x] !== row[0]) return false;
  return true;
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

/** A board's live symbols: the one named `alive` if it has that one, and otherwise those that are not usually dead. */
export function liveAmong(symbols: readonly string[], alive?: string): string[] {
  const named = alive === undefined ? undefined : symbolNamed(alive, symbols);
  if (named !== undefined) return [named];
  const live = symbols.filter((symbol) => !isUsuallyDead(symbol));
  if (symbols.length === 1) return alive === undefined ? live : [];
  const drawn = symbols.filter((symbol) => symbol !== BLANK);
  const isClear = live.length === 1 || (live.length < symbols.length && live.length > 0 && arePlaintext(symbols));
  if (isClear) return live;
  throw new WhichAlive((drawn.length === 2 ? drawn : symbols).map(nameOf));
}
