// RLE without a header has to be told from prose, and from plaintext, by its cells alone.

const NOT_RLE = /[^\dboBOxyz.A$ \t]/g;
const MAX_LINES_TRIED = 300;
const SAMPLE = 2 ** 16;

/** Where the first lines that look like RLE and pass the test start; -1 if there are none. */
export function findBareRle(text: string, passes: (lines: string) => boolean): number {
  let [start, at, lines] = [0, 0, ''];
  const isFound = (): boolean => /[oOA]/.test(lines) && passes(lines);
  for (const line of text.split('\n', MAX_LINES_TRIED)) {
    const [cells] = /^[^!]*!?/.exec(line)!;
    const belongs = looksLikeRle(cells.replace('!', '').trim().slice(0, SAMPLE));
    if (belongs && lines === '') start = at;
    if (belongs) lines += cells.trim();
    if (!belongs || cells.endsWith('!')) {
      if (isFound()) return start;
      lines = '';
    }
    at += line.length + 1;
  }
  return isFound() ? start : -1;
}

/** Rows that end in `$`, as opposed to a plaintext picture with one `$` astray. */
export function hasRows(lines: string): boolean {
  return lines.includes('$') && /[\db!]|\$$/.test(lines);
}

export function isOneRow(lines: string): boolean {
  return /\d[bo]|^[bo]+!$/.test(lines);
}

/** A line with a few stray characters counts too, so that it is refused rather than skipped as prose. */
function looksLikeRle(line: string): boolean {
  const strays = line.length - line.replace(NOT_RLE, '').length;
  return strays === 0 || (strays * 6 <= line.length && !/[ \t]/.test(line));
}
