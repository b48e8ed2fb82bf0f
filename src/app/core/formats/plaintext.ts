// Plaintext: rows of dots and Os under `!` comments, as LifeWiki and the Life Lexicon have them.
import { max } from '../geometry';
import { type Pattern } from '../pattern/pattern';
import { forEachRun } from '../pattern/runs';
import type { NamedWorld } from '../world';
import { CAPITAL_O, DOT, NEWLINE } from './ascii';
import { checkLength } from './boards/lines';
import { SIZE_LINE, widthOf } from './boards/styles';
import type { ByteWriter } from './byte-writer';
import { commentLines, positionOf, unusualRule } from './comments';
import { REACH, type WrittenFormat } from './format';
import { checkRowCount, listableBounds } from './listing';
import { FIRST_OF_SEVERAL, type PatternFile } from './pattern-file';
import { patternOfRows } from './printed-board';
import { lineEnd, lineStart, matchFrom } from './text';

export const PLAINTEXT: WrittenFormat = {
  name: 'plaintext',
  extensions: ['cells'],
  label: 'Plaintext',
  use: 'Rows of dots and Os, for small patterns',
  signs: { cells: [({ text }) => blockIn(text, 0)?.start ?? -1] },
  commentPrefix: '!',
  read: readPlaintext,
  write: writePlaintext,
};

