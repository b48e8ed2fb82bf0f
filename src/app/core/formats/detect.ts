import { type Format, SIGNS } from './format';
import { FORMAT_NAMES, FORMATS } from './formats';
import { textOfHtml } from './html';
import { lineStart } from './text';

/** A pattern found in a text. */
export interface Found {
  /** The text to read: the one given, or what it shows if it is HTML or a quoted message. */
  readonly text: string;
  readonly format: Format;
  readonly start: number;
  /** Whether more than comments stands before it. */
  readonly followsProse: boolean;
}

/** A pattern is looked for this far past the opening comments, so that detection is quick for any file. */
const REACH = 2 ** 20;

const HTML = /^[ \t]*<(?:[a-z]+[\s/>]|[!?])|^(?![ \t]*[#!]).*<(?:br|\/?pre|\/?p|\/?div|\/?code|\/span)\b/im;
const QUOTED = /^>[> \t]*(?:x[ \t]*=|[.O*]+[ \t]*$|[\dbo]*\$)/m;

/** Finds the pattern in a text by its content alone. */
export function detect(text: string): Found | null {
  const head = headOf(text);
  if (isBinary(head)) return null;
  // A file that is clearly a pattern from its start may say anything in its comments and after its end.
  const isPlain = /^[ \t]*(?:\[M2\]|x[ \t]*=[^<\n]*(?:\n[^<\n]*)?(?:\n|$))/.test(head);
  if (!isPlain && HTML.test(head)) return search(textOfHtml(text)) ?? (/^\s*</.test(head) ? null : search(text));
  if (!isPlain && text.length <= REACH && QUOTED.test(head)) return search(text.replace(/^>[> ]*/gm, ''));
  return search(text) ?? (/<br\b/i.test(text.slice(0, REACH)) ? search(textOfHtml(text)) : null);
}

/** Whether too many of the first characters are control codes for it to be text. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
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
  if (/^#MCell/m.test(text.slice(0, first))) return null;
  const opening = { text: text.slice(0, first + REACH), content: text.slice(first, first + REACH) };
  for (const sign of SIGNS) {
    for (const format of Object.values(FORMATS)) {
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

/** Says what a text is, once no pattern was found in it. */
export function whyNoPattern(text: string): string {
  const start = text.trimStart().slice(0, 4096);
  if (start === '') return 'The file is empty.';
  if (isBinary(start)) return `This is binary data, not a pattern. Vivarium reads ${FORMAT_NAMES}.`;
  if (/^#MCell/.test(start)) {
    const rule = /^#(?:GOLLY|RULE) (.{1,60})/m.exec(start);
    return `This is an MCell file${rule ? ` for the rule ${rule[1].trim()}` : ''}, a format that Vivarium does not read.`;
  }
  if (firstContent(text) === text.length) return 'The file has comments but no cells.';
  if (/^@RULE/.test(start)) return 'This is a rule file for Golly, not a pattern.';
  if (/^<[^]*<svg\b|^<svg\b/i.test(start) && !/<html|<body/i.test(start))
    return 'This is not a pattern but an SVG image.';
  if (/^<[a-z!?]/i.test(start)) return 'This is a web page (HTML) with no pattern in it, perhaps an error page.';
  if (/^https?:\S*#v\d+\./.test(start)) return "This is a link to a pattern. Open it in the browser's address bar.";
  if (/^https?:\/\/\S*\s*$/.test(start))
    return 'This is a link, which holds no pattern. Drag or paste the cells instead.';
  if (/^(?:yl\d+_|ov_|zz_)\w+\s*$/.test(start)) return 'This apgcode names a kind of pattern, but holds no cells.';
  return `No pattern was found. Vivarium reads ${FORMAT_NAMES}.`;
}
