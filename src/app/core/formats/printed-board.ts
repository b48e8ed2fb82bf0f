// A board as a program prints it, which `boards/` finds, becomes a pattern here.
import { REACH } from './format';
import { listed } from '../numbers';
import { isEmpty, type Pattern } from '../pattern/pattern';
import type { Size } from './boards/board';
import { drawingIn } from './boards/drawing';
import { liveAmong, nameOf, type Row, symbolNamed } from './boards/symbols';
import { readComments, readProse } from './comments';
import type { Format, Opening } from './format';
import { patternListed } from './listing';
import { FIRST_OF_SEVERAL, PatternFile } from './pattern-file';
import { lineStart, printable, startOfLine } from './text';

export const PRINTED_BOARD: Format = { name: 'printed boards', signs: { cells: [findBoard] }, read: readBoard };

/** Where the first board starts, with the frame or the brackets above it. */
function findBoard({ text }: Opening): number {
  const drawing = drawingIn(text);
  if (!drawing) return -1;
  let start = startOfLine(text, drawing.firstLine);
  while (start > 0 && /^[^\p{L}\d#!]+$/u.test(text.slice(lineStart(text, start - 1), start)))
    start = lineStart(text, start - 1);
  return start;
}

function readBoard(file: PatternFile, start: number): Pattern {
  const drawing = drawingIn(file.text);
  if (!drawing) throw file.refusal(start, 'This starts like a board, but does not go on like one.');
  const { symbols, fault } = drawing;
  if (fault) throw file.refusal(startOfLine(file.text, fault.line), fault.message);
  if (file.alive !== undefined && symbols.length > 1 && symbolNamed(file.alive, symbols) === undefined) {
    const names = listed(symbols.map((other) => `"${nameOf(other)}"`));
    throw file.refusal(start, `The board has no "${file.alive}" to be the live cell. Its symbols are ${names}.`);
  }
  const live = liveAmong(symbols, file.alive);
  for (const notice of drawing.notices) file.notices.add(notice);
  const end = startOfLine(file.text, drawing.lastLine + 1);
  return patternOfRows(file, { rows: drawing.cells, size: drawing, start, end }, (cell) => cell === live);
}

/** Rows of cells, and where they start and end in the text. */
interface Rows {
  readonly rows: readonly Row[];
  readonly size: Size;
  readonly start: number;
  readonly end: number;
}

/** The pattern of some rows, with what the lines around them say. */
export function patternOfRows(
  file: PatternFile,
  { rows, size, start, end }: Rows,
  isAlive: (cell: string) => boolean,
): Pattern {
  const before = file.text.slice(0, start);
  const rule = /^[ \t]*! ?Rule *[:=] *(\S+)[ \t]*$/im.exec(before);
  readComments(file, start);
  if (rule && !file.rule) file.setRule(rule[1], rule.index);
  readTitle(file, before);
  const hasTextAfter = /^[ \t]*(?![#!\s]).*\w/m.test(file.text.slice(end, end + REACH));
  if (hasTextAfter && !file.notices.has(FIRST_OF_SEVERAL)) file.notices.add('The text after the pattern was left out.');
  file.size = { width: BigInt(size.columns), height: BigInt(size.rows) };
  file.isBoard = true;

  const pattern = patternListed(file, (listing) =>
    rows.forEach((row, y) => {
      for (let left = 0; left < row.length; left += CELLS_PER_WORD) {
        let cells = 0;
        for (let x = Math.min(left + CELLS_PER_WORD, row.length) - 1; x >= left; x--)
          cells = (cells << 1) | Number(isAlive(row[x]));
        if (cells !== 0) listing.addWord(left, y, cells, start);
      }
    }),
  );
  // Vivarium writes an empty pattern as one dead cell.
  if (isEmpty(pattern) && !/^\.\s*$/.test(file.text.slice(start))) file.notices.add('The board has no live cells.');
  return pattern;
}

const CELLS_PER_WORD = 30;

/** The name and description of a Lexicon entry, or a lone line above the rows. */
function readTitle(file: PatternFile, before: string): void {
  const prose = before
    .slice(lineStart(before, Math.max(0, before.length - 10_000)))
    .replace(/^[ \t]*[#!].*/gm, '')
    .slice(-10_000)
    .trim();
  const entry = [...prose.matchAll(/^:([^:\n]+):/gm)].at(-1);
  if (entry) readProse(file, prose.slice(entry.index + entry[0].length).replace(/^[ \t]+/gm, ''));
  file.name ||= printable(entry?.[1] ?? (/^.{1,60}$/.test(prose) ? prose : ''));
}