/** Word processors turn three dots into one ellipsis. Under a `!` line, spaces may be the dead cells. */
const ROW = /^[ \t]*([.…oO*X]+)[ \t]*$/;
const ROW_WITH_SPACES = /^\t*((?: *[oO*X])+) *$/;
const STARTS_ROW = /^[ \t]*[.…oO*X]+[ \t]*$|^[ \t]*!/gm;
/** A line that is neither blank nor a comment. A row of hashes and dots is no comment. */
const STARTS_PROSE = /^[ \t]*(?:[^\s!#]|#[.# \t]*$)/gm;
/** The search gives up after so many stretches of lines that are no pattern. */
const MOST_TRIES = 1000;
/** Rows among more lines of prose than this must look like nothing else. */
const LITTLE_PROSE = 8;

interface Block {
  readonly start: number;
  readonly end: number;
  readonly rows: readonly string[];
}

/** The first rows from an index on that are a pattern, and not bullets, ruled lines or a part of another kind of board. */
function blockIn(text: string, from: number): Block | undefined {
  for (let tries = 0, match; tries < MOST_TRIES && (match = matchFrom(STARTS_ROW, text, from)); tries++) {
    const block = rowsFrom(text, match.index);
    if (block.rows.length > 0 && isPattern(text, block, match[0].endsWith('!'))) return block;
    from = Math.max(block.end, match.index + match[0].length);
  }
  return undefined;
}

/** A blank line among the rows is a dead row, unless it lies between whole boards. */
function rowsFrom(text: string, from: number): Block {
  const hasBangLine = /^[ \t]*!/.test(text.slice(from, from + 100));
  const rows: string[] = [];
  let start = from;
  let end = from;
  let blanks = 0;
  for (let at = from; at < text.length; at = lineEnd(text, at) + 1) {
    const line = text.slice(at, lineEnd(text, at));
    const row = (hasBangLine ? ROW_WITH_SPACES.exec(line) : null) ?? ROW.exec(line);
    if (row && blanks > 0 && !hasBangLine && isWholeBoard(rows, row[1])) break;
    if (row) {
      if (rows.length === 0) start = at;
      for (; blanks > 0; blanks--) rows.push('');
      rows.push(row[1].replaceAll('…', '...'));
      end = at + line.length;
    } else if (line.trim() === '') {
      blanks += Number(rows.length > 0);
    } else if (/^[ \t]*(?:!|#\w)/.test(line)) {
      if (rows.length === 0) end = at + line.length;
    } else break;
  }
  return { start, end, rows };
}

/** Plaintext leaves out its last dead cells, or else writes its dead rows out too. */
function isWholeBoard(rows: readonly string[], next: string): boolean {
  const isRectangle = rows.length > 1 && rows.every(({ length }) => length === rows[0].length);
  return isRectangle && (rows.some((row) => row.endsWith('.')) || (rows.length > 2 && next.length === rows[0].length));
}

function isPattern(text: string, block: Block, hasBangLine: boolean): boolean {
  const { start, end, rows } = block;
  const sample = rows.slice(0, 1000).join('\n');
  const live = new Set(sample.replace(/[. \n]/g, ''));
  const hasDots = sample.includes('.');
  const before = text.slice(Math.max(0, start - REACH), start);
  const prose = `${before}\n${text.slice(end, end + REACH)}`.match(STARTS_PROSE)?.length ?? 0;
  if (!hasDots && live.size > 1 && live.has('X')) return false;
  // Uneven indents would be dead cells, which only a `!` line promises.
  const indents = new Set(text.slice(start, Math.min(end, start + REACH)).match(/^[ \t]*(?=\S)/gm));
  if (!hasBangLine && !hasDots && indents.size > 1) return false;
  if (prose === 0) return true;
  if (live.size === 0) return hasBangLine && damagedRowBeside(text, block) >= 0;
  if (linesBeside(text, block).some(({ line }) => isRowOfOtherBoard(line, block))) return false;

  const mixedRows = rows.slice(0, 1000).filter((row) => /\.[^.]|[^.]\./.test(row)).length;
  const isFromLexicon = /^\t\S/.test(text.slice(start, start + 2)) && /^:[^:\n]+:/m.test(before);
  if (isFromLexicon || (mixedRows > 1 && rows.length > 2)) return true;
  if (prose > LITTLE_PROSE) return false;
  const hasLetters = !live.has('*') && /[^\n]{2}/.test(sample);
  if (rows.length > 1) return hasDots || hasLetters;
  // A single row must be plainly one.
  return (mixedRows > 0 && damagedRowBeside(text, block) >= 0) || (hasLetters && live.has('O'));
}

/** The nearest lines above and below that are not blank. */
function linesBeside(text: string, { start, end }: Block): { line: string; at: number }[] {
  const above = lineStart(text, text.slice(0, start).trimEnd().length);
  const below = matchFrom(/^[ \t]*\S/gm, text, end + 1)?.index ?? text.length;
  return [above, below]
    .filter((at) => at < start || at > end)
    .map((at) => ({ at, line: text.slice(at, lineEnd(text, at)) }));
}

/** Solid rows of another kind of board, such as `OOO` among `O-O`, pass for plaintext by themselves. So do rows under a size. */
function isRowOfOtherBoard(line: string, { rows }: Block): boolean {
  const others = new Set(line.trim().slice(0, 1000) + rows.slice(0, 100).join(''));
  others.delete('\t');
  const hasPrompt = /^[A-Za-z]{3}.*[:?>] ?[.oO*X]{3,}$/.test(line.slice(0, 1000));
  const isLikeRow = /[.oO*X]/.test(line)
    ? !/^[ \t]*[#!]\s*$/.test(line)
    : line.length === rows[0].length && /^[-_]+$/.test(line);
  return hasPrompt || SIZE_LINE.exec(line)?.[2] !== undefined || (others.size === 2 && isLikeRow);
}

/** Where the stray character is, if a line beside the rows starts with what is mostly cells; otherwise -1. */
function damagedRowBeside(text: string, block: Block): number {
  for (const { line, at } of linesBeside(text, block)) {
    const [word, next] = line.trim().slice(0, 1000).split(/\s+/, 2);
    const isMostlyCells = word.length >= 3 * Math.max(1, word.match(/[^.…oO*X]/g)?.length ?? 0);
    const looksLikeRow = next === undefined ? /[.O*]/.test(word) : word.includes('.') && /[O*]/.test(word);
    const stray = line.search(/[^.…oO*X \t]/);
    if (isMostlyCells && looksLikeRow && stray >= 0 && !/^(?:[#!]|[A-Z][a-z])/.test(word)) return at + stray;
  }
  return -1;
}

function readPlaintext(file: PatternFile, start: number): Pattern {
  const { text, alive } = file;
  checkLength(text);
  const block = blockIn(text, 0);
  if (!block) throw file.refusal(start, 'This starts like plaintext, but does not go on like it.');
  const stray = damagedRowBeside(text, block);
  if (stray >= 0) throw file.stray(stray, 'a row of cells, which are dots, O or *');
  if (blockIn(text.slice(0, block.end + REACH), block.end)) file.notices.add(FIRST_OF_SEVERAL);
  const size = { columns: widthOf(block.rows), rows: block.rows.length };
  const isAlive = (cell: string): boolean => (alive === '.' ? cell === '.' : cell !== '.' && cell !== ' ');
  return patternOfRows(file, { ...block, size }, isAlive);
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
  const stride = Number(max(bounds.width, 1n)) + 1;
  const height = Number(max(bounds.height, 1n));
  out.reserve(stride * height);
  checkRowCount(bounds.height);
  const rows = new Uint8Array(stride * height).fill(DOT);
  for (let end = stride - 1; end < rows.length; end += stride) rows[end] = NEWLINE;
  forEachRun(pattern, (x, y, length) => rows.fill(CAPITAL_O, y * stride + x, y * stride + x + length));
  out.bytes(rows);
}
