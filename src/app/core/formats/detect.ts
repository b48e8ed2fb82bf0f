import { plainOutput } from './boards/lines';
import { withoutCommands } from './boards/terminal';
import { type Format, REACH, SIGNS } from './format';
import { FORMAT_NAMES, FORMATS, READ_FORMATS } from './formats';
import { textOfHtml } from './html';
import { lineStart } from './text';

/** `0, ..., 1` as NumPy and pandas print it, or `... 20 more items` as Node does. */
const SHORTENED_LIST = /(?:\b[01]\.?|True|False),? +\.\.\.,? +(?:[01]|True|False)|\.\.\. \d+ more items/;

/** `[M2]`, or a line that starts `x =` with no tag on it or on the next line. */
const MACROCELL_OR_RLE_HEADER = /^[ \t]*(?:\[M2\]|x[ \t]*=[^<\n]*(?:\n[^<\n]*)?(?:\n|$))/;

/** A pattern found in a text. */
export interface Found {
  /** The text to read: the one given, or what it shows if it is HTML, a quoted message or a terminal's output. */
  readonly text: string;
  readonly format: Format;
  readonly start: number;
  /** Whether more than comments stands before it. */
  readonly followsProse: boolean;
}

export const HTML = /^[ \t]*<(?:[a-z]+[\s/>]|[!?])|^(?![ \t]*[#!]).*<(?:br|\/?pre|\/?p|\/?div|\/?code|\/span)\b/im;
const QUOTED = /^>[> \t]*(?:x[ \t]*=|[.O*#01]+[ \t]*$|[\dbo]*\$)/m;

/** Statements that only a program has, in the languages that Life is set in. */
const STATEMENTS = [
  /* eslint-disable regexp/no-super-linear-move -- STATEMENT anchors each of these to the start of a line */
  // Imports and includes.
  /import [\w.*]+(?: as \w+|(?:, \w+)*;?)$/,
  /from [\w.]+ import /,
  /#include ?[<"]/,
  // Declarations.
  /(?:def|function|fn|func) [\w.:]*\(/,
  /(?:local|const|let|var) \w+ ?=/,
  /(?:public|private|static) [\w <>[\]]+[({]/,
  /(?:int|void) \w+\(/,
  // Loops and conditions, as in C, in Python and in Lua.
  /(?:for|while|if) ?\(.*\) ?\{?$/,
  /for [\w, ]+ in \S+(?: [^.\n]*)?:$/,
  /(?:for|while|if) [^=<>\n]*[=<>].*(?::| do| then)$/,
  // Returns, and calls that print.
  /return\b.*;$/,
  /[\w.]*(?:print\w*|log|puts|show|putcells)\(.*\);?$/,
  /* eslint-enable regexp/no-super-linear-move */
].map(({ source }) => source);
const STATEMENT = new RegExp(`^[ \\t]*(?:${STATEMENTS.join('|')})`, 'gm');

/** Whether a text is the source of a program. What a program printed as it crashed quotes some, and is not. */
export function isScript(text: string): boolean {
  const start = text
    .slice(0, 2 ** 14)
    .replace(/^Traceback [^]*/m, '')
    .replace(/^.{300,}/gm, '');
  return /^#! ?\//.test(start) || (start.match(STATEMENT)?.length ?? 0) >= 2;
}

/** Finds the pattern in a text by its content alone. */
export function detect(text: string): Found | null {
  const found = isBinary(headOf(text)) ? null : searchShown(text);
  const isWithinText =
    found && (found.followsProse || found.format === FORMATS.cells || found.format === FORMATS.board);
  return isWithinText && isScript(found.text) ? null : found;
}

function searchShown(text: string): Found | null {
  const head = headOf(text);
  // A file that is clearly a pattern from its start may say anything in its comments and after its end.
  const isPlain = MACROCELL_OR_RLE_HEADER.test(head);
  if (!isPlain && HTML.test(head)) return search(textOfHtml(text)) ?? (/^\s*</.test(head) ? null : search(text));
  if (!isPlain && text.length <= REACH && QUOTED.test(head)) return search(text.replace(/^>[> ]*/gm, ''));
  return (
    search(isPlain || /^\s*#(Life|MCell)/.test(text) ? text : plainOutput(text)) ??
    (/<br\b/i.test(text.slice(0, REACH)) ? search(textOfHtml(text)) : null)
  );
}

/** Whether too many of the first characters are control codes for it to be text. */
export function isBinary(text: string): boolean {
  const sample = withoutCommands(text.slice(0, 4096));
  return (sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 1 + sample.length / 20;
}

/** Where the first line that is neither blank nor a comment starts. */
function firstContent(text: string): number {
  const at = text.search(/^[ \t]*[^#!\s]/m);
  return at < 0 ? text.length : at;
}

function headOf(text: string): string {
  const first = firstContent(text);
  return text.slice(first, first + REACH);
}

function search(text: string): Found | null {
  const first = firstContent(text);
  const opening = { text: text.slice(0, first + REACH), content: text.slice(first, first + REACH) };
  for (const sign of SIGNS) {
    for (const format of READ_FORMATS) {
      for (const find of format.signs[sign] ?? []) {
        const start = find(opening);
        if (start >= 0) return { text, format, start, followsProse: lineStart(text, start) > first };
      }
    }
  }
  return null;
}

/** How other kinds of file begin, read as Latin-1. */
const SIGNATURES: readonly [RegExp, string][] = [
  [/^\x89PNG/, 'a PNG image'],
  [/^GIF8[79]a/, 'a GIF image'],
  [/^\xff\xd8\xff/, 'a JPEG image'],
  [/^(?:BM.{4}\0{4}|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(?:heic|avif))/s, 'an image'],
  [/^%PDF-/, 'a PDF document'],
  [/^\{\\rtf/, 'rich text (RTF). Save it as plain text'],
  [
    /^(?:7z\xbc\xaf|Rar!|BZh\d1AY|\xfd7zXZ|\(\xb5\/\xfd|.{257}ustar *\0)/s,
    'an archive other than zip or gzip. Unpack it first',
  ],
];

/** What a file is, if its first bytes show it to be no pattern. */
export function otherKindOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 262));
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}

export const SHORTENED =
  'The program printed "..." in place of some cells, so this is no whole pattern. Print each row by itself.';

/** Whether it has a list as NumPy, pandas and Node print a long one. */
export function isShortened(text: string): boolean {
  return SHORTENED_LIST.test(text);
}

/** Says what a text is, once no pattern was found in it. */
export function whyNoPattern(text: string): string {
  const start = text.trimStart().slice(0, 4096);
  if (start === '') return 'The file is empty.';
  if (isBinary(start)) return `This is binary data, not a pattern. Vivarium reads ${FORMAT_NAMES}.`;
  if (isScript(text)) return 'This is the source of a program, not a pattern. Run it, and use what it prints.';
  if (isShortened(start)) return SHORTENED;
  if (firstContent(text) === text.length) return 'The file has comments but no cells.';
  if (/^<[^]*<svg\b|^<svg\b/i.test(start) && !/<html|<body/i.test(start))
    return 'This is not a pattern but an SVG image.';
  if (/^<[a-z!?]/i.test(start)) return 'This is a web page (HTML) with no pattern in it, perhaps an error page.';
  if (/^https?:\S*#v\d+\./.test(start)) return "This is a link to a pattern. Open it in the browser's address bar.";
  if (/^https?:\/\/\S*\s*$/.test(start))
    return 'This is a link, which holds no pattern. Drag or paste the cells instead.';
  if (/^(?:yl\d+_|ov_|zz_)\w+\s*$/.test(start)) return 'This apgcode names a kind of pattern, but holds no cells.';
  return `No pattern was found. Vivarium reads ${FORMAT_NAMES}.`;
}
