// Takes a forum post apart: its rule files, wherever they stand, and the rest, which has the pattern.
import { RULE_START } from '../rules/rule-file';
import { lineEnd, lineStart, matchFrom } from './text';

export interface PostParts {
  /** Here and in each rule file, every line keeps its number, for messages. */
  readonly rest: string;
  readonly ruleFiles: readonly string[];
}

const MOST_RULE_FILES = 50;

/** A tag that the first line of a file follows at once, which is then not at the start of its line. */
const OPENING_TAG = /\[code(?:=[^\]\n]{0,80})?\][ \t]{0,40}(?=#[A-Za-z]|@RULE|\[M2\]|!Name)/gi;
const CLOSING_TAG = /\[\/code\]|^[ \t]*```/gim;
const NEXT_RULE = new RegExp(RULE_START.source, 'gm');
const TRANSITIONS = /^[ \t]*@(?:TABLE|TREE)\b/gm;
const PATTERN_START =
  /^[ \t]*(?:\[code\][ \t]*)?(?:x[ \t]*=[ \t]*\d+[ \t]*,[ \t]*y[ \t]*=|\[M2\]|#Life 1\.0|#MCell)/gim;
const PATTERN_COMMENT = /^[ \t]*#(?:[CNOD] |C$|CXRLE)/;

export function partsOfPost(whole: string): PostParts {
  // Formats with no other place for a rule file have it in comments.
  const uncommented = whole.includes('@ @RULE') ? whole.replace(/^[#!]@(?: |$)/gm, '') : whole;
  const text = /\[code/i.test(uncommented) ? uncommented.replace(OPENING_TAG, lineBreakIfNeeded) : uncommented;
  const ruleFiles: string[] = [];
  let rest = '';
  let at = 0;
  while (ruleFiles.length < MOST_RULE_FILES && text.includes('@RULE', at)) {
    const start = matchFrom(NEXT_RULE, text, at)?.index;
    if (start === undefined) break;
    const source = withoutProse(text.slice(start, endOfRuleFile(text, start)));
    ruleFiles.push(lineEndsOf(text.slice(0, start)) + source);
    rest += text.slice(at, start) + lineEndsOf(source);
    at = start + source.length;
  }
  return { rest: rest + text.slice(at), ruleFiles };
}

function lineBreakIfNeeded(_: string, at: number, text: string): string {
  return at === 0 || text[at - 1] === '\n' ? '' : '\n';
}

function lineEndsOf(text: string): string {
  return text.replace(/[^\n]+/g, '');
}

/** A rule's description may quote a pattern, so its end is looked for only after its transitions begin. */
function endOfRuleFile(text: string, start: number): number {
  const first = (expression: RegExp, from: number): number => matchFrom(expression, text, from)?.index ?? text.length;
  const nextRule = first(NEXT_RULE, lineEnd(text, start));
  const transitions = Math.min(first(TRANSITIONS, start), nextRule);
  const pattern = first(PATTERN_START, transitions);
  return Math.min(
    nextRule,
    first(CLOSING_TAG, transitions),
    pattern < text.length ? beforeComments(text, pattern) : pattern,
  );
}

/** Where the comments that belong to a pattern begin. */
function beforeComments(text: string, pattern: number): number {
  let start = pattern;
  while (PATTERN_COMMENT.test(text.slice(lineStart(text, start - 1), start - 1))) start = lineStart(text, start - 1);
  return start;
}

/** Without tags, nothing marks the end of a last @TABLE or @TREE but that its lines give way to sentences. */
function withoutProse(source: string): string {
  const lines = source.split('\n');
  const heading = lines.findLastIndex((line) => /^\s*@[A-Z]/.test(line));
  if (!/^\s*@(?:TABLE|TREE)\b/.test(lines[heading])) return source;
  const variables = new Set(lines.map((line) => /^\s*var\s+([^\s=]+)/i.exec(line)?.[1]));
  const last = lines.findLastIndex((line, index) => index === heading || isOfTransitions(line, variables));
  const prose = lines.findIndex((line, index) => index > last && /^\s*[^#\s]/.test(line));
  return prose < 0 ? source : lines.slice(0, prose).join('\n');
}

/** A line with a fault counts too, so that it is refused rather than taken for prose. */
function isOfTransitions(line: string, variables: ReadonlySet<string | undefined>): boolean {
  const text = line.split('#', 1)[0].trim();
  if (/^(?:var\s+\S+\s*=|(?:n_states|neighborhood|symmetries|num_[a-z]+)\s*[:=])/i.test(text)) return true;
  const words = text.split(/[\s,]+/).filter(Boolean);
  const known = words.filter((word) => /^\{?\d/.test(word) || variables.has(word));
  const isList = words.length > 3 && text.split(',').length >= words.length;
  return isList || 2 * known.length > words.length;
}
