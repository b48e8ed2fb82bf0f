// Where a character is not a cell: programs double their blocks to make them square, and put a space after each cell.
import type { Size } from './board';
import { colorNamedBy } from './terminal';
import { BLANK, type Row } from './symbols';

/** Which characters of a row are its cells: one in every `pitch`, from `offset` on. */
interface Spacing {
  readonly offset: number;
  readonly pitch: number;
  readonly columns: number;
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((width, { length }) => Math.max(width, length), 0);
}

export function hasBlocks(symbols: readonly string[]): boolean {
  return symbols.some((symbol) => /[\u2580-\u259f■]/.test(symbol) || colorNamedBy(symbol));
}

/**
 * The rows with one character a cell. A known size decides between the readings that the rows allow; `isTrimmed` says
 * that they may fall short of it.
 */
export function narrowed(
  rows: readonly Row[],
  symbols: readonly string[],
  size?: Size,
  isTrimmed = false,
): readonly Row[] {
  const width = widthOf(rows);
  const asItIs = { offset: 0, pitch: 1, columns: width };
  if (!hasBlocks(symbols) && (size ? size.columns === width && !isTrimmed : !symbols.includes(BLANK))) return rows;

  const pairs = inPairs(rows, width);
  const [spaced, ...wider] = [2, 3].map((pitch) => spacedBy(rows, width, pitch));
  const likeliest = (hasBlocks(symbols) && pairs) || (showsSpacing(rows) && spaced) || asItIs;
  const possible = [likeliest, asItIs, pairs, spaced, ...wider, padded(rows, width)];
  const fits = ({ columns }: Spacing): boolean =>
    !size || (isTrimmed ? columns <= size.columns : columns === size.columns);
  const { offset, pitch, columns } = possible.find((spacing) => spacing && fits(spacing)) ?? likeliest;
  if (columns === width) return rows;
  return rows.map((row) => {
    const length = Math.min(columns, Math.ceil((row.length - offset) / pitch));
    const cells = Array.from({ length }, (_, x) => row[offset + x * pitch]);
    return typeof row === 'string' ? cells.join('') : cells;
  });
}

function everyCell(rows: readonly Row[], test: (row: Row, x: number) => boolean): boolean {
  return rows.every((row) => {
    for (let x = 0; x < row.length; x++) if (!test(row, x)) return false;
    return true;
  });
}

function inPairs(rows: readonly Row[], width: number): Spacing | undefined {
  const partner = (x: number, offset: number): number => ((x - offset) ^ 1) + offset;
  const offset = [0, 1].find((by) => everyCell(rows, (row, x) => row[x] === (row[partner(x, by)] ?? BLANK)));
  return offset === undefined ? undefined : { offset, pitch: 2, columns: (width - offset) >> 1 };
}

function spacedBy(rows: readonly Row[], width: number, pitch: number): Spacing | undefined {
  const offset = [0, 1, 2].find((by) => everyCell(rows, (row, x) => row[x] === BLANK || x % pitch === by));
  return offset === undefined ? undefined : { offset, pitch, columns: Math.ceil((width - offset) / pitch) };
}

/** A space between the frame and the cells, on both sides. */
function padded(rows: readonly Row[], width: number): Spacing | undefined {
  const isPadded = rows.every((row) => row[0] === BLANK && row[width - 1] === BLANK);
  return isPadded ? { offset: 1, pitch: 1, columns: width - 2 } : undefined;
}

/** Lone cells and upright lines would fit any spacing, so it takes two cells side by side, and another row. */
function showsSpacing(rows: readonly Row[]): boolean {
  const areApart = (row: Row, x: number): boolean => row[x] === BLANK || (row[x + 2] ?? BLANK) === BLANK;
  return rows.length > 1 && !everyCell(rows, areApart);
}
