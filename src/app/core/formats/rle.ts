import type { Pattern } from '../pattern/pattern';
import { forEachRun } from '../pattern/runs';
import { hasManyStates, ruleFileOf } from '../rules/families';
import { range, type Rule } from '../rules/rule';
import { fullNotation } from '../rules/suffix';
import type { Surface } from '../rules/surface';
import type { NamedWorld } from '../world';
import { B, BANG, DOLLAR, NEWLINE, O, ZERO } from './ascii';
import type { ByteWriter } from './byte-writer';
import { commentLines, positionOf, readComments, readProse } from './comments';
import { inContent, REACH, type WrittenFormat } from './format';
import { listableBounds, type Listing, patternListed } from './listing';
import { FIRST_OF_SEVERAL, type PatternFile } from './pattern-file';
import { lettersOf, readStateRuns } from './state-runs';
import { characterAt, lineEnd, matchFrom, pastComments, startsLine } from './text';

/** `#P -3 4` or `#R -3 4`. */
const OLDER_POSITION_LINE = /^[ \t]*#[PR][ \t]+([-+]?\d+)[ \t]+([-+]?\d+)[ \t]*$/m;

/** `#CXRLE Pos=-3,4`. */
const GOLLY_POSITION_LINE = /^[ \t]*#CXRLE.*?\bPos *= *([-+]?\d+) *, *([-+]?\d+)/m;

/** `#r 23/3`. With a capital R it needs a slash, since `#R` also gives a position. */
const RULE_LINE = /^[ \t]*#(?:r[ \t]+(\S+)|R[ \t]+(?=\S*\/)(\S+))[ \t]*$/m;

/** Any number of `name = value` in a row. */
const ALL_FIELDS = /^[\s,;]*(?:[a-z]+[ \t]*=(?:[ \t]*[^\s,;]+)?(?:[\s,;]+|$))*/i;

/** A header's next field, up to its value. It may follow on the next line. */
const FIELD = /[\s,;]{0,40}([a-z]{1,12})[ \t]*=[ \t]*/iy;

/** Where a rule ends: at the line's end, a further field or comment, or cells on the same line. */
const RULE_END =
  /$|\n|[,;\s][ \t]{0,40}[a-z]+[ \t]*=(?!=)|\s#|\s(?=[\dbo.A-FOxyz]*[$!]|(?:\d+b|b*\d*o)[\dbo]*(?:\s|$))/;
const LONGEST_RULE = 400;

const IN_RLE = 'RLE, whose cells are b, o and $';
const CUT_OFF = 'The pattern has no final "!", so it may have been cut off.';

const RLE_LINE_LENGTH = 70;

