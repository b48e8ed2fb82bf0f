// RLE, and the reading of what stands around its cells.
import type { Pattern } from '../pattern/pattern';
import { hasManyStates } from '../rules/families';
import { readComments, readProse } from './comments';
import type { WrittenFormat } from './format';
import { patternListed } from './listing';
import { FIRST_OF_SEVERAL, type PatternFile } from './pattern-file';
import { listRleCells } from './rle-cells';
import { LONGEST_RULE, RLE_SIGNS } from './rle-signs';
import { writeRle } from './rle-writer';
import { readStateRuns } from './state-runs';
import { matchFrom, pastComments } from './text';

/** `#P -3 4` or `#R -3 4`. */
const OLDER_POSITION_LINE = /^[ \t]*#[PR][ \t]+([-+]?\d+)[ \t]+([-+]?\d+)[ \t]*$/m;

/** `#CXRLE Pos=-3,4`. */
const GOLLY_POSITION_LINE = /^[ \t]*#CXRLE.*?\bPos *= *([-+]?\d+) *, *([-+]?\d+)/m;

/** `#r 23/3`. With a capital R it needs a slash, since `#R` also gives a position. */
const RULE_LINE = /^[ \t]*#(?:r[ \t]+(\S+)|R[ \t]+(?=\S*\/)(\S+))[ \t]*$/m;

/** A header's next field, up to its value. It may follow on the next line. */
const FIELD = /[\s,;]{0,40}([a-z]{1,12})[ \t]*=[ \t]*/iy;

/** Where a rule ends: at the line's end, a further field or comment, or cells on the same line. */
const RULE_END =
  /$|\n|[,;\s][ \t]{0,40}[a-z]+[ \t]*=(?!=)|\s#|\s(?=[\dbo.A-FOxyz]*[$!]|(?:\d+b|b*\d*o)[\dbo]*(?:\s|$))/;

const CUT_OFF = 'The pattern has no final "!", so it may have been cut off.';

export const RLE: WrittenFormat = {
  name: 'RLE',
  extensions: ['rle'],
  label: 'RLE',
  use: 'What most Life programs and forums use',
  signs: RLE_SIGNS,
  holdsStates: true,
  read: readRle,
  write: writeRle,
};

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
