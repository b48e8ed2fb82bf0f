import { PatternFile } from '../../core/formats/pattern-file';
import { readAs } from '../../core/formats/reading';
import { readRle } from '../../core/formats/rle';
import { tidied } from '../../core/formats/text';
import type { Abilities } from './serve';

/** Anything larger is worth the wait for the full reader, which knows the limits. */
const LARGEST = 2 ** 22;
const CELLS_START = /^[ \t]*[^#!\s]/m;
const PLAIN_RLE = /^\s*(?:x *= *\d+ *, *y *= *\d[^<]*!|[\dbo$][\dbo$\s]*!\s*$)/;
/** Signs of another format, of a rule file, or of plaintext with a rule. */
const OTHER = /^[ \t]*(?:#Life|#MCell|@RULE|! ?Rule)/im;

/** Reads RLE and plaintext where there is no doubt about them, as `readPattern` would and with far less code. */
export const readLean: Abilities['read'] = (content, choices) => {
  const given = content.length > LARGEST ? '' : tidied(textOf(content));
  const start = given.search(CELLS_START);
  if (start < 0 || OTHER.test(given)) return null;
  const [comments, cells] = [given.slice(0, start), given.slice(start)];
  const rle = PLAIN_RLE.test(cells) ? cells : respelled(cells.trimEnd());
  if (!rle) return null;
  return readAs({ read: readRle }, new PatternFile(comments + rle, choices), start, choices.surface);
};

/** Rows of dots and Os as RLE. */
function respelled(cells: string): string | null {
  const rows = cells.split('\n');
  if (!rows.every((row) => /^[.O]+$/.test(row))) return null;
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return `x = ${width}, y = ${rows.length}\n${rows.join('$').replaceAll('.', 'b').replaceAll('O', 'o')}!`;
}

/** Empty for bytes that are not UTF-8. */
function textOf(content: string | Uint8Array): string {
  try {
    return typeof content === 'string' ? content : new TextDecoder('utf-8', { fatal: true }).decode(content);
  } catch {
    return '';
  }
}
