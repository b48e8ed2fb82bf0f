// Marking's own reader. It knows the size of the boards and which are right, so it tries every way to read an answer,
// and the marker takes the one that fits best.
import type { Board, Size } from '../formats/boards/board';
import { type Line, linesOf } from '../formats/boards/lines';
import { BLANK, commonPairs, isSolid, symbolsIn } from '../formats/boards/symbols';
import { type Pair, pairsIn } from '../formats/coordinates';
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
  /** Whether it leaves out more than punctuation beside the rows, which could be cells in another reading. */
  readonly isPartial?: boolean;
  /** Whether it is so nearly blank that any stray line among empty ones would give as much. */
  readonly isFaint?: boolean;
}

type IsRight = (board: Board) => boolean;

/** A way to read, but for where its boards start. */
interface Way {
  readonly size: Size;
  readonly cut: Cut;
  readonly pair: readonly string[];
  readonly live: string | undefined;
  readonly isRight: IsRight;
}

interface RowLine extends PrintedRow {
  readonly index: number;
  /** Alike in the rows of one board: their lead and tail, whatever numbers those have. */
  readonly setting: string;
}

const LABEL = /\b(?:gen(?:eration)?|step|iteration|tick|round|turn)[ .#:=]{0,4}(\d+)|\bafter (\d+) /gi;
/** A character, which may be repeated to make the cell square, or a word or a number. */
const SYMBOL = /^(?:([^[\]{}()])\1{0,2}|\p{L}+|[01]\.0*|-1|<>)$/u;
const RULER = /^[ =_*#~+─━═-]+$/;
const EMOJI = /\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*/gu;

export function* readingsIn(output: string, grid: Size, isRight: IsRight): Generator<AnswerReading> {
  const sizes = grid.columns === grid.rows ? [grid] : [grid, { columns: grid.rows, rows: grid.columns }];
  for (const lines of spellingsOf(output).flatMap(waysToSplit)) {
    for (const size of sizes) {
      for (const cut of CUTS) {
        // An editor or a text box may have dropped the empty lines at the end.
        const dropped = Array<string>(cut.isTrimmed ? size.rows - 1 : 0).fill('');
        const rows = [...lines.map(({ text }) => text), ...dropped].map((line) => cut.rowOf(line, size.columns));
        const pairs = commonPairs(rows.map((row) => row?.cells ?? null)).filter(couldBeCells);
        const found: string[] = [];
        for (const pair of pairs) {
          // A board of one symbol is read together with the others that have it.
          if (pair.length === 1 && found.includes(pair[0])) continue;
          for (const live of liveSymbolsOf(pair)) {
            for (const reading of readingsOf(rows, lines, { size, cut, pair, live, isRight })) {
              if (!reading.isUniform) found.push(...pair);
              yield reading;
            }
          }
        }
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

function* readingsOf(rows: readonly (PrintedRow | null)[], lines: readonly Line[], way: Way): Generator<AnswerReading> {
  const runs = runsOf(rows, way);
  const hasSpareLines = runs.some(({ length }) => length > way.size.rows);
  for (const startsEarly of hasSpareLines ? [true, false] : [true]) {
    const blocks = runs.flatMap((run) => blocksOf(run, way, startsEarly, lines.length));
    // Dividers and blank lines before a board are no board. After the last, they may be one in which all has died.
    const lastMixed = blocks.findLastIndex((block) => !isUniform(block));
    const kept = blocks.filter((block, at) => at > lastMixed || !isUniform(block) || !RULER.test(block[0].cells[0]));
    const last = kept.at(-1);
    if (!last) continue;
    const boards = kept.map((block, at) => {
      const headings = lines.slice(at === 0 ? 0 : kept[at - 1].at(-1)!.index + 1, block[0].index);
      const match = [
        ...`${headings
          .slice(-5)
          .map(({ text }) => text)
          .join('\n')}\n${block[0].lead}`.matchAll(LABEL),
      ].at(-1);
      return { board: boardOf(block, way), label: match && Number(match[1] ?? match[2]) };
    });
    const symbols = new Set(kept.flatMap((block) => block.flatMap(({ cells }) => symbolsIn(cells))));
    const hasOneSymbol = symbols.size === 1;
    // The first row may follow a prompt.
    const isPartial = last.some(
      ({ lead, tail }, y) => ((y === 0 && /\p{L}{3}/u.test(lead) ? '' : lead) + tail).replace(PUNCTUATION, '') !== '',
    );
    if (isPartial && hasOneSymbol && symbols.has(BLANK)) continue;
    const drawn = kept.flat().filter(({ cells }) => !isSolid(cells) || cells[0] !== BLANK);
    const isFaint = drawn.length < (way.cut.isTrimmed ? 2 : 1);
    const [start, end] = [last[0], last.at(-1)!].map(({ index }) => lines[index]?.number ?? Infinity);
    yield { boards, last: { start, end }, isUniform: hasOneSymbol, isPartial, isFaint };
  }
}

/** Stretches of lines that are rows of the pair. Rows that mostly stand alone have a ruled or blank line after each. */
function runsOf(rows: readonly (PrintedRow | null)[], { pair, size }: Way): RowLine[][] {
  const runs: RowLine[][] = [];
  rows.forEach((row, index) => {
    if (!row || !symbolsIn(row.cells).every((symbol) => pair.includes(symbol))) return;
    const lead = row.lead
      .replace(/\s/g, '')
      .replace(/\d+/g, '0')
      .replace(/^\p{L}(?!\p{L})/u, 'a');
    if (runs.at(-1)?.at(-1)?.index !== index - 1) runs.push([]);
    runs.at(-1)!.push({ ...row, index, setting: `${lead} ${row.tail}` });
  });
  const areAlone = size.rows > 1 && runs.every(({ length }) => length === 1);
  return areAlone ? [runs.flat()] : runs;
}

/**
 * Cuts a run into boards, leaving out only lines that could be dividers or prompts. Where that can be done in several
 * ways, it takes the most right boards. A run that cannot be cut so is of the wrong size, and gives none.
 */
function blocksOf(run: readonly RowLine[], way: Way, startsEarly: boolean, lineCount: number): RowLine[][] {
  const height = way.size.rows;
  const mayBeSkipped = ({ cells, setting }: RowLine, at: number): boolean =>
    (isSolid(cells) && RULER.test(cells[0])) ||
    (setting !== run[at - 1]?.setting && setting !== run[at + 1]?.setting && setting[0] !== ' ');

  // From the end backward: the worth of the best cut of the lines from each on, and whether a board starts there.
  const worth = new Float64Array(run.length + 1);
  const starts = new Uint8Array(run.length);
  for (let at = run.length - 1; at >= 0; at--) {
    const skipping = mayBeSkipped(run[at], at) ? worth[at + 1] : -Infinity;
    const rest = worth[at + height] ?? -Infinity;
    const taking = rest > -Infinity ? rest + worthOf(run.slice(at, at + height), way, lineCount) : -Infinity;
    starts[at] = Number(taking > skipping || (startsEarly && taking === skipping));
    worth[at] = Math.max(skipping, taking);
  }
  const blocks: RowLine[][] = [];
  for (let at = 0; at < run.length && worth[0] > -Infinity; at += starts[at] ? height : 1) {
    if (starts[at]) blocks.push(run.slice(at, at + height));
  }
  return blocks;
}

function worthOf(block: readonly RowLine[], way: Way, lineCount: number): number {
  const [first, ...others] = block;
  const isEven = others.every(({ setting }) => setting === others[0].setting) && first.tail === block.at(-1)!.tail;
  if (!isEven || isPartOfWiderBoard(block, way)) return -Infinity;
  if (isUniform(block)) return block.at(-1)!.index < lineCount ? Number(!RULER.test(first.cells[0])) : -Infinity;
  if (way.isRight(boardOf(block, way))) return 3;
  const drawn = block.filter(({ cells }) => !isSolid(cells) || !RULER.test(cells[0]));
  // Among empty lines, one line with a symbol on it is too little to call a board.
  if (way.cut.isTrimmed && way.pair.includes(BLANK) && drawn.length < 2) return -Infinity;
  return drawn.length > 0 ? 1 : -1;
}

function isPartOfWiderBoard(block: readonly RowLine[], { pair }: Way): boolean {
  const isCells = (text: string): boolean => {
    const bare = text.replace(PUNCTUATION, '').toLowerCase();
    return bare !== '' && [...bare].every((character) => pair.join('').toLowerCase().includes(character));
  };
  const isPadding = (text: string): boolean => text !== '' && text.trim() === '';
  const hasDeadColumn = pair.includes(BLANK) && isPadding(block[0].tail) && block[0].tail.length > 1;
  return block.every(({ lead }) => isCells(lead)) || block.some(({ tail }) => isCells(tail)) || hasDeadColumn;
}

function isUniform(block: readonly RowLine[]): boolean {
  return block.every(({ cells }) => cells[0] === block[0].cells[0] && isSolid(cells));
}

function boardOf(block: readonly RowLine[], { size, live }: Way): Board {
  const cells = new Uint8Array(size.columns * size.rows);
  block.forEach((row, y) => {
    for (let x = 0; x < size.columns; x++) cells[y * size.columns + x] = Number(row.cells[x] === live);
  });
  return { columns: size.columns, rows: size.rows, cells };
}

/** Lists of live cells, with x or y first, counted from 0, from 1 or from the middle. Words between pairs start a new list. */
export function* coordinateReadingsIn(text: string, { columns, rows }: Size): Generator<AnswerReading> {
  const lists: Pair[][] = [];
  let done = -1;
  for (const pair of pairsIn(text)) {
    if (done < 0 || /\p{L}|\n\n|[\]}]\n[[{]/u.test(text.slice(done, pair.start))) lists.push([]);
    lists.at(-1)!.push(pair);
    done = pair.end;
  }
  // One or two pairs are as likely a size or a position in a message, and repeated pairs are a narrow board's rows.
  const areCells = (list: Pair[]): boolean =>
    list.length > 2 && new Set(list.map(({ first, second }) => `${first} ${second}`)).size === list.length;
  const corners = [
    [0, 0],
    [1, 1],
    [-(columns >> 1), -(rows >> 1)],
  ];
  for (const isRowFirst of [false, true]) {
    for (const [left, top] of corners) {
      const places = lists.filter(areCells).map((list) =>
        list.map(({ first, second }) => ({
          x: (isRowFirst ? second : first) - left,
          y: (isRowFirst ? first : second) - top,
        })),
      );
      if (places.length === 0 || !places.flat().every(({ x, y }) => x >= 0 && y >= 0 && x < columns && y < rows))
        continue;
      const boards = places.map((list) => {
        const cells = new Uint8Array(columns * rows);
        for (const { x, y } of list) cells[y * columns + x] = 1;
        return { board: { columns, rows, cells } };
      });
      yield { boards, last: { start: 0, end: Infinity }, isUniform: false };
    }
  }
}
