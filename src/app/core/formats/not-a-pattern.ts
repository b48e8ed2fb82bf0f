import { Refusal } from '../refusal';
import { firstContent, isBinary } from './detect';

const FORMATS = 'RLE, plaintext, Life 1.05 and 1.06, macrocell and apgcodes';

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

/** Refuses a file that is known by its first bytes to be something else. */
export function refuseOtherFiles(bytes: Uint8Array): void {
  const kind = otherKindOf(bytes);
  if (kind) throw new Refusal(`This is not a pattern but ${kind}.`);
}

export function otherKindOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 262));
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}

/** Says what a text is, once no pattern was found in it. */
export function noPatternIn(text: string): Refusal {
  return new Refusal(diagnosis(text));
}

function diagnosis(text: string): string {
  const start = text.trimStart().slice(0, 4096);
  if (start === '') return 'The file is empty.';
  if (isBinary(start)) return `This is binary data, not a pattern. Vivarium reads ${FORMATS}.`;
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
  return `No pattern was found. Vivarium reads ${FORMATS}.`;
}
