// From the files that students hand in to the boards in them. Nothing in them is ever run.
import { type Board, boardOfPattern, type Size } from '../formats/boards/board';
import { boardOf, type Drawing, drawingsIn, plainOutput } from '../formats/boards/drawings';
import { liveAmong } from '../formats/boards/symbols';
import { unpacksTooLarge } from '../formats/deflate';
import { isBinary, isScript, isShortened, SHORTENED } from '../formats/detect';
import { readPattern } from '../formats/read';
import { lineNumber, tidied } from '../formats/text';
import { filesInZip, unpacked } from '../formats/unpack';
import { isZip } from '../formats/zip';
import { MAX_FILE_BYTES } from '../limits';
import { Refusal } from '../refusal';
import { rectOfGrid } from '../rules/surface';
import type { Task } from './task';

export interface Answer {
  readonly file: string;
  /** Throws a `Refusal` if it cannot be had. */
  contents(): Uint8Array | string;
}

/** A pattern file says where its cells lie, and leaves the dead margins out. */
const PATTERN_FILE = /^(?:x = \d+, y = \d+, rule = |! Vivarium: |#Life 1\.06|\[M2\])/m;

/** The answer itself, or each file in it if it is a zip. */
export function answersIn({ file, contents }: Answer): Answer[] {
  try {
    const input = contents();
    const entries =
      typeof input !== 'string' && input.length <= MAX_FILE_BYTES && isZip(input) ? filesInZip(input) : [];
    if (entries.length === 0) return [{ file, contents: () => input }];
    if (entries.some(({ name }) => name === '[Content_Types].xml' || name === 'mimetype')) {
      throw new Refusal('This is an office document. Save the output as plain text or CSV.');
    }
    return entries.map((entry) => ({ file: `${file}/${entry.name}`, contents: entry.contents }));
  } catch (error) {
    const fail = (): never => {
      throw error;
    };
    return [{ file, contents: fail }];
  }
}

/** Every board that a program printed, in turn. If there is none, the refusal says why. */
export function boardsIn(
  input: Uint8Array | string,
  { grid, rule, alive }: Task,
): { boards: Board[]; notices: string[] } {
  if (input.length > MAX_FILE_BYTES) throw unpacksTooLarge();
  const output = tidied(typeof input === 'string' ? input : unpacked(input, undefined, [])[0]);
  if (/^\n*$/.test(output)) throw new Refusal('The answer is empty.');
  if (isBinary(output)) throw new Refusal('This is binary data, not what a program printed.');
  if (isScript(output)) throw new Refusal('This is the source of a program. Run it, and hand in what it prints.');
  if (PATTERN_FILE.test(output.slice(0, 4096))) {
    const { world, notices } = readPattern(output, { rule, surface: () => grid });
    return { boards: [boardOfPattern(world.pattern, rectOfGrid(grid))], notices };
  }
  const text = plainOutput(output);
  const drawings = withoutScraps([...drawingsIn(text, grid)], grid);
  if (isShortened(text)) throw new Refusal(SHORTENED);
  if (drawings.length === 0) throw new Refusal('No board was found in the answer.');
  let cells = 0;
  const boards = drawings.flatMap((drawing) => {
    const { fault, size, symbols } = drawing;
    if (fault) throw new Refusal(`Line ${lineNumber(text, fault.at)}: ${fault.message}`);
    cells += size.columns * size.rows;
    if (cells > MAX_FILE_BYTES) throw new Refusal('The boards are past the limit of 64 million cells.');
    return unstacked(boardOf(drawing, liveAmong(symbols, isLoneAndClear(symbols, alive) ? undefined : alive)), grid);
  });
  return { boards, notices: [...new Set(drawings.flatMap(({ notices }) => notices))] };
}

/** A board of nothing but 1 or true is alive, whichever symbol other students use. */
function isLoneAndClear(symbols: readonly string[], alive?: string): boolean {
  return symbols.length === 1 && /^(?:1|true)$/.test(symbols[0]) && !/^(?:0|false)$/i.test(alive ?? '');
}

/** Prompts and debugging can look like tiny boards. Beside boards of a likely size they are left out. */
function withoutScraps(drawings: Drawing[], { columns, rows }: Size): Drawing[] {
  const isLikely = ({ size }: Drawing): boolean => 4 * size.columns * size.rows > columns * rows;
  return drawings.some(isLikely)
    ? drawings.filter((drawing) => isLikely(drawing) || (drawing.fault && drawing.size.columns === columns))
    : drawings;
}

/** Boards that were printed with nothing between them. */
function unstacked(board: Board, { columns, rows }: Size): Board[] {
  if (board.columns !== columns || board.rows % rows !== 0) return [board];
  const area = columns * rows;
  return Array.from({ length: board.rows / rows }, (_, at) => ({
    columns,
    rows,
    cells: board.cells.slice(at * area, (at + 1) * area),
  }));
}
