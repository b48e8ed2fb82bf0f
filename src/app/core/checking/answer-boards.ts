// Marking's own reader. It knows the size of the boards and which are right, so it tries every way to read an answer,
// and the `Grader` takes the one that fits best.
import type { Board, Size } from '../formats/boards/board';
import { type Line, linesOf } from '../formats/boards/lines';
import { BLANK, commonPairs, isSolid, isUsuallyDead } from '../formats/boards/symbols';
import {
  type Block,
  blocksOf,
  boardOf,
  type CutContext,
  isDivider,
  isUniform,
  type RowLine,
  runsOf,
} from './answer-blocks';
import { type Cut, CUTS, type PrintedRow, PUNCTUATION } from './answer-rows';

export interface PrintedBoard {
  readonly board: Board;
  /** The generation that its heading gives. */
  readonly label?: number;
}

/** The boards that one way of reading finds. */
export interface AnswerReading {
  readonly boards: readonly PrintedBoard[];
  /** The lines that its last board starts and ends on. */
  readonly last: { readonly start: number; readonly end: number };
  /** Whether its boards have one symbol between them, so that they could be dividers. */
  readonly isUniform: boolean;
  /** Whether it has two different rows of both symbols, as no divider or frame does. */
  readonly isVaried: boolean;
  /** Whether it leaves out more than punctuation, row numbers or a frame beside the rows, which could be cells in another reading. */
  readonly isPartial: boolean;
  /** Whether it is so nearly blank that any stray line among empty ones would give as much. */
  readonly isFaint: boolean;
}

/** For a reading that leaves no doubt about where the boards are. */
export const WHOLE_ANSWER = {
  last: { start: 0, end: Infinity },
  isUniform: false,
  isVaried: true,
  isPartial: false,
  isFaint: false,
};

type IsRight = CutContext['isRight'];

