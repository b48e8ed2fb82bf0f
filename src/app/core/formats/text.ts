import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { NEWLINE, RETURN, SPACE } from './ascii';

// The odd spaces and invisible marks that editors, mail and web pages leave in text.
const SPACES = '\u00a0\u2002\u2003\u2007\u2009\u202f\u2028\u2029\u3000';
const INVISIBLE = '\u00ad\u200b\u2060\ufeff';
const END_OF_FILE = 0x1a;
const SLICE = 2 ** 16;

/** UTF-8, or UTF-16 with its mark. A letter in any other encoding becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** A notice that quotes the first letters that `decodeText` could not read, if there are any. */
export function undecodedIn(text: string): string[] {
  const at = text.indexOf('\ufffd');
  if (at < 0) return [];
  const excerpt = text.slice(Math.max(lineStart(text, at), at - 20), Math.min(lineEnd(text, at), at + 20));
  return [`The file is not UTF-8, so some letters could not be read, as in "${printable(excerpt).trim()}".`];
}

/** The text with `\n` as its only line end, plain spaces, and none of the padding that old systems put at the end. */
export function tidied(text: string): string {
  let length = text.length;
  while (length > 0 && (text.charCodeAt(length - 1) === 0 || text.charCodeAt(length - 1) === END_OF_FILE)) length--;
  const isUntidy = [...`\r${SPACES}${INVISIBLE}`].some((character) => text.includes(character));
  return isUntidy ? rewritten(text.slice(0, length)) : text.slice(0, length);
}

/** By character codes, since `replace` takes many seconds and much memory for millions of matches. */
function rewritten(text: string): string {
  const [spaces, invisible] = [SPACES, INVISIBLE].map((all) => new Set([...all].map((one) => one.charCodeAt(0))));
  const decoder = new TextDecoder('utf-16le');
  const codes = new Uint16Array(Math.min(SLICE, text.length));
  const slices: string[] = [];
  for (let at = 0; at < text.length;) {
    let length = 0;
    for (; at < text.length && length < SLICE; at++) {
      const code = text.charCodeAt(at);
      if (code === RETURN) {
        if (!leadsToNewline(text, at)) codes[length++] = NEWLINE;
      } else if (code < 128) {
        codes[length++] = code;
      } else if (!invisible.has(code)) {
        codes[length++] = spaces.has(code) ? SPACE : code;
      }
    }
    slices.push(decoder.decode(codes.subarray(0, length), { stream: at < text.length }));
  }
  return slices.join('');
}

/** Whether a return is part of `\r\n`, or of the `\r\r\n` that converting a file twice leaves. */
function leadsToNewline(text: string, at: number): boolean {
  const next = text.charCodeAt(at + 1);
  return next === NEWLINE || (next === RETURN && text.charCodeAt(at + 2) === NEWLINE);
}

/** The first match of a global or sticky expression at or after an index. */
export function matchFrom(expression: RegExp, text: string, from: number): RegExpExecArray | null {
  expression.lastIndex = from;
  return expression.exec(text);
}

/** Where the first line that is neither blank nor a `#` comment starts, at or after an index. */
export function pastComments(text: string, from: number): number {
  return matchFrom(/^[ \t]*[^#\s]/gm, text, from)?.index ?? text.length;
}

/** Where the line that holds an index starts. */
export function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

/** Where the line that holds an index ends, before its `\n`. */
export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

export function lineNumber(text: string, at: number): number {
  let line = 1;
  for (let index = 0; index < at; index++) if (text.charCodeAt(index) === NEWLINE) line++;
  return line;
}

/** Where the line with a number starts, or the text's length if it has fewer. */
export function startOfLine(text: string, number: number): number {
  let at = 0;
  for (let line = 1; line < number && at < text.length; line++) at = lineEnd(text, at) + 1;
  return Math.min(at, text.length);
}

/** Whether only blanks stand before an index on its line. */
export function startsLine(text: string, at: number): boolean {
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--;
  return at === 0 || text[at - 1] === '\n';
}

/** The character at an index, fit to show in a message. */
export function characterAt(text: string, at: number): string {
  const code = text.codePointAt(at) ?? NEWLINE;
  const character = String.fromCodePoint(code);
  return /\p{C}/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, '0')}` : `"${character}"`;
}

/** Text from a file without its control characters, which could break a line, reverse it or command a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t]|[\u2028\u2029]/gu, ' ').replace(/\p{Bidi_Control}/gu, '');
}
