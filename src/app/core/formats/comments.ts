import { grouped } from '../numbers';
import { Refusal } from '../refusal';
import type { PatternInfo } from '../world';
import type { PatternFile } from './pattern-file';
import { SETTINGS_LABEL } from './settings-comment';
import { printable, tidied } from './text';

const MAX_COMMENT_LINES = 20_000;

/** Golly cuts longer lines in two, and would take the second half for cells. */
const LONGEST_LINE = 2000;
const PIECE = new RegExp(`.{1,${LONGEST_LINE}}`, 'gu');

/** Starts each further piece of a longer comment, which the reader joins to the line before. */
const CONTINUED = 'Vivarium-continued:';
const FOLD = new RegExp(`\\n[ \\t]*(?:#[CD]|!) ${CONTINUED} `, 'g');

/** Lines that look like comments but say something to the reader of their format. */
const DIRECTIVE = /^#(?:CXRLE|Life\b|FRAME|[RrPG](?![a-z]))/;

/** A comment that starts with one of these means more than its text, unless a space escapes it. */
const LABELED = /^( *)(Name:|Author:|Rule *[:=]|Vivarium(?:-continued)?:)(.*)/i;

/** The marks that a format puts before each kind of line. */
export interface CommentMarks {
  readonly name: string;
  readonly author: string;
  readonly comment: string;
}

/** Takes the name, author and comments from the `#` and `!` lines before an index. */
export function readComments(file: PatternFile, end: number): void {
  const preamble = file.text.slice(0, end).replace(FOLD, '');
  let lines = 0;
  for (const [, line] of preamble.matchAll(/^[ \t]*([#!].*)/gm)) {
    // Not every line is a comment, so there is room for more lines than comments.
    if (++lines > 2 * MAX_COMMENT_LINES) return noteCutComments(file);
    if (!DIRECTIVE.test(line)) readComment(file, line);
  }
}

/** Keeps unmarked text around a pattern as comments. */
export function readProse(file: PatternFile, prose: string): void {
  for (const [line] of prose.matchAll(/^.+/gm)) {
    if (file.comments.length >= MAX_COMMENT_LINES) return noteCutComments(file);
    if (line.trim()) addComment(file, line.replace(/^\s*#[CcD]? ?/, ''));
  }
}

/** The lines that keep the info. Whatever it holds stays within comments, and comes back as text. */
export function commentLines({ name, author, comments }: PatternInfo, marks: CommentMarks): string[] {
  const lines = comments.flatMap((comment) => tidied(comment).split('\n'));
  if (lines.length > MAX_COMMENT_LINES) {
    throw new Refusal(`The comments are past the limit of ${grouped(MAX_COMMENT_LINES)} lines. Shorten them first.`);
  }
  const titled = (mark: string, text: string): string[] => (text ? [`${mark} ${text}`] : []);
  return [
    ...titled(marks.name, oneLine(tidied(name))),
    ...titled(marks.author, oneLine(tidied(author))),
    ...lines.flatMap((line) => folded(printable(line).trimEnd(), marks.comment)),
  ];
}

function readComment(file: PatternFile, line: string): void {
  const [mark, kind] = /^(?:#([NO](?![a-z])|[CD](?![a-z])|c\b)?|!) ?/.exec(line)!;
  const text = line.slice(mark.length);
  const [, indent, label, value] = LABELED.exec(text) ?? [];
  if (kind === 'N' && (!file.name || !text.trim())) file.name ||= oneLine(text);
  else if (kind === 'O' && !file.author) file.author = oneLine(text);
  else if (indent) addComment(file, text.slice(1));
  else if (label === 'Name:' && !file.name) file.name = oneLine(value);
  else if (label === 'Author:' && !file.author) file.author = oneLine(value);
  else if (label !== `${SETTINGS_LABEL}:`) addComment(file, text);
}

function addComment(file: PatternFile, text: string): void {
  if (file.comments.length >= MAX_COMMENT_LINES) noteCutComments(file);
  else if (text.trim() || file.comments.length > 0) file.comments.push(printable(text).trimEnd());
}

function noteCutComments(file: PatternFile): void {
  file.notices.add('The comments are very long, and only their beginning was kept.');
}

/** A name or an author, which must fit on one line. */
function oneLine(text: string): string {
  const [start] = printable(text.trim().slice(0, 2 * LONGEST_LINE)).match(PIECE) ?? [''];
  return start.trim();
}

function folded(line: string, mark: string): string[] {
  const [first, ...rest] = (LABELED.test(line) ? ` ${line}` : line).match(PIECE) ?? [];
  return [first ? `${mark} ${first}` : mark, ...rest.map((piece) => `${mark} ${CONTINUED} ${piece}`)];
}
