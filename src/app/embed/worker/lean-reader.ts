import type { Format } from '../../core/formats/format';
import { PatternFile } from '../../core/formats/pattern-file';
import { PLAINTEXT } from '../../core/formats/plaintext';
import { readAs } from '../../core/formats/reading';
import { RLE } from '../../core/formats/rle';
import { tidied } from '../../core/formats/text';
import { MAX_FILE_BYTES } from '../../core/limits';
import type { Abilities } from './serve';

/** How a format looks from the end of its comments, where there can be no doubt. */
const PLAIN_LOOKS: readonly [RegExp, Format][] = [
  [/^x *= *\d+ *, *y *= *\d+[^<]*!/, RLE],
  [/^[\dbo$][\dbo$\s]*!\s*$/, RLE],
  [/^[.O\s]+$/, PLAINTEXT],
];

/** Signs of another format, or of a rule file. */
const BEYOND = /^[ \t]*(?:#Life|#MCell|@RULE)/im;

/** Reads plain RLE and plaintext as `readPattern` does, without its code for archives, encodings and other formats. */
export const readLean: Abilities['read'] = (content, choices) => {
  const text = content.length > MAX_FILE_BYTES ? '' : tidied(textOf(content));
  const start = text.search(/^[ \t]*[^#!\s]/m);
  const rest = text.slice(start).trimStart();
  const [, format] = PLAIN_LOOKS.find(([look]) => look.test(rest)) ?? [];
  if (start < 0 || !format || BEYOND.test(text)) return null;
  return readAs(format, new PatternFile(text, choices), start, choices.surface);
};

/** Empty for bytes that are not UTF-8. */
function textOf(content: string | Uint8Array): string {
  try {
    return typeof content === 'string' ? content : new TextDecoder('utf-8', { fatal: true }).decode(content);
  } catch {
    return '';
  }
}
