// A run is a stretch of lines that one style cuts into rows of two symbols: a board, if the rest of the text agrees.
import { range } from '../../rules/rule';
import type { Line } from './lines';
import { cut, SIZE_LINE, type Style } from './styles';
import { BLANK, type Row, commonPairs, isSolid, symbolsIn } from './symbols';

export interface RowRun {
  readonly rows: Row[];
  /** The index of each row's line. */
  readonly lines: number[];
}

/** One way to read a text, and the runs that it gives. */
export interface Reading {
  readonly style: Style;
  readonly pair: readonly string[];
  readonly runs: readonly RowRun[];
}

const RULERS = '-=_~─━═';

/** The readings in one style, for each likely pair of symbols. */
export function readingsOf(lines: readonly Line[], style: Style): Reading[] {
  const rows = lines.map((line) => cut(line, style));
  const voters = style.kind === 'fields' ? rows.map(withoutEmptyFields) : rows;
  const pairs = commonPairs(voters).map((pair) =>
    style.kind === 'spaces' && pair.length === 1 && pair[0] !== BLANK ? [BLANK, ...pair] : pair,
  );
  return pairs
    .filter((pair) => style.kind !== 'spaces' || pair.includes(BLANK))
    .map((pair) => ({ style, pair, runs: joined(runsOf(rows, pair, style), lines, { style, pair }) }))
    .filter(({ runs }) => runs.length > 0);
}

/** In a sheet an empty field is dead, or lies outside the board, whatever the two symbols are. */
function withoutEmptyFields(row: Row | null): Row | null {
  return row && row.includes(BLANK) && !isSolid(row) ? [...row].filter((cell) => cell !== BLANK) : row;
}

/** The first cell of a row that is none of a pair's symbols. */
export function strayIn(row: Row, pair: readonly string[], { kind }: Style): string | undefined {
  const isStray = (cell: string): boolean => !pair.includes(cell) && !(kind === 'fields' && cell === BLANK);
  const symbols = symbolsIn(row);
  return (symbols.length < 3 ? symbols : [...row]).find(isStray);
}

function runsOf(rows: readonly (Row | null)[], pair: readonly string[], style: Style): RowRun[] {
  const isClean = rows.map((row) => row !== null && strayIn(row, pair, style) === undefined);
  const belongs = (row: Row, index: number): boolean => {
    const beside = [index - 1, index + 1].filter((other) => isClean[other]).map((other) => rows[other]!);
    if (isClean[index]) return !beside.some((other) => isDivider(row, other, style));
    return (
      [rows[index - 1], rows[index + 1]].some((other) => other?.length === row.length) && isDamagedRow(row, pair, style)
    );
  };
  const runs: RowRun[] = [];
  rows.forEach((row, index) => {
    if (!row || !belongs(row, index)) return;
    if (runs.at(-1)?.lines.at(-1) !== index - 1) runs.push({ rows: [], lines: [] });
    runs.at(-1)!.rows.push(row);
    runs.at(-1)!.lines.push(index);
  });
  return runs.filter((run) => run.lines.some((index) => isClean[index]));
}

/** A ruled line, a blank one or a generation's number may be made of the board's symbols, but is not as long as its rows. */
function isDivider(row: Row, neighbor: Row, { kind }: Style): boolean {
  if (
    kind === 'fields' ||
    row.length === neighbor.length ||
    (isSolid(neighbor) && RULERS.includes(neighbor[0]) && !isSolid(row))
  )
    return false;
  const isRuled =
    row.length >= 3 && RULERS.includes(row[0]) && isSolid(row) && (row.length > neighbor.length || !isSolid(neighbor));
  const isNumber = row.length <= 3 && 2 * row.length < neighbor.length && /^[01]+$/.test(String(row));
  return isRuled || isNumber;
}

