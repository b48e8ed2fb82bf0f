// Finds RLE in a text. Without a header, it has to be told from prose and from plaintext by its cells alone.
import { type Format, inContent, REACH } from './format';
import { pastComments } from './text';

export const LONGEST_RULE = 400;

/** Any number of `name = value` in a row. */
const ALL_FIELDS = /^[\s,;]*(?:[a-z]+[ \t]*=(?:[ \t]*[^\s,;]+)?(?:[\s,;]+|$))*/i;

/** A line that starts `x = 3, y =`, or has `x = 3` after `y =` or `rule =`. */
const RLE_HEADER = /^[ \t]*(?:x[ \t]*=[ \t]*-?\d+[\s,;]*(?:y[ \t]*=|rule|$)|(?:y|rule)[ \t]*=.*\bx[ \t]*=[ \t]*\d)/im;
/** A header in the middle of a line, with a rule or cells after it. */
const INLINE_HEADER = /\bx ?= ?\d+, ?y ?= ?\d+(?=, ?rule ?=|\s+[\dbo]*[$!])/;
/** A word such as `bo$2bo$3o!`, with a row's end and a live cell in it. */
const RLE_IN_PROSE = /(?<![^\s"'`>\](:])(?=[\dbo]*\$)(?=[\db$]*o)[\dbo$]+!/;

const NOT_RLE = /[^\dboBOxyz.A$ \t]/g;
const MAX_LINES_TRIED = 300;
const SAMPLE = 2 ** 16;

export const RLE_SIGNS: Format['signs'] = {
  header: [inContent(findHeader)],
  cells: [inContent(INLINE_HEADER), inContent((content) => findBareRle(content, hasRows))],
  trace: [
    inContent((content) => findBareRle(content, isOneRow)),
    inContent(RLE_IN_PROSE),
    // A file that has lost its line ends is all one comment.
    ({ text, content }) => (content === '' && /[bo$]!/.test(text) ? text.search(INLINE_HEADER) : -1),
  ],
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
