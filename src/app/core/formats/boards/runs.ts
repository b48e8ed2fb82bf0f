// A run is a stretch of lines that one style cuts into rows of two kinds of symbol.
import { MAX_SEPARATED_ROW } from '../../limits';
import type { Size } from './board';
import { BREAK, insideFrame, isBlank, type Line, type Lines } from './lines';
import { arePlaintext, BLANK, isSolid, isUsuallyDead, type Row, rowOf, UNKNOWN } from './symbols';

/** A way to cut a line into cells. */
export interface Style {
  /** `spaces`: a character is a cell, spaces too. `packed`: spaces are not. The others have a separator. */
  readonly kind: 'list' | 'fields' | 'words' | 'packed' | 'spaces';
  cut(text: string, line: Line): Row | null;
}

export interface Manner {
  readonly style: Style;
  /** Whether each row starts with its number. */
  readonly isNumbered?: boolean;
  /** Whether, as in plaintext, blank lines are dead rows and `#` starts a comment. */
  readonly spansGaps?: boolean;
  /** The size that the board should have, if that is known. */
  readonly size?: Size;
}

export interface Run extends Manner {
  readonly rows: Row[];
  /** The index of each row's line. */
  readonly lines: number[];
  readonly symbols: string[];
  readonly isFramed: boolean;
  readonly isDoubleSpaced?: boolean;
}

const ROW_NUMBER = /^[ \t|│]*(?:row ?)?["[]?(\d{1,5})(?:"|,\])?(?: ?[:)] ?|[,;\t]|(?= *[|│])| )/i;
const MOST_PLAINTEXT_ROWS = 50;
const RULE_SYMBOLS = '-=_~─━═';

function fields(separator: RegExp): Style {
  const cut = (text: string): Row | null =>
    text.length <= MAX_SEPARATED_ROW && separator.test(text) ? rowOf(text.split(separator)) : null;
  return { kind: 'fields', cut };
}

function words(text: string): Row | null {
  const parts = text.length <= MAX_SEPARATED_ROW ? text.trim().split(/[ \t]+/) : [];
  // "OO O" is three live cells and a dead one.
  return parts.length > 1 && !parts.some((part) => part.length > 1 && isSolid(part)) ? rowOf(parts) : null;
}

/** Word processors turn three dots into one ellipsis, and an emoji may take several code units. */
function characters(text: string): Row | null {
  if (text === '' || text === BREAK) return null;
  if (!/[…\ud800-\udfff]|\ufe0f/.test(text)) return text;
  const plain = text.split('…').join('...').replaceAll('\ufe0f', '');
  if (!/[\ud800-\udfff]/.test(plain)) return plain;
  return plain.length <= MAX_SEPARATED_ROW ? [...plain] : null;
}

export const SPACES: Style = { kind: 'spaces', cut: (text) => characters(text.replaceAll('\t', '')) };

/** Of two that read the same lines equally well, the earlier is taken. */
export const STYLES: readonly Style[] = [
  { kind: 'list', cut: (_, line) => line.row ?? null },
  fields(/;/),
  fields(/,/),
  fields(/[|│┃║]/),
  { kind: 'words', cut: words },
  { kind: 'packed', cut: (text) => characters(text.replaceAll(' ', '').replaceAll('\t', '')) },
  fields(/\t/),
  SPACES,
];

export function startsNumbering({ text }: Line): boolean {
  return Number(ROW_NUMBER.exec(text)?.[1]) <= 1;
}

/** The index of the line after a run. */
export function endOf({ lines }: Run): number {
  return lines[lines.length - 1] + 1;
}

export function isRectangle(rows: readonly Row[]): boolean {
  return rows.every(({ length }) => length === rows[0].length);
}

/** A line without its number and its frame. */
export function contentOf({ text }: Line, isNumbered = false): { text: string; isFramed: boolean; number: number } {
  const label = isNumbered ? ROW_NUMBER.exec(text) : null;
  const rest = label ? text.slice(label[0].length) : text;
  const inside = insideFrame(rest);
  const bare = label ? rest.replace(/^ *[|│]/, '') : rest;
  return { text: inside ?? bare, isFramed: inside !== null, number: Number(label?.[1]) };
}