const LABEL = /\b(?:gen(?:eration)?|step|iteration|tick|round|turn)[ .#:=]{0,4}(\d+)|\bafter (\d+) /gi;
/** A label is looked for on so many lines above a board. */
const HEADING_LINES = 5;
/** A character, which may be repeated to make the cell square, or a word or a number. */
const SYMBOL = /^(?:([^[\]{}()])\1{0,2}|\p{L}+|[01]\.0*|-1|<>)$/u;
const EMOJI = /\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*/gu;

export function* readingsIn(output: string, grid: Size, isRight: IsRight): Generator<AnswerReading> {
  const sizes = grid.columns === grid.rows ? [grid] : [grid, { columns: grid.rows, rows: grid.columns }];
  for (const lines of spellingsOf(output).flatMap(waysToSplit)) {
    for (const size of sizes) {
      for (const cut of CUTS) yield* readingsUnder(cut, lines, size, isRight);
    }
  }
}

/** Tries each likely pair of symbols, with either as the live one. */
function* readingsUnder(cut: Cut, lines: readonly Line[], size: Size, isRight: IsRight): Generator<AnswerReading> {
  // An editor or a text box may have dropped the empty lines at the end.
  const dropped = Array.from({ length: cut.isTrimmed ? size.rows - 1 : 0 }, () => cut.rowOf('', size.columns));
  // A list spells out all of its cells.
  const rowOn = ({ text, isListed }: Line): PrintedRow | null =>
    isListed && cut.isTrimmed ? null : cut.rowOf(text, size.columns);
  const rows = [...lines.map(rowOn), ...dropped];
  const pairs = commonPairs(rows.map((row) => row?.cells ?? null)).filter(couldBeCells);
  const found = new Set<string>();
  for (const pair of pairs) {
    // A board of one symbol is read together with the others that have it.
    if (pair.length === 1 && found.has(pair[0])) continue;
    const runs = runsOf(rows, pair, size.rows).filter(({ length }) => length >= size.rows);
    for (const live of liveSymbolsOf(pair)) {
      const context = { style: { size, cut, pair, live }, lineCount: lines.length, isRight };
      for (const reading of readingsOfRuns(runs, lines, context)) {
        if (!reading.isUniform) pair.forEach((symbol) => found.add(symbol));
        yield reading;
      }
    }
  }
}

/** The text with one code unit for each emoji. An emoji is as wide as two blanks, so those may be one dead cell. */
function spellingsOf(output: string): string[] {
  const standIns = new Map<string, string>();
  const text = output.replaceAll('\ufe0f', '').replace(EMOJI, (emoji) => {
    if (!standIns.has(emoji))
      standIns.set(emoji, emoji.length === 1 ? emoji : String.fromCharCode(0xe100 + standIns.size));
    return standIns.get(emoji)!;
  });
  return standIns.size > 0 ? [text, text.replaceAll('  ', ' ')] : [text];
}

/** Brackets hold a list, or else they are a frame. */
function waysToSplit(output: string): Line[][] {
  const lines = linesOf(output);
  if (!lines.some(({ isListed }) => isListed) || !/^\[.*\]$/m.test(output)) return [lines];
  return [lines, output.split('\n').map((text, index) => ({ number: index + 1, text }))];
}

/** Error messages underline with carets and tildes, and end their lines with brackets. */
function couldBeCells(pair: readonly string[]): boolean {
  const isUnderline = pair.every((symbol) => /^[ ^~]+$/.test(symbol)) && pair.some((symbol) => symbol !== BLANK);
  const isSeparator = pair.every((symbol) => /^[ \t,;:|│"']$/.test(symbol)) && pair.some((symbol) => symbol !== BLANK);
  return !isUnderline && !isSeparator && pair.every((symbol) => SYMBOL.test(symbol));
}

/** Either of two symbols may be the live one. A lone symbol is, unless it plainly means dead, and may be dead unless it plainly lives. */
function liveSymbolsOf(pair: readonly string[]): (string | undefined)[] {
  if (pair.length === 2) return [...pair];
  const [symbol] = pair;
  if (/^(?:1|true|alive)$/.test(symbol)) return [symbol];
  return /^(?:[ ._-]+|false|dead)$/.test(symbol) ? [undefined] : [undefined, symbol];
}

/** Where a run has spare lines that could be rows or dividers, there is a reading for each end that they may be at. */
function readingsOfRuns(runs: readonly RowLine[][], lines: readonly Line[], context: CutContext): AnswerReading[] {
  const hasSpareLines = runs.some(({ length }) => length > context.style.size.rows);
  const preferences = hasSpareLines ? (['earliest', 'latest'] as const) : (['earliest'] as const);
  return preferences.flatMap((prefers) => {
    const blocks = withoutDividers(
      runs.flatMap((run) => blocksOf(run, context, prefers)),
      context,
    );
    return blocks.length > 0 ? (readingOf(blocks, lines, context) ?? []) : [];
  });
}

/** Dividers and blank lines before a board are no board. After the last, they may be one in which all has died. */
function withoutDividers(blocks: readonly Block[], { style, isRight }: CutContext): Block[] {
  const isFullBoard = (block: Block): boolean =>
    style.live !== BLANK && block[0].cells[0] === style.live && isRight(boardOf(block, style));
  const lastMixed = blocks.findLastIndex((block) => !isUniform(block));
  return blocks.filter(
    (block, at) => at > lastMixed || !isUniform(block) || !isDivider(block[0]) || isFullBoard(block),
  );
}

function readingOf(blocks: readonly Block[], lines: readonly Line[], { style }: CutContext): AnswerReading | null {
  const last = blocks.at(-1)!;
  const rows = blocks.flat();
  const hasOneSymbol = rows.every(({ cells }) => cells[0] === rows[0].cells[0] && isSolid(cells));
  const isFramed = isInFrame(last);
  const isPartial = !isFramed && leavesTextOut(last);
  // Any indented or padded text ends in blanks.
  if (isPartial && hasOneSymbol && rows[0].cells[0] === BLANK) return null;

  const drawn = rows.filter(({ cells }) => !isSolid(cells) || cells[0] !== BLANK);
  const isDeadRow = ({ cells }: RowLine): boolean => isSolid(cells) && isUsuallyDead(cells[0][0]);
  const showsLittle = style.cut.isTrimmed ? drawn.length < 2 || drawn.every(isDeadRow) : drawn.length === 0;
  const mixed = rows.filter(({ cells }) => !isSolid(cells));
  const numberOf = ({ index }: RowLine): number => lines[index]?.number ?? Infinity;
  return {
    boards: blocks.map((block, at) => ({ board: boardOf(block, style), label: labelOf(block, blocks[at - 1], lines) })),
    last: { start: numberOf(last[0]), end: numberOf(last.at(-1)!) },
    isUniform: hasOneSymbol,
    isVaried: mixed.some(({ cells }) => String(cells) !== String(mixed[0].cells)),
    isPartial,
    isFaint: showsLittle && !isFramed,
  };
}

/** Whether each row has the same one symbol at both ends, as in `#  O #`. */
function isInFrame(block: Block): boolean {
  const side = block[0].tail;
  return /^[#*+]$/.test(side) && block.every(({ lead, tail }) => lead === side && tail === side);
}

function leavesTextOut(block: Block): boolean {
  const leads = block.map(({ lead }) => lead.replace(PUNCTUATION, ''));
  const numbers = leads.slice(1).map((lead) => (/^\d+$/.test(lead) ? Number(lead) : NaN));
  const areNumbered =
    numbers.length > 1 && numbers[0] <= 2 && numbers.every((number, at) => number === numbers[0] + at);
  const hasPrompt = /\p{L}{3}|>/u.test(leads[0]);
  const hasLead = !areNumbered && leads.slice(hasPrompt ? 1 : 0).some((lead) => lead !== '');
  return hasLead || block.some(({ tail }) => tail.replace(PUNCTUATION, '') !== '');
}

/** The generation that the nearest heading gives, if there is one since the board before. */
function labelOf(block: Block, before: Block | undefined, lines: readonly Line[]): number | undefined {
  const top = block[0].index;
  const from = Math.max(top - HEADING_LINES, before ? before.at(-1)!.index + 1 : 0);
  const heading = [...lines.slice(from, top).map(({ text }) => text), block[0].lead].join('\n');
  const match = [...heading.matchAll(LABEL)].at(-1);
  return match && Number(match[1] ?? match[2]);
}