const RLE_HEADER = /^[ \t]*(?:x[ \t]*=[ \t]*-?\d+[\s,;]*(?:y[ \t]*=|rule|$)|(?:y|rule)[ \t]*=.*\bx[ \t]*=[ \t]*\d)/im;
const INLINE_HEADER = /\bx ?= ?\d+, ?y ?= ?\d+(?=, ?rule ?=|\s+[\dbo]*[$!])/;
const RLE_IN_PROSE = /(?<![^\s"'`>\](:])(?=[\dbo]*\$)(?=[\db$]*o)[\dbo$]+!/;

export const RLE: WrittenFormat = {
  name: 'RLE',
  extensions: ['rle'],
  label: 'RLE',
  use: 'What most Life programs and forums use',
  signs: {
    header: [/* @__PURE__ */ inContent(findHeader)],
    cells: [
      /* @__PURE__ */ inContent(INLINE_HEADER),
      /* @__PURE__ */ inContent((content) => findBareRle(content, hasRows)),
    ],
    trace: [
      /* @__PURE__ */ inContent((content) => findBareRle(content, isOneRow)),
      /* @__PURE__ */ inContent(RLE_IN_PROSE),
      // A file that has lost its line ends is all one comment.
      ({ text, content }) => (content === '' && /[bo$]!/.test(text) ? text.search(INLINE_HEADER) : -1),
    ],
  },
  holdsStates: true,
  read: readRle,
  write: writeRle,
};

/** `x = 4` is also a line of algebra or of a program, so a header without a rule needs cells after it. */
function findHeader(content: string): number {
  const at = content.search(RLE_HEADER);
  if (at < 0) return at;
  const [header] = ALL_FIELDS.exec(content.slice(at, at + LONGEST_RULE))!;
  const rest = content.slice(at + header.length);
  const [cells] = /^[^!\n]*!?/.exec(rest.slice(pastComments(rest, 0)).slice(0, SAMPLE).trim())!;
  const isBody =
    cells === ''
      ? content.length >= REACH
      : /^\S*\$|^\S*!$|^\d*[bo]\W/.test(cells) || looksLikeRle(cells.replace('!', ''));
  return isBody || /rule/i.test(header) ? at : -1;
}

/** Reads RLE whose header, or first cell if it has none, is at `start`. */
function readRle(file: PatternFile, start: number): Pattern {
  const { text } = file;
  const headerEnd = readHeader(file, start);
  const body = headerEnd === start ? start : pastComments(text, headerEnd);
  const firstCell = matchFrom(/[ \t]*[^#\s]/y, text, headerEnd) ? headerEnd : body;
  readDirectives(file, text.slice(0, firstCell));
  readComments(file, firstCell);

  const nextHeader = text.includes('=', firstCell) ? matchFrom(/^[ \t]*x[ \t]*=/gim, text, firstCell + 1) : null;
  const limit = nextHeader?.index ?? text.length;
  let end = limit;
  let pattern: Pattern;
  if (hasManyStates(file.ruleInForce)) ({ pattern, end } = readStateRuns(file, text.slice(0, limit), firstCell));
  else pattern = patternListed(file, (listing) => (end = listRleCells(file, firstCell, limit, listing)));
  if (end === limit) file.notices.add(CUT_OFF);
  const rest = text.slice(end + 1);
  if (nextHeader || /^[ \t]*[\dbo]*\$[\dbo$]*!?$/m.test(rest)) file.notices.add(FIRST_OF_SEVERAL);
  else readProse(file, rest);
  return pattern;
}

/** Reads `x = 3, y = 3, rule = B3/S23`, in any order and with any of them missing, and says where it ends. */
function readHeader(file: PatternFile, start: number): number {
  const fields = new Map<string, string>();
  let at = start;
  for (let field; (field = matchFrom(FIELD, file.text, at));) {
    const key = field[1].toLowerCase();
    if (fields.has(key) || fields.size > 10) break;
    at = field.index + field[0].length;
    const rest = file.text.slice(at, at + LONGEST_RULE);
    const isRule = /^r(ules?)?$/.test(key);
    const value = rest.slice(0, rest.search(isRule ? RULE_END : /[\s,;]|$/));
    if (isRule && value) file.setRule(value.trimEnd().replace(/^["']|["']?[,;.\s]{0,40}$/g, ''), at);
    fields.set(key, value);
    at += value.length;
  }
  const [width, height] = ['x', 'y'].map((key) => BigInt(/^\d+$/.exec(fields.get(key) ?? '')?.[0] ?? 0));
  if (['x', 'y'].every((key) => /^\d+$/.test(fields.get(key) ?? ''))) file.size = { width, height };
  return at > start && /[,;]/.test(file.text.charAt(at)) ? at + 1 : at;
}

/** Golly's `#CXRLE` line, and the older `#P`, `#R` and `#r`. */
function readDirectives(file: PatternFile, preamble: string): void {
  const rule = RULE_LINE.exec(preamble);
  if (rule && !file.rule) file.setRule(rule[1] ?? rule[2], rule.index);
  const generation = /^[ \t]*#CXRLE.*?\bGen *= *(\S+)/m.exec(preamble);
  if (generation) file.setGeneration(generation[1], generation.index);
  const position = GOLLY_POSITION_LINE.exec(preamble) ?? OLDER_POSITION_LINE.exec(preamble);
  if (position) file.position = file.pointAt(position.index, position[1], position[2]);
  else if (/^[ \t]*#CXRLE.*\bPos\b/m.test(preamble))
    file.notices.add('The position is not two integers, and was left out.');
}

function writeRle(out: ByteWriter, world: NamedWorld): void {
  const { rule, surface, generation, pattern } = world;
  const bounds = listableBounds(pattern);
  const position = positionOf(world, bounds) ?? (generation > 0n ? '0,0' : undefined);
  // Golly looks for this line only at the very top.
  if (position) out.lines([`#CXRLE Pos=${position}${generation > 0n ? ` Gen=${generation}` : ''}`]);
  out.lines(commentLines(world, ['#N', '#O', '#C']));
  writeBareRle(out, pattern, rule, surface);
  if (ruleFileOf(rule)) out.lines(['', ruleFileOf(rule)]);
}

/** The header and the cells. */
export function writeBareRle(out: ByteWriter, pattern: Pattern, rule: Rule, surface: Surface): void {
  const { width, height } = listableBounds(pattern);
  out.lines([`x = ${width}, y = ${height}, rule = ${fullNotation(rule, surface)}`]);
  let lineStart = out.length;
  const repeat = (count: number, symbol: readonly number[]): void => {
    if (count === 0) return;
    // Most counts have one digit, and making a string of each would be slow.
    const digits = count < 10 ? Number(count > 1) : String(count).length;
    const length = symbol.length + digits;
    if (out.length + length - lineStart > RLE_LINE_LENGTH) {
      out.byte(NEWLINE);
      lineStart = out.length;
    }
    if (count > 1) out.decimal(count);
    out.byte(symbol[0]);
    if (symbol.length > 1) out.byte(symbol[1]);
  };
  const rowEnd = [DOLLAR];
  const letters = hasManyStates(rule) ? range(0, rule.states - 1).map(lettersOf) : [[B], [O]];
  let column = 0;
  let row = 0;
  forEachRun(pattern, (x, y, length, state) => {
    repeat(y - row, rowEnd);
    repeat(y === row ? x - column : x, letters[0]);
    repeat(length, letters[state]);
    column = x + length;
    row = y;
  });
  repeat(1, [BANG]);
  out.byte(NEWLINE);
}

// RLE without a header has to be told from prose, and from plaintext, by its cells alone.

const NOT_RLE = /[^\dboBOxyz.A$ \t]/g;
const MAX_LINES_TRIED = 300;
const SAMPLE = 2 ** 16;

/** Where the first lines that look like RLE and pass the test start; -1 if there are none. */
function findBareRle(text: string, passes: (lines: string) => boolean): number {
  let start = 0;
  let at = 0;
  let lines = '';
  const isFound = (): boolean => /[oOA]/.test(lines) && passes(lines);
  for (const line of text.split('\n', MAX_LINES_TRIED)) {
    const [cells] = /^[^!]*!?/.exec(line)!;
    const belongs = looksLikeRle(cells.replace('!', '').trim().slice(0, SAMPLE));
    if (belongs && lines === '') start = at;
    if (belongs) lines += cells.trim();
    if (!belongs || cells.endsWith('!')) {
      if (isFound()) return start;
      lines = '';
    }
    at += line.length + 1;
  }
  return isFound() ? start : -1;
}

/** Rows that end in `$`, as opposed to a plaintext picture with one `$` astray. */
function hasRows(lines: string): boolean {
  return lines.includes('$') && /[\db!]|\$$/.test(lines);
}

function isOneRow(lines: string): boolean {
  return /\d[bo]|^[bo]+!$/.test(lines);
}

/** A line with a few stray characters counts too, so that it is refused rather than skipped as prose. */
function looksLikeRle(line: string): boolean {
  const strays = line.length - line.replace(NOT_RLE, '').length;
  return strays === 0 || (strays * 6 <= line.length && !/[ \t]/.test(line));
}

/** Lists the cells of an RLE body. It gives the index of the final `!`, or `end` if there is none before that. */
function listRleCells(file: PatternFile, start: number, end: number, listing: Listing): number {
  const body = new RleBody(file, listing);
  for (let at = start; (at = body.readShortRuns(at, end)) < end; at++) {
    const character = file.text[at];
    if (character === '!') return at;
    if (character === '#') at = endOfComment(file, at);
    else body.readCharacter(at);
  }
  return end;
}

class RleBody {
  private x = 0;
  private y = 0;
  /** The digits read since the last cell. Blanks and line ends may stand among them. */
  private count = 0;
  private hasZeroCount = false;
  private readonly alphabet: Alphabet;

  constructor(
    private readonly file: PatternFile,
    private readonly listing: Listing,
  ) {
    this.alphabet = new Alphabet(file);
  }

  readCharacter(at: number): void {
    const character = this.file.text[at];
    if (character === '$') {
      this.y += this.count || 1;
      this.x = this.count = 0;
    } else if (character >= '0' && character <= '9') {
      this.count = this.count * 10 + (this.file.text.charCodeAt(at) - ZERO);
      if (this.count === 0) this.noteZeroCount();
    } else {
      const meaning = this.alphabet.meaningAt(at);
      if (!cellMask(meaning)) return;
      if (aliveMask(meaning)) this.listing.add(this.x, this.y, this.count || 1, at);
      this.x += this.count || 1;
      this.count = 0;
    }
  }

  /**
   * The fast path: reads as many cells as fit in one word, and says where it stopped. In a soup, digits, live cells and
   * dead ones come in no order that a processor can predict, so the loop does not branch on them.
   */
  readShortRuns(start: number, end: number): number {
    if (this.count > 31) return start;
    const { text } = this.file;
    const { meanings } = this.alphabet;
    let { count } = this;
    let cells = 0;
    let filled = 0;
    let at = start;
    for (; at < end; at++) {
      const meaning = meanings[text.charCodeAt(at)];
      if (meaning === 0 || filled + count > 29) break;
      // For a cell, the count, or 1 if there is none.
      const length = (count - ((count - 1) >> 31)) & cellMask(meaning);
      cells |= (~(-1 << length) & aliveMask(meaning)) << filled;
      filled = (filled + length) | 0;
      count = nextCount(meaning, count);
    }
    if (cells !== 0) this.listing.addWord(this.x, this.y, cells, at);
    this.x += filled;
    this.count = count;
    return at;
  }

  private noteZeroCount(): void {
    if (!this.hasZeroCount) this.file.notices.add('A count starts with 0. As in Golly, a count of 0 was taken as 1.');
    this.hasZeroCount = true;
  }
}

function endOfComment(file: PatternFile, at: number): number {
  if (!startsLine(file.text, at)) throw file.stray(at, IN_RLE);
  return lineEnd(file.text, at);
}

// A meaning says what a character does to the count being read, which becomes count × (bits 4 to 7) + (bits 0 to 3).
// Bit 8 says that it is a cell, and bit 9 that the cell lives.
const DIGIT = 0x0a0;
const BLANK = 0x010;
const DEAD = 0x100;
const ALIVE = 0x300;

function nextCount(meaning: number, count: number): number {
  return (Math.imul(count, (meaning >> 4) & 15) + (meaning & 15)) | 0;
}

/** All ones for a cell, else 0. */
function cellMask(meaning: number): number {
  return (meaning << 23) >> 31;
}

/** All ones for a live cell, else 0. */
function aliveMask(meaning: number): number {
  return (meaning << 22) >> 31;
}

/** What each character means in one file. Beyond `b` and `o`, that depends on the rule and on the other letters. */
class Alphabet {
  /** By character code; 0 for one that is not common, or not yet met. */
  readonly meanings = new Uint16Array(0x10000);
  private learned = '';

  constructor(private readonly file: PatternFile) {
    const usual = { b: DEAD, o: ALIVE, ' ': BLANK, '\t': BLANK, '\n': BLANK };
    for (const [character, meaning] of Object.entries(usual)) this.meanings[character.charCodeAt(0)] = meaning;
    for (let digit = 1; digit <= 9; digit++) this.meanings[ZERO + digit] = DIGIT | digit;
  }

  /** What the character at an index means, other than a digit or a mark. One that means nothing is refused. */
  meaningAt(at: number): number {
    return (this.meanings[this.file.text.charCodeAt(at)] ||= this.learn(at));
  }

  private learn(at: number): number {
    const character = this.file.text[at];
    if (!/[.a-z]/i.test(character)) throw this.file.stray(at, IN_RLE);
    this.learned += character;

    // B is an upper-case b, unless the file counts states as ".", "A", "B".
    const isHighState = /^(?:[C-NP-W]|[p-w][A-X])/.test(this.file.text.slice(at, at + 2));
    if (isHighState || (this.learned.includes('B') && /[.A]/.test(this.learned))) {
      const message = `${characterAt(this.file.text, at)} belongs to a pattern of more than two states, but the rule has two.`;
      throw this.file.refusal(at, message);
    }
    if (character === '.' || character === 'B') return DEAD;
    return character === 'A' || character === 'O' ? ALIVE : this.otherLetter(character, at);
  }

  /** Old collections pick out some live cells with other letters. Two different ones in a row are a word. */
  private otherLetter(letter: string, at: number): number {
    if (/([ac-np-w])(?!\1)[ac-np-w]/.test(this.file.text.slice(at, at + 2))) throw this.file.stray(at, IN_RLE);
    this.file.notices.add(`The letter ${letter} was read as a live cell.`);
    return ALIVE;
  }
}
