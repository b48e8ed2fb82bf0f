// Plaintext is one of the many ways to print a board. Here any board that `boards/` finds becomes a pattern.
import { max } from '../geometry';
import { listed } from '../numbers';
import { isEmpty, type Pattern } from '../pattern/pattern';
import { forEachRun } from '../pattern/runs';
import type { NamedWorld } from '../world';
import { CAPITAL_O, DOT, NEWLINE } from './ascii';
import { type Drawing, drawingsIn, pastOpeningComments } from './boards/drawings';
import { isAmong, liveAmong, nameOf, symbolNamed } from './boards/symbols';
import type { ByteWriter } from './byte-writer';
import { commentLines, positionOf, readComments, readProse, unusualRule } from './comments';
import { type Opening, REACH, type WrittenFormat } from './format';
import { checkRowCount, listableBounds, type Listing, patternListed } from './listing';
import { FIRST_OF_SEVERAL, type PatternFile } from './pattern-file';
import { lineStart, printable } from './text';

export const PLAINTEXT: WrittenFormat = {
  name: 'plaintext',
  extensions: ['cells'],
  label: 'Plaintext',
  use: 'Rows of dots and Os, for small patterns',
  signs: { cells: [findBoard] },
  commentMark: '!',
  read: readBoard,
  write: writePlaintext,
};

/** Where the first board starts, with the frame or the brackets above it. */
function findBoard({ text }: Opening): number {
  const drawing = drawingsIn(text.slice(0, pastOpeningComments(text) + REACH)).next().value;
  if (!drawing) return -1;
  let start = lineStart(text, drawing.at);
  while (start > 0 && /^[^\w#!À-ɏЀ-ӿ]+$/.test(text.slice(lineStart(text, start - 1), start)))
    start = lineStart(text, start - 1);
  return start;
}

function readBoard(file: PatternFile, start: number): Pattern {
  const { text } = file;
  const drawing = drawingsIn(text).next().value;
  if (!drawing) throw file.refusal(start, 'This starts like a board, but does not go on like one.');
  if (drawing.fault) throw file.refusal(drawing.fault.at, drawing.fault.message);
  const live = liveSymbols(file, drawing);

  const before = text.slice(0, lineStart(text, drawing.at));
  const rule = /^[ \t]*! ?Rule *[:=] *(\S+)[ \t]*$/im.exec(before);
  readComments(file, before.length);
  if (rule && !file.rule) file.setRule(rule[1], rule.index);
  readTitle(file, text.slice(0, start));
  noteWhatFollows(file, drawing);
  for (const notice of drawing.notices) file.notices.add(notice);

  file.size = { width: BigInt(drawing.size.columns), height: BigInt(drawing.size.rows) };
  file.isBoard = true;
  const pattern = patternListed(file, (listing) => listRows(drawing, live, listing));
  // Vivarium writes an empty pattern as one dead cell.
  if (isEmpty(pattern) && !/^\.\s*$/.test(text.slice(drawing.at))) file.notices.add('The board has no live cells.');
  return pattern;
}

function liveSymbols(file: PatternFile, { symbols, at }: Drawing): string[] {
  const { symbol, mayBeAbsent } = file.alive ?? {};
  if (symbol !== undefined && !mayBeAbsent && symbols.length > 1 && symbolNamed(symbol, symbols) === undefined) {
    const names = listed(symbols.map((other) => `"${nameOf(other)}"`));
    throw file.refusal(at, `The board has no "${symbol}" to be the live cell. Its symbols are ${names}.`);
  }
  return liveAmong(symbols, symbol);
}

function noteWhatFollows(file: PatternFile, { end, next }: Drawing): void {
  const other = drawingsIn(file.text.slice(next, next + REACH)).next().value;
  if (other && other.size.rows > 1) file.notices.add(FIRST_OF_SEVERAL);
  else if (/^[ \t]*(?![#!\s]).*\w/m.test(file.text.slice(end, end + REACH)))
    file.notices.add('The text after the pattern was left out.');
}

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

function listRows({ rows, at }: Drawing, live: readonly string[], listing: Listing): void {
  rows.forEach((row, y) => {
    for (let left = 0; left < row.length; left += 30) {
      let cells = 0;
      for (let x = Math.min(left + 30, row.length) - 1; x >= left; x--)
        cells = (cells << 1) | Number(isAmong(row[x], live));
      if (cells !== 0) listing.addWord(left, y, cells, at);
    }
  });
}

function writePlaintext(out: ByteWriter, world: NamedWorld): void {
  const { generation, pattern } = world;
  const bounds = listableBounds(pattern);
  out.lines(
    commentLines(world, ['!Name:', '!Author:', '!'], {
      rule: unusualRule(world),
      position: positionOf(world, bounds),
      generation,
    }),
  );
  // An empty pattern is one dead cell.
  const [stride, height] = [Number(max(bounds.width, 1n)) + 1, Number(max(bounds.height, 1n))];
  out.reserve(stride * height);
  checkRowCount(bounds.height);
  const rows = new Uint8Array(stride * height).fill(DOT);
  for (let end = stride - 1; end < rows.length; end += stride) rows[end] = NEWLINE;
  forEachRun(pattern, (x, y, length) => rows.fill(CAPITAL_O, y * stride + x, y * stride + x + length));
  out.bytes(rows);
}
