import type { Rect } from '../geometry';
import { grouped } from '../numbers';
import { Refusal } from '../refusal';
import { CONWAY } from '../rules/rule';
import { checkSurface } from '../rules/rule-on-surface';
import { fullNotation } from '../rules/suffix';
import { type Grid, type GridEdges, isGrid, type Surface } from '../rules/surface';
import { retimed } from '../script/retime';
import type { NamedWorld } from '../world';
import { TooLarge } from './byte-writer';
import { withoutForumTags } from './html';
import { MAX_POSITION_DIGITS, type PatternFile } from './pattern-file';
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

/** Takes the settings, name, author and comments from the `#` and `!` lines before an index. */
export function readComments(file: PatternFile, end: number): void {
  readSettings(file, end);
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
    const text = withoutForumTags(line);
    if (text.trim()) addComment(file, text.replace(/^\s*#[CcD]? ?/, ''));
  }
}

/** What a format puts before the name, the author and a comment. */
type Prefixes = readonly [name: string, author: string, comment: string];

/** The lines that keep the info and the settings. Whatever the info holds stays within comments. */
export function commentLines(
  { info, surface, generation }: NamedWorld,
  [namePrefix, authorPrefix, prefix]: Prefixes,
  settings: Settings = {},
): string[] {
  const lines = retimed(info.comments, generation).flatMap((comment) => tidied(comment).split('\n'));
  if (lines.length > MAX_COMMENT_LINES) {
    throw new Refusal(`The comments are past the limit of ${grouped(MAX_COMMENT_LINES)} lines. Shorten them first.`);
  }
  const titled = (prefix: string, text: string): string[] => (text ? [`${prefix} ${text}`] : []);
  return [
    ...titled(namePrefix, oneLine(tidied(info.name))),
    ...titled(authorPrefix, oneLine(tidied(info.author))),
    ...lines.flatMap((line) => folded(printable(line).trimEnd(), prefix)),
    ...settingsLines(prefix, surface, settings),
  ];
}

function readComment(file: PatternFile, line: string): void {
  const [prefix, kind] = /^(?:#([NO](?![a-z])|[CD](?![a-z])|c\b)?|!) ?/.exec(line)!;
  const text = line.slice(prefix.length);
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

function folded(line: string, prefix: string): string[] {
  const [first, ...rest] = (LABELED.test(line) ? ` ${line}` : line).match(PIECE) ?? [];
  return [first ? `${prefix} ${first}` : prefix, ...rest.map((piece) => `${prefix} ${CONTINUED} ${piece}`)];
}

// What a format has no place for goes in one comment, which other programs skip:
//   #C Vivarium: edges=cylinder-x size=80x50
const SETTINGS_LABEL = 'Vivarium';

const EDGES_WITHOUT_SUFFIX: readonly GridEdges[] = ['cylinder-x', 'cylinder-y', 'frozen'];

interface Settings {
  readonly rule?: string;
  readonly position?: string;
  readonly generation?: bigint;
}

/** The comment for the settings, and for edges that no suffix can spell. No line if there is nothing to say. */
function settingsLines(prefix: string, surface: Surface, settings: Settings): string[] {
  const needsEdges = isGrid(surface) && EDGES_WITHOUT_SUFFIX.includes(surface.edges);
  const edges = needsEdges ? { edges: surface.edges, size: `${surface.columns}x${surface.rows}` } : {};
  const pairs = Object.entries({ ...edges, ...settings }).filter(([, value]) => value);
  return pairs.length > 0 ? [`${prefix} ${SETTINGS_LABEL}: ${pairs.map((pair) => pair.join('=')).join(' ')}`] : [];
}

/** Takes what the comment says, if it stands before an index and the format's own fields have not said otherwise. */
function readSettings(file: PatternFile, end: number): void {
  const comment = new RegExp(`^[ \\t]*(?:#[CD]|!) ?${SETTINGS_LABEL}:.*`, 'm').exec(file.text.slice(0, end));
  if (!comment) return;
  const { 0: line, index: at } = comment;
  const rule = / rule=(\S+)/.exec(line);
  if (rule && !file.rule) file.setRule(rule[1], at);
  const generation = / generation=(\S+)/.exec(line);
  if (generation) file.setGeneration(generation[1], at);
  const position = / position=(-?\d+),(-?\d+)/.exec(line);
  if (position) file.position ??= file.pointAt(at, position[1], position[2]);
  if (line.includes(' edges=')) file.surface ??= gridIn(file, line, at);
}

function gridIn(file: PatternFile, line: string, at: number): Grid {
  const edges = EDGES_WITHOUT_SUFFIX.find((name) => line.includes(` edges=${name}`));
  const size = / size=(\d+)x(\d+)/.exec(line);
  if (!edges || !size) throw file.refusal(at, 'The comment on edges should read like "edges=cylinder-x size=80x50".');
  const grid = { edges, columns: Number(size[1]), rows: Number(size[2]) };
  file.checkLine(at, () => checkSurface(grid));
  return grid;
}

/** The top left corner as `x,y`, unless a reader would put the cells there anyway. */
export function positionOf({ surface }: NamedWorld, { x, y }: Rect): string | undefined {
  const position = [String(x), String(y)];
  if (position.some(({ length }) => length > MAX_POSITION_DIGITS)) {
    throw new TooLarge(`its position passes the limit of ${grouped(MAX_POSITION_DIGITS)} digits`);
  }
  return isGrid(surface) || x !== 0n || y !== 0n ? position.join() : undefined;
}

/** The rule with its suffix, unless a reader would assume it anyway. */
export function unusualRule({ rule, surface }: NamedWorld): string | undefined {
  const notation = fullNotation(rule, surface);
  return notation === CONWAY.notation ? undefined : notation;
}
