import { PatternBuilder } from '../app/core/pattern/builder';
import { boundsOf, type Pattern } from '../app/core/pattern/pattern';
import { forEachRun } from '../app/core/pattern/runs';

/** The pattern of an RLE body such as `bo$2bo$3o!`, written from `x`, `y`. It shares no code with the file readers. */
export function patternOf(rleBody: string, x: number | bigint = 0, y: number | bigint = 0): Pattern {
  const builder = new PatternBuilder();
  let column = 0;
  let row = 0;
  for (const [, digits, tag] of rleBody.matchAll(/(\d*)([bo$])/g)) {
    const count = Number(digits || 1);
    if (tag === 'o') builder.addRun(column, row, count);
    [column, row] = tag === '$' ? [0, row + count] : [column + count, row];
  }
  return builder.build({ x: BigInt(x), y: BigInt(y) });
}

/** The pattern as an RLE body from its own top left, ending in `!`. */
export function bodyOf(pattern: Pattern): string {
  const repeated = (count: number, tag: string) => (count > 1 ? count + tag : tag.repeat(count));
  let body = '';
  let column = 0;
  let row = 0;
  forEachRun(pattern, (x, y, length) => {
    body += repeated(y - row, '$') + repeated(y > row ? x : x - column, 'b') + repeated(length, 'o');
    column = x + length;
    row = y;
  });
  return body + '!';
}

/** The live cells where they are, in row order. */
export function cellsOf(pattern: Pattern): [number, number][] {
  const { x: left, y: top } = boundsOf(pattern) ?? { x: 0n, y: 0n };
  const cells: [number, number][] = [];
  forEachRun(pattern, (x, y, length) => {
    for (let i = 0; i < length; i++) cells.push([Number(left) + x + i, Number(top) + y]);
  });
  return cells;
}

export function patternOfCells(cells: Iterable<readonly [number, number]>): Pattern {
  const builder = new PatternBuilder();
  for (const [x, y] of cells) builder.addRun(x, y, 1);
  return builder.build();
}