/** A line that is mostly cells is a row with a mistake in it, to be refused and not skipped. Column numbers are none. */
function isDamagedRow(row: Row, pair: readonly string[], { kind }: Style): boolean {
  const cells = [...row].filter((cell) => cell !== BLANK);
  const known = pair.includes('0') || pair.includes('1') ? ['0', '1'] : pair;
  const strays = cells.filter((cell) => !known.includes(cell)).length;
  const numbersColumns = cells.every((cell, x) => (Number(cell) - Number(cells[0]) - x) % 10 === 0);
  return kind !== 'spaces' && strays > 0 && cells.length >= 3 * strays && !numbersColumns;
}

/** Joins the first runs if they are really one board. */
function joined(runs: RowRun[], lines: readonly Line[], reading: Omit<Reading, 'runs'>): RowRun[] {
  if (runs.length < 2) return runs;
  const gapBefore = (index: number): readonly Line[] =>
    lines.slice(runs[index - 1].lines.at(-1)! + 1, runs[index].lines[0]);
  return joinedLoneRows(runs, gapBefore) ?? joinedOverEmptyRows(runs, gapBefore, lines, reading) ?? runs;
}

/** The lines between a run and the one before it. */
type Gaps = (index: number) => readonly Line[];

/** The first run, and those after it for as long as each continues it. */
function leading(runs: readonly RowRun[], continues: (index: number) => boolean): RowRun[] {
  const end = runs.findIndex((_, index) => index > 0 && !continues(index));
  return runs.slice(0, end < 0 ? undefined : end);
}

/** Rows that each have a blank or a ruled line after them. */
function joinedLoneRows(runs: readonly RowRun[], gapBefore: Gaps): RowRun[] | null {
  const isLone = ({ rows }: RowRun): boolean => rows.length === 1 && rows[0].length === runs[0].rows[0].length;
  const isSpacing = (gap: readonly Line[]): boolean => gap.length === 1 && !/\w/.test(gap[0].text);
  const lone = leading(runs, (index) => isLone(runs[0]) && isLone(runs[index]) && isSpacing(gapBefore(index)));
  if (lone.length <= 2 || lone.every(({ rows }) => isSolid(rows[0]))) return null;
  const board = { rows: lone.map(({ rows }) => rows[0]), lines: lone.map(({ lines }) => lines[0]) };
  return [board, ...runs.slice(lone.length)];
}

/**
 * In a sheet or a picture whose lines were trimmed, an empty line is a dead row, or else it lies between boards. It is
 * taken for a row in a picture with plaintext's symbols or a stated size, beside a part too low for a board, and between parts of a
 * sheet that differ in height.
 */
function joinedOverEmptyRows(
  runs: readonly RowRun[],
  gapBefore: Gaps,
  lines: readonly Line[],
  { style, pair }: Omit<Reading, 'runs'>,
): RowRun[] | null {
  const isPicture = style.kind === 'spaces' && !runs[0].rows.some((row) => row.at(-1) === BLANK);
  const isSheet = style.kind === 'fields' && !lines[runs[0].lines[0]].isListed;
  if (style.wrapping !== 'none' || !(isPicture || isSheet)) return null;

  const parts = leading(runs, (index) => gapBefore(index).every(({ text }) => text === ''));
  if (parts.length < 2) return null;
  const hasEqualParts = parts.every(({ rows }) => rows.length > 2 && rows.length === parts[0].rows.length);
  const hasHighParts = parts.slice(0, 2).every(({ rows }) => rows.length > 2) || parts[0].rows.length > 4;
  const isLikePlaintext = pair.some((symbol) => 'oO*X'.includes(symbol));
  const hasSize = SIZE_LINE.test(lines.slice(0, runs[0].lines[0]).findLast(({ text }) => text !== '')?.text ?? '');
  if (isSheet ? hasEqualParts : hasHighParts && !isLikePlaintext && !hasSize) return null;

  const rowsByLine = new Map(parts.flatMap((run) => run.lines.map((line, y) => [line, run.rows[y]] as const)));
  const all = range(parts[0].lines[0], parts.at(-1)!.lines.at(-1)!);
  return [{ rows: all.map((line) => rowsByLine.get(line) ?? ''), lines: all }, ...runs.slice(parts.length)];
}
