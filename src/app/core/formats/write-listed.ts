import { abs, max, type Rect } from '../geometry';
import { MAX_LISTED_CELLS, MAX_LISTED_EXTENT } from '../limits';
import { grouped } from '../numbers';
import { boundsOf, type Pattern, populationOf } from '../pattern/pattern';
import { forEachRun } from '../pattern/runs';
import { CONWAY } from '../rules/rule';
import { fullNotation } from '../rules/suffix';
import { isGrid } from '../rules/surface';
import type { Work } from '../world';
import { B, BANG, CAPITAL_O, DOLLAR, DOT, NEWLINE, O, SPACE } from './ascii';
import { type ByteWriter, TooLarge } from './byte-writer';
import { commentLines } from './comments';
import { MAX_POSITION_DIGITS } from './pattern-file';
import { settingsLines } from './settings-comment';

// The formats that list their cells: RLE, plaintext and Life 1.06.

const RLE_LINE_LENGTH = 70;

export function writeRle(out: ByteWriter, work: Work): void {
  const { rule, surface, generation, pattern, info } = work;
  const bounds = listableBounds(pattern);
  const position = positionOf(work, bounds) ?? (generation > 0n ? '0,0' : undefined);
  // Golly looks for this line only at the very top.
  if (position) out.lines([`#CXRLE Pos=${position}${generation > 0n ? ` Gen=${generation}` : ''}`]);
  out.lines(commentLines(info, { name: '#N', author: '#O', comment: '#C' }));
  out.lines(settingsLines('#C', surface));
  writeBareRle(out, pattern, fullNotation(rule, surface));
}

/** The header and the cells. */
export function writeBareRle(out: ByteWriter, pattern: Pattern, notation: string): void {
  const { width, height } = listableBounds(pattern);
  out.lines([`x = ${width}, y = ${height}, rule = ${notation}`]);
  let lineStart = out.length;
  const repeat = (count: number, symbol: number): void => {
    if (count === 0) return;
    const length = count === 1 ? 1 : count < 10 ? 2 : String(count).length + 1;
    if (out.length + length - lineStart > RLE_LINE_LENGTH) {
      out.byte(NEWLINE);
      lineStart = out.length;
    }
    if (count > 1) out.decimal(count);
    out.byte(symbol);
  };
  let [column, row] = [0, 0];
  forEachRun(pattern, (x, y, length) => {
    repeat(y - row, DOLLAR);
    repeat(y === row ? x - column : x, B);
    repeat(length, O);
    column = x + length;
    row = y;
  });
  repeat(1, BANG);
  out.byte(NEWLINE);
}

export function writePlaintext(out: ByteWriter, work: Work): void {
  const { surface, generation, pattern, info } = work;
  const bounds = listableBounds(pattern);
  out.lines(commentLines(info, { name: '!Name:', author: '!Author:', comment: '!' }));
  out.lines(settingsLines('!', surface, { rule: unusualRule(work), position: positionOf(work, bounds), generation }));
  // An empty pattern is one dead cell.
  const [stride, height] = [Number(max(bounds.width, 1n)) + 1, Number(max(bounds.height, 1n))];
  out.reserve(stride * height);
  const rows = new Uint8Array(stride * height).fill(DOT);
  for (let end = stride - 1; end < rows.length; end += stride) rows[end] = NEWLINE;
  forEachRun(pattern, (x, y, length) => rows.fill(CAPITAL_O, y * stride + x, y * stride + x + length));
  out.bytes(rows);
}

export function writeLife106(out: ByteWriter, work: Work): void {
  const { surface, generation, pattern, info } = work;
  const { x: left, y: top, width, height } = listableBounds(pattern);
  if ([left, top, left + width - 1n, top + height - 1n].some((edge) => abs(edge) > MAX_LISTED_EXTENT)) {
    throw new TooLarge('its cells pass the limit of 2^30 from the origin');
  }
  const rule = unusualRule(work);
  out.lines(['#Life 1.06', ...(rule ? [`#R ${rule}`] : [])]);
  out.lines(commentLines(info, { name: '#D Name:', author: '#D Author:', comment: '#D' }));
  out.lines(settingsLines('#D', surface, { generation }));
  const [dx, dy] = [Number(left), Number(top)];
  forEachRun(pattern, (x, y, length) => {
    for (let cell = x; cell < x + length; cell++) {
      out.decimal(cell + dx);
      out.byte(SPACE);
      out.decimal(y + dy);
      out.byte(NEWLINE);
    }
  });
}

/** The pattern's bounds, once it is known to be within the limits for reading. */
function listableBounds(pattern: Pattern): Rect {
  const bounds = boundsOf(pattern) ?? { x: 0n, y: 0n, width: 0n, height: 0n };
  if (populationOf(pattern) > MAX_LISTED_CELLS) {
    throw new TooLarge(`it passes the limit of ${grouped(MAX_LISTED_CELLS)} listed cells`);
  }
  if (max(bounds.width, bounds.height) - 1n > MAX_LISTED_EXTENT) {
    throw new TooLarge('it passes the limit of 2^30 cells across');
  }
  return bounds;
}

/** The top left corner as `x,y`, unless a reader would put the cells there anyway. */
function positionOf({ surface }: Work, { x, y }: Rect): string | undefined {
  const position = [String(x), String(y)];
  if (position.some(({ length }) => length > MAX_POSITION_DIGITS)) {
    throw new TooLarge(`its position passes the limit of ${grouped(MAX_POSITION_DIGITS)} digits`);
  }
  return isGrid(surface) || x !== 0n || y !== 0n ? position.join() : undefined;
}

/** The rule with its suffix, unless a reader would assume it anyway. */
function unusualRule({ rule, surface }: Work): string | undefined {
  const notation = fullNotation(rule, surface);
  return notation === CONWAY.notation ? undefined : notation;
}
