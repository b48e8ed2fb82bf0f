// Cuts the rows that one reading finds into blocks of a board's height, leaving out dividers and prompts.
import type { Board, Size } from '../formats/boards/board';
import { BLANK, isSolid, symbolsIn } from '../formats/boards/symbols';
import { type Cut, type PrintedRow, PUNCTUATION } from './answer-rows';

/** One guess at how a program prints its boards. */
export interface PrintStyle {
  readonly size: Size;
  readonly cut: Cut;
  readonly pair: readonly string[];
  /** Undefined if the only symbol is the dead one. */
  readonly live: string | undefined;
}

export interface RowLine extends PrintedRow {
  /** Of its line in the answer. */
  readonly index: number;
  /** Its lead and tail without their numbers, which are the same for all rows of one board. */
  readonly surround: string;
}

/** Consecutive rows, as many as a board has. */
export type Block = readonly RowLine[];

/** What the cutting knows besides the rows. */
export interface CutContext {
  readonly style: PrintStyle;
  /** Rows past this many are empty lines that the answer may have lost. */
  readonly lineCount: number;
  readonly isRight: (board: Board) => boolean;
}

/** What a block adds to the score of a way to cut. The way with the highest sum is taken. */
const WORTH = { rightBoard: 3, board: 1, dividersOfOneSymbol: 0, dividers: -1, noBoard: -Infinity };
const DIVIDER_SYMBOL = /^[ =_*#~+─━═-]+$/;
/** Common in prompts and headings, and never the live cell among blanks. */
const MESSAGE_SYMBOL = /^[2-9.:=>?-]+$/;

/** Whether a row could be a ruled or a blank line. */
export function isDivider({ cells }: PrintedRow): boolean {
  return isSolid(cells) && DIVIDER_SYMBOL.test(cells[0]);
}

/** On a board of three columns, the "..." that a program ends with looks like a row. */
function isEllipsis({ cells, lead }: PrintedRow): boolean {
  return cells.length === 3 && isSolid(cells) && cells[0] === '.' && lead === '';
}

/** One or two of the usual live symbols among blanks, which is too few for a ruled line. */
function hasFewCells({ cells }: PrintedRow): boolean {
  return /^[*#@%OoXx█■]{1,2}$/.test([...cells].join('').replaceAll(BLANK, ''));
}

export function isUniform(block: Block): boolean {
  return block.every(({ cells }) => cells[0] === block[0].cells[0] && isSolid(cells));
}

export function boardOf(block: Block, { size, live }: PrintStyle): Board {
  const cells = new Uint8Array(size.columns * size.rows);
  block.forEach((row, y) => {
    for (let x = 0; x < size.columns; x++) cells[y * size.columns + x] = Number(row.cells[x] === live);
  });
  return { columns: size.columns, rows: size.rows, cells };
}

/** Stretches of lines that are rows of the pair. Rows that all stand alone have a ruled or blank line after each. */
export function runsOf(rows: readonly (PrintedRow | null)[], pair: readonly string[], height: number): RowLine[][] {
  const runs: RowLine[][] = [];
  rows.forEach((row, index) => {
    if (!row || !symbolsIn(row.cells).every((symbol) => pair.includes(symbol))) return;
    if (runs.at(-1)?.at(-1)?.index !== index - 1) runs.push([]);
    const { cells, lead, tail } = row;
    runs.at(-1)!.push({ cells, lead, tail, index, surround: `${withoutRowLabel(lead)} ${tail}` });
  });
  const areAlone = height > 1 && runs.every(({ length }) => length === 1);
  return areAlone ? [runs.flat()] : runs;
}

/** Makes the leads of numbered or lettered rows alike. */
function withoutRowLabel(lead: string): string {
  if (lead === '') return lead;
  return lead
    .replace(/\s/g, '')
    .replace(/\d+/g, '0')
    .replace(/^\p{L}(?!\p{L})/u, 'a');
}

/**
 * Cuts a run into boards, leaving out only lines that could be dividers or prompts. Where that can be done in several
 * ways, it takes the most right boards, and then the earliest or the latest. A run that cannot be cut so is of the
 * wrong size, and gives none.
 */
export function blocksOf(run: readonly RowLine[], context: CutContext, prefers: 'earliest' | 'latest'): Block[] {
  const height = context.style.size.rows;
  // From the end backward: the score of the best cut of the lines from each on, and whether a board starts there.
  const score = new Float64Array(run.length + 1);
  const starts = new Uint8Array(run.length);
  for (let at = run.length - 1; at >= 0; at--) {
    const skipping = mayBeSkipped(run, at) ? score[at + 1] : -Infinity;
    const rest = score[at + height] ?? -Infinity;
    const taking = rest > -Infinity ? rest + worthOf(run.slice(at, at + height), context) : -Infinity;
    starts[at] = Number(taking > skipping || (prefers === 'earliest' && taking === skipping));
    score[at] = Math.max(skipping, taking);
  }
  if (score[0] === -Infinity) return [];

  const blocks: Block[] = [];
  for (let at = 0; at < run.length; at += starts[at] ? height : 1) {
    if (starts[at]) blocks.push(run.slice(at, at + height));
  }
  return blocks;
}

function mayBeSkipped(run: readonly RowLine[], at: number): boolean {
  const row = run[at];
  const hasLead = row.surround[0] !== ' ';
  const isPrompt = hasLead && row.surround !== run[at - 1]?.surround && row.surround !== run[at + 1]?.surround;
  return isDivider(row) || isPrompt || (at === run.length - 1 && isEllipsis(row));
}

function worthOf(block: Block, { style, lineCount, isRight }: CutContext): number {
  const [first, ...others] = block;
  // The first row may follow a prompt.
  const isEven = others.every(({ surround }) => surround === others[0].surround) && first.tail === block.at(-1)!.tail;
  if (!isEven || isPartOfWiderBoard(block, style)) return WORTH.noBoard;
  if (isUniform(block)) {
    if (block.at(-1)!.index >= lineCount) return WORTH.noBoard;
    return isDivider(first) ? WORTH.dividersOfOneSymbol : WORTH.board;
  }
  const drawn = block.filter((row) => !isDivider(row));
  // Among blank lines, one line with a symbol on it is as likely a scrap of a message.
  const isOneLine = style.pair.includes(BLANK) && drawn.length < 2;
  const isMessage = style.pair.includes(BLANK) && style.pair.some((symbol) => MESSAGE_SYMBOL.test(symbol));
  if (isMessage && (isOneLine || style.cut.isTrimmed)) return WORTH.noBoard;
  if (isRight(boardOf(block, style))) return WORTH.rightBoard;

  if (isOneLine && style.cut.isTrimmed && !drawn.some(hasFewCells)) return WORTH.noBoard;
  return drawn.length > 0 ? WORTH.board : WORTH.dividers;
}

function isPartOfWiderBoard(block: Block, { pair }: PrintStyle): boolean {
  const symbols = pair.join('').toLowerCase();
  const isCells = (text: string): boolean => {
    const bare = text.replace(PUNCTUATION, '').toLowerCase();
    return bare !== '' && [...bare].every((character) => symbols.includes(character));
  };
  const { tail } = block[0];
  const hasDeadColumn = pair.includes(BLANK) && tail.length > 1 && tail.trim() === '';
  return hasDeadColumn || block.every((row) => isCells(row.lead)) || block.some((row) => isCells(row.tail));
}
