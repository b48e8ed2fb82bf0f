// The ways in which a line can be cut into cells when nothing is known about the board.
import { MAX_SEPARATED_ROW } from '../../limits';
import type { Line } from './lines';
import { BLANK, type Row, isSolid, rowOf } from './symbols';
import { colorNamedBy } from './terminal';

export interface Style {
  /** In `spaces` every character is a cell. In `packed` the blanks are not. */
  readonly kind: 'fields' | 'words' | 'packed' | 'spaces';
  /** What stands around the cells: a number before each row, or a bar or a `#` at both ends. */
  readonly wrapping: 'none' | 'bars' | 'numbers' | 'hashes';
}

/** Of two that read a text equally well, the earlier is taken. */
export const STYLES: readonly Style[] = (['bars', 'none', 'numbers', 'hashes'] as const).flatMap((wrapping) =>
  (['fields', 'words', 'packed', 'spaces'] as const).map((kind) => ({ kind, wrapping })),
);

export const ROW_NUMBER = /^[ \t|│]*(?:row ?)?["[]?(\d{1,5})(?:"|,?\])?(?: ?[:)] ?|[,;\t]|(?= *[|│])| )/i;
export const SIZE_LINE = /^[ \t]*(\d{1,5})(?:(?:[ \t]+| ?[,;x×] ?)(\d{1,5}))?[ \t,;]*$/;
const SEPARATORS = [/;/, /,/, /[|│┃║]/, /\t/];

function isFramed(text: string): boolean {
  const trimmed = text.trim();
  return trimmed.length > 2 && '|│┃║'.includes(trimmed[0]) && trimmed.endsWith(trimmed[0]);
}

/** Null if the line is no row in this style. */
export function cut({ text, isListed }: Line, { kind, wrapping }: Style): Row | null {
  const inner = unwrapped(text, wrapping);
  if (!inner || (isListed && wrapping !== (isFramed(text) ? 'bars' : 'none'))) return null;
  if (isListed && !isFramed(text)) return kind === 'fields' ? rowOf(inner.split(',')) : null;
  if (kind !== 'spaces' && SIZE_LINE.exec(text)?.[2] && /\d\d/.test(text)) return null;
  if (kind === 'spaces' && /\S\t/.test(inner)) return null;
  if (kind === 'packed' || kind === 'spaces')
    return characters(inner.replace(kind === 'packed' ? /[ \t]/g : /\t/g, ''));
  if (inner.length > MAX_SEPARATED_ROW) return null;
  // A trimmed row of a sheet may be its first field alone.
  if (kind === 'fields' && /^[*#%█■OXx]$/.test(inner)) return inner;
  const separator = SEPARATORS.find((each) => each.test(inner));
  const parts = kind === 'words' ? (inner.match(/[^ \t]+/g) ?? []) : inner.split(separator ?? '\n');
  // "OO O" is three live cells and a dead one, and not two words.
  const hasRunOfCells = kind === 'words' && parts.some((part) => part.length > 1 && isSolid(part));
  return parts.length > 1 && !hasRunOfCells ? rowOf(parts) : null;
}

function unwrapped(text: string, wrapping: Style['wrapping']): string | undefined {
  if (wrapping === 'none') return text;
  if (wrapping === 'hashes') return /^#([^#]+)#$/.exec(text.trimEnd())?.[1];
  if (wrapping === 'bars') return isFramed(text) ? text.trim().slice(1, -1) : undefined;
  const label = ROW_NUMBER.exec(text)?.[0];
  if (label === undefined) return undefined;
  const rest = text.slice(label.length);
  return unwrapped(rest, 'bars') ?? rest.replace(/^ *[|│]/, '');
}

/** Word processors turn three dots into one ellipsis, and an emoji may take several code units. */
function characters(text: string): Row | null {
  if (!/[…\ud800-\udfff]|\ufe0f/.test(text)) return text || null;
  return text.length <= MAX_SEPARATED_ROW ? [...text.replaceAll('…', '...').replaceAll('\ufe0f', '')] : null;
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((width, { length }) => Math.max(width, length), 0);
}

export function areEven(rows: readonly Row[]): boolean {
  return rows.every(({ length }) => length === rows[0].length || length === 0);
}

export function isBlock(symbol: string): boolean {
  return /[\u2580-\u259f■]/.test(symbol) || colorNamedBy(symbol) !== undefined;
}

/** The rows with one character a cell. Programs double their blocks to make them square, or put a space after each cell. */
export function narrowed(rows: readonly Row[], symbols: readonly string[]): readonly Row[] {
  const everyCell = (test: (row: Row, x: number) => boolean): boolean =>
    rows.every((row) => [...row].every((_, x) => test(row, x)));
  const isDoubled = (offset: number): boolean =>
    everyCell((row, x) => row[x] === (row[((x - offset) ^ 1) + offset] ?? BLANK));
  // Lone cells and upright lines would fit any spacing, so it takes two cells side by side, and another row.
  const hasNeighbors = (): boolean => !everyCell((row, x) => row[x] === BLANK || (row[x + 2] ?? BLANK) === BLANK);
  const isSpaced = (offset: number): boolean =>
    rows.length > 1 && everyCell((row, x) => row[x] === BLANK || x % 2 === offset) && hasNeighbors();

  const doubled = symbols.some(isBlock) ? [0, 1].find(isDoubled) : undefined;
  const offset = doubled ?? (symbols.includes(BLANK) ? [0, 1].find(isSpaced) : undefined);
  if (offset === undefined) return rows;
  const end = doubled === 1 ? widthOf(rows) - 1 : Infinity;
  return rows.map((row) => [...row].filter((_, x) => x % 2 === offset && x < end));
}
