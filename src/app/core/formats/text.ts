// The odd spaces and invisible marks that editors, mail and web pages leave in text.
const SPACES = '\u00a0\u2002\u2003\u2007\u2009\u202f\u2028\u2029\u3000';
const INVISIBLE = '\u00ad\u200b\u2060\ufeff';
const SLICE = 1 << 20;

/** Decodes UTF-8, UTF-16 with or without its mark, or failing those Windows-1252, which covers Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb;
    return new TextDecoder(hasUtf8Mark ? 'utf-8' : 'windows-1252').decode(bytes);
  }
}

/** The text with `\n` as its only line end, plain spaces, and none of the padding that old systems put at the end. */
export function tidied(text: string): string {
  let length = text.length;
  while (length > 0 && (text.charCodeAt(length - 1) === 0 || text.charCodeAt(length - 1) === 0x1a)) length--;
  if (![...`\r${SPACES}${INVISIBLE}`].some((character) => text.includes(character))) return text.slice(0, length);
  // In slices, since one replacement of millions of matches holds them all in memory at once.
  const slices: string[] = [];
  for (let start = 0, end; start < length; start = end) {
    end = Math.min(length, start + SLICE);
    end += /^\r?\n/.exec(text.slice(end, end + 2))?.[0].length ?? 0;
    slices.push(tidiedSlice(text.slice(start, end)));
  }
  return slices.join('');
}

function tidiedSlice(slice: string): string {
  const ended = slice.replace(/\r\r\n|\r\n?/g, '\n');
  return ended.replace(new RegExp(`[${SPACES}]`, 'g'), ' ').replace(new RegExp(`[${INVISIBLE}]`, 'g'), '');
}

function wideEncodingOf([a, b, c, d]: Uint8Array): string | null {
  if ((a === 0xff && b === 0xfe) || (a > 0 && b === 0 && c > 0 && d === 0)) return 'utf-16le';
  return (a === 0xfe && b === 0xff) || (a === 0 && b > 0 && c === 0 && d > 0) ? 'utf-16be' : null;
}

/** The first match of a global or sticky expression at or after an index. */
export function matchFrom(expression: RegExp, text: string, from: number): RegExpExecArray | null {
  expression.lastIndex = from;
  return expression.exec(text);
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
  for (let index = 0; index < at; index++) if (text.charCodeAt(index) === 10) line++;
  return line;
}

/** Whether only blanks stand before an index on its line. */
export function startsLine(text: string, at: number): boolean {
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--;
  return at === 0 || text[at - 1] === '\n';
}

/** The character at an index, fit to show in a message. */
export function characterAt(text: string, at: number): string {
  const code = text.codePointAt(at) ?? 10;
  const character = String.fromCodePoint(code);
  return /\p{C}/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, '0')}` : `"${character}"`;
}

/** Text from a file without its control characters, which could break a line or command a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t]|[\u2028\u2029]/gu, ' ');
}
