import { max } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import { forEachRun } from '../pattern/runs';
import type { NamedWorld } from '../world';
import { CAPITAL_O, DOT, NEWLINE } from './ascii';
import type { ByteWriter } from './byte-writer';
import { commentLines, positionOf, readComments, readProse, unusualRule } from './comments';
import { inContent, type WrittenFormat } from './format';
import { listableBounds, type Listing, patternListed } from './listing';
import { FIRST_OF_SEVERAL, type PatternFile } from './pattern-file';
import { lineEnd, lineStart, matchFrom, printable, startsLine } from './text';

// A picture is a block of rows of dots and live cells. Blank rows and comments belong to it, and other text ends it.
// Word processors turn three dots into one ellipsis.
const ROW = /^[ \t]*[.…oO*X][.…oO*X \t]*$/gm;
const NOT_A_CELL = /[^.…oO*X \t\n]/g;
const LIVE = /[oO*X]/;
export const IN_A_ROW = 'a row of cells, which are dots, O or *';
const MAX_BLOCKS_TRIED = 100;

export const PLAINTEXT: WrittenFormat = {
  name: 'plaintext',
  extensions: ['cells'],
  label: 'Plaintext',
  use: 'Rows of dots and Os, for small patterns',
  signs: { cells: [inContent(findPicture)] },
  read: readPlaintext,
  write: writePlaintext,
};

/** Where the first picture in a text starts; -1 if it has none. */
function findPicture(text: string): number {
  let [from, doubtful] = [0, -1];
  for (let row, tried = 0; tried < MAX_BLOCKS_TRIED && (row = matchFrom(ROW, text, from)); tried++) {
    const end = endOfPicture(text, row.index);
    const rows = text.slice(row.index, end).replace(/^[ \t]*[#!].*/gm, '');
    const standsAlone = tried === 0 && row.index === from && end === text.length;
    if (standsAlone || (LIVE.test(rows) && (/[.…\t]/.test(rows) || rows.trim().includes('\n')))) return row.index;
    // Amid prose, one row without dots could be a bullet or a ruled line.
    if (doubtful < 0 && /^OO+$/.test(rows.trim())) doubtful = row.index;
    from = end;
  }
  return doubtful;
}

/** Reads the `.cells` format, or rows from the Life Lexicon, whose first row starts at `start`. */
function readPlaintext(file: PatternFile, start: number): Pattern {
  const { text } = file;
  const end = endOfPicture(text, start);
  if (start > 0) refuseDamagedRow(file, lineStart(text, text.slice(0, start).trimEnd().length));
  refuseDamagedRow(file, end);
  const rule = /^[ \t]*! ?Rule *[:=] *(\S+)[ \t]*$/im.exec(text.slice(0, start));
  readComments(file, start);
  if (rule && !file.rule) file.setRule(rule[1], rule.index);
  readTitle(file, text.slice(0, start));
  if (end < text.length) {
    const hasMore = findPicture(text.slice(end, end + 2 ** 20)) >= 0;
    file.notices.add(hasMore ? FIRST_OF_SEVERAL : 'The text after the pattern was left out.');
  }
  const spacesAreDead = !/^[ \toO*X]*[.…]/m.test(text.slice(start, end));
  if (spacesAreDead && /^[oO*X]* +[oO*X]/m.test(text.slice(start, end))) {
    file.notices.add('The rows have no dots, so spaces were read as dead cells.');
  }
  return patternListed(file, (listing) => listRows(file, start, end, spacesAreDead, listing));
}

/** The start of the first line that is no row, blank or comment. */
function endOfPicture(text: string, start: number): number {
  for (let at = start; ; at = lineEnd(text, at)) {
    NOT_A_CELL.lastIndex = at;
    if (!NOT_A_CELL.test(text)) return text.length;
    at = NOT_A_CELL.lastIndex - 1;
    if (!isComment(text, at)) return lineStart(text, at);
  }
}

function isComment(text: string, at: number): boolean {
  return (text[at] === '!' || text[at] === '#') && startsLine(text, at);
}

/** A line beside the picture that is mostly cells is a row with a mistake in it, and not prose to skip. */
function refuseDamagedRow(file: PatternFile, start: number): void {
  const line = file.text.slice(start, lineEnd(file.text, start));
  const [word, next] = line.trim().slice(0, 1000).split(/\s+/, 2);
  const isMostlyCells = word.length >= 3 * Math.max(1, word.match(NOT_A_CELL)?.length ?? 0);
  const looksLikeRow = next === undefined ? /[.O*]/.test(word) : word.includes('.') && /[O*]/.test(word);
  const stray = line.search(NOT_A_CELL);
  if (stray >= 0 && isMostlyCells && looksLikeRow && !/^(?:[#!]|[A-Z][a-z])/.test(word)) {
    throw file.stray(start + stray, IN_A_ROW);
  }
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

function listRows(file: PatternFile, start: number, end: number, spacesAreDead: boolean, listing: Listing): void {
  const { text } = file;
  let [x, y, width, height] = [0, 0, 0, 0];
  for (let at = start; at < end; at++) {
    const character = text[at];
    if (character === '\n') {
      x = 0;
      y++;
    } else if (character === '!' || character === '#') {
      at = lineEnd(text, at);
      x = 0;
    } else if (character === ' ' || character === '\t') {
      if (spacesAreDead && character === ' ') x++;
    } else {
      if (character !== '.' && character !== '…') listing.add(x, y, 1, at);
      x += character === '…' ? 3 : 1;
      width = Math.max(width, x);
      height = y + 1;
    }
  }
  file.size = { width: BigInt(width), height: BigInt(height) };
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
  const rows = new Uint8Array(stride * height).fill(DOT);
  for (let end = stride - 1; end < rows.length; end += stride) rows[end] = NEWLINE;
  forEachRun(pattern, (x, y, length) => rows.fill(CAPITAL_O, y * stride + x, y * stride + x + length));
  out.bytes(rows);
}