/** The run that starts at a line, if one does. `stopsAt` ends it early. */
export function runFrom(lines: Lines, first: number, manner: Manner, stopsAt?: (line: Line) => boolean): Run | null {
  const { style, isNumbered, spansGaps, size } = manner;
  const start = contentOf(lines.at(first)!, isNumbered);
  const run: Run = { style, isNumbered, spansGaps, size, rows: [], lines: [], symbols: [], isFramed: start.isFramed };
  let gaps: number[] = [];
  for (let index = first, line; (line = lines.at(index)) && !stopsAt?.(line); index++) {
    const { text, isFramed, number } = contentOf(line, isNumbered);
    if (index > first && spansGaps && isBlank(line)) {
      gaps.push(index);
    } else if (index === first || !/^[ \t]*!/.test(text)) {
      const isInTurn = !isNumbered || number === start.number + run.rows.length;
      const row = isInTurn && isFramed === run.isFramed ? style.cut(text, line) : null;
      if (row && !dividesBoards(run, row) && admit(run, row)) {
        for (const gap of gaps) add(run, '', gap);
        add(run, row, index);
        gaps = [];
      } else if (index === first || !spansGaps || !/^[ \t]*#/.test(text)) break;
    }
  }
  return run.rows.length > 0 ? run : null;
}

/** A lone row with those that follow it a blank line apart, as from a program that ends each line twice. */
export function doubleSpaced(lines: Lines, lone: Run): Run {
  if (lone.rows.length > 1 || lone.style.kind === 'spaces' || lone.isNumbered) return lone;
  const run = {
    ...lone,
    rows: [...lone.rows],
    lines: [...lone.lines],
    symbols: [...lone.symbols],
    isDoubleSpaced: true,
  };
  // In plaintext a blank line is a dead row, unless the board's size says otherwise.
  const isPlaintext = (): boolean => !run.size && arePlaintext(run.symbols);
  while (lines.at(endOf(run))?.text === '' && !(run.rows.length > MOST_PLAINTEXT_ROWS && isPlaintext())) {
    // A list follows a break of its own.
    const index = endOf(run) + (run.style.kind === 'list' ? 2 : 1);
    const rows = (lines.at(index) && runFrom(lines, index, lone)?.rows) ?? [];
    if (rows.length !== 1 || rows[0].length !== run.rows[0].length || !admit(run, rows[0])) break;
    add(run, rows[0], index);
  }
  const isBoard = run.size ? run.rows.length % run.size.rows === 0 : !run.rows.every(isSolid) && !isPlaintext();
  return run.rows.length > 2 && isBoard ? run : lone;
}

function add(run: Run, row: Row, line: number): void {
  run.rows.push(row);
  run.lines.push(line);
}

/** Adds a row's symbols to those of the run, unless that would make more than two kinds. */
function admit({ style, symbols }: Run, row: Row): boolean {
  const all = [...symbols];
  const most = style.kind === 'spaces' ? 1 : 2;
  for (let x = 0, [a, b] = all; x < row.length; x++) {
    const symbol = row[x];
    if (symbol === a || symbol === b || all.includes(symbol)) continue;
    if (symbol === UNKNOWN) return false;
    all.push(symbol);
    [a, b] = all;
    const mayMix = arePlaintext(all) && (style.kind === 'spaces' ? !all.includes('.') : style.kind !== 'fields');
    if (all.filter((other) => other !== BLANK).length > most && !mayMix) return false;
  }
  symbols.splice(0, symbols.length, ...all);
  return true;
}

/** Whether a row is a ruled line or an empty one, which lies between boards and in none. */
function dividesBoards({ style, rows, symbols, size }: Run, row: Row): boolean {
  if (rows.length === 0) return false;
  const [first] = rows;
  const isRuled = (ruled: Row): boolean =>
    ruled.length >= 3 &&
    (RULE_SYMBOLS.includes(ruled[0]) || ruled.length > (size?.columns ?? Infinity)) &&
    isSolid(ruled);
  if (style.kind === 'packed') {
    if (row.length !== first.length) return isRuled(row) || (rows.length === 1 && isRuled(first));
    // Dashes above or below dots.
    return (
      isRuled(row) && symbols.includes('.') && row[0] !== '.' && !symbols.includes(row[0]) && isUsuallyDead(row[0])
    );
  }
  if (style.kind === 'words') {
    // A heading such as "Generation 0" has two kinds of word too.
    const hasWordOutside = (one: Row, others: Row): boolean =>
      [...one].some((word) => word.length > 2 && !others.includes(word));
    const isHeading = hasWordOutside(row, symbols) || (rows.length === 1 && hasWordOutside(first, row));
    return row.length !== first.length && isHeading;
  }
  const isEmpty = (empty: Row): boolean => empty[0] === BLANK && isSolid(empty);
  if (style.kind === 'fields')
    return isEmpty(row) && symbols.some((symbol) => symbol !== BLANK && isUsuallyDead(symbol));
  if (style.kind !== 'spaces') return false;
  if (rows.length === 1 && row.length !== first.length && isRuled(first) && isUsuallyDead(first[0])) return true;
  const last = rows[rows.length - 1];
  return isEmpty(row) ? row.length < last.length : rows.length === 1 && isEmpty(last) && last.length !== row.length;
}
