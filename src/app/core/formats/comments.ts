import type { PatternInfo } from '../world';
import type { PatternFile } from './pattern-file';
import { SETTINGS_LABEL } from './settings-comment';
import { printable } from './text';

const MAX_COMMENT_LINES = 20_000;

/** Golly cuts longer lines in two, and would take the second half for cells. */
const LONGEST_LINE = 2000;

/** Lines that look like comments but say something to the reader of their format. */
const DIRECTIVE = /^#(?:CXRLE|Life\b|FRAME|[RrPG](?![a-z]))/;

/** A comment that starts with one of these means more than its text, unless a space escapes it. */
const LABELED = /^( *)(Name|Author|Rule|Vivarium):(.*)/;

/** The marks that a format puts before each kind of line. */
export interface CommentMarks {
  readonly name: string;
  readonly author: string;
  readonly comment: string;
}

/** Takes the name, author and comments from the `#` and `!` lines before an index. */
export function readComments(file: PatternFile, end: number): void {
  const preamble = file.text.slice(0, end);
  let lines = 0;
  for (const [, line] of preamble.matchAll(/^[ \t]*([#!].*)/gm)) {
    if (++lines > MAX_COMMENT_LINES) return noteCutComments(file);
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
  const titled = (mark: string, text: string): string[] => (text.trim() ? [`${mark} ${oneLine(text.trim())}`] : []);
  const escaped = (line: string): string => (LABELED.test(line) ? ` ${line}` : line);
  return [
    ...titled(marks.name, name),
    ...titled(marks.author, author),
    ...comments.flatMap(linesOf).map((line) => `${marks.comment} ${escaped(line)}`.trimEnd()),
  ];
}

function readComment(file: PatternFile, line: string): void {
  const [mark, kind] = /^(?:#([NO](?![a-z])|[CD](?![a-z])|c\b)?|!) ?/.exec(line)!;
  const text = line.slice(mark.length);
  const [, indent, label, value] = LABELED.exec(text) ?? [];
  if (kind === 'N' && (!file.name || !text.trim())) file.name ||= oneLine(text.trim());
  else if (kind === 'O' && !file.author) file.author = oneLine(text.trim());
  else if (indent) addComment(file, text.slice(1));
  else if (label === 'Name' && !file.name) file.name = oneLine(value.trim());
  else if (label === 'Author' && !file.author) file.author = oneLine(value.trim());
  else if (label !== SETTINGS_LABEL) addComment(file, text);
}

function addComment(file: PatternFile, text: string): void {
  if (text.length > LONGEST_LINE * 10) noteCutComments(file);
  if (text.trim() || file.comments.length > 0)
    file.comments.push(printable(text.slice(0, LONGEST_LINE * 10)).trimEnd());
}

function noteCutComments(file: PatternFile): void {
  file.notices.add('The comments are very long, and only their beginning was kept.');
}

function oneLine(text: string): string {
  return printable(text.slice(0, LONGEST_LINE));
}

function linesOf(comment: string): string[] {
  const pieces = new RegExp(`.{1,${LONGEST_LINE}}`, 'gu');
  return comment.split(/\r\n?|\n/).flatMap((line) => printable(line).match(pieces) ?? ['']);
}
