import type { Pattern } from '../pattern/pattern';
import { readApgcode } from './apgcode';
import { textOfHtml } from './html';
import { readLife105, readLife106 } from './life';
import { readMacrocell } from './macrocell';
import type { PatternFile } from './pattern-file';
import { findPicture, readPlaintext } from './plaintext';
import { findBareRle, hasRows, isOneRow } from './bare-rle';
import { readRle } from './rle';
import { lineStart } from './text';

export type Reader = (file: PatternFile, start: number) => Pattern;

/** A pattern found in a text. */
export interface Found {
  /** The text to read: the one given, or what it shows if it is HTML or a quoted message. */
  readonly text: string;
  readonly read: Reader;
  readonly start: number;
  /** Whether more than comments stands before it. */
  readonly followsProse: boolean;
}

/** A pattern is looked for this far past the opening comments, so that detection is quick for any file. */
const REACH = 2 ** 20;

const HTML = /^[ \t]*<(?:[a-z]+[\s/>]|[!?])|^(?![ \t]*[#!]).*<(?:br|\/?pre|\/?p|\/?div|\/?code|\/span)\b/im;
const QUOTED = /^>[> \t]*(?:x[ \t]*=|[.O*]+[ \t]*$|[\dbo]*\$)/m;
const RLE_HEADER = /^[ \t]*(?:x[ \t]*=[ \t]*-?\d+[\s,;]*(?:y[ \t]*=|rule|$)|(?:y|rule)[ \t]*=.*\bx[ \t]*=[ \t]*\d)/im;
const INLINE_HEADER = /\bx ?= ?\d+, ?y ?= ?\d+(?=, ?rule ?=|\s+[\dbo]*[$!])/;
const RLE_IN_PROSE = /(?<![^\s"'`>\](:])(?=[\dbo]*\$)(?=[\db$]*o)[\dbo$]+!/;
const APGCODE = /(?<=^[ \t]{0,20}|\/object\/)x[spq]\d+_\S*[ \t]*$/m;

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
export function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  return (sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 1 + sample.length / 20;
}

/** Where the first line that is neither blank nor a comment starts. */
export function firstContent(text: string): number {
  const at = text.search(/^[ \t]*[^#!\s]/m);
  return at < 0 ? text.length : at;
}

function headOf(text: string): string {
  const first = firstContent(text);
  return text.slice(first, first + REACH);
}

function search(text: string): Found | null {
  const first = firstContent(text);
  const head = text.slice(first, first + REACH);
  const opening = text.slice(0, first + REACH);
  const found = (read: Reader, start: number, from = 0): Found | null =>
    start < 0 ? null : { text, read, start: from + start, followsProse: lineStart(text, from + start) > first };
  if (/^#MCell/m.test(text.slice(0, first))) return null;
  const life = opening.search(
    /^[ \t]*#(?:Life[ \t]*1\.0[56]|P(?:[ \t]+-?\d+[ \t]+-?\d+)?[ \t]*\n[ \t]*[.*]+[ \t]*$)/im,
  );
  const hasCoordinates = /^[ \t]*[-+−]?\d+[ \t,;]+[-+−]?\d+[ \t]*(?:\n|$)/.test(head);
  const isLife106 =
    hasCoordinates || /^[ \t]*#Life[ \t]*1\.06(?![^]*^[ \t]*#P)/im.test(opening.slice(life, life + 4096));
  return (
    found(readMacrocell, head.search(/^[ \t]*\[M2\]/m), first) ??
    found(readRle, head.search(RLE_HEADER), first) ??
    found(isLife106 ? readLife106 : readLife105, life) ??
    found(readLife106, hasCoordinates ? first : -1) ??
    found(readRle, head.search(INLINE_HEADER), first) ??
    found(readRle, findBareRle(head, hasRows), first) ??
    found(readPlaintext, findPicture(head, 0), first) ??
    found(readApgcode, head.search(APGCODE), first) ??
    found(readRle, findBareRle(head, isOneRow), first) ??
    found(readRle, head.search(RLE_IN_PROSE), first) ??
    found(readRle, first === text.length && /[bo$]!/.test(opening) ? opening.search(INLINE_HEADER) : -1)
  );
}
