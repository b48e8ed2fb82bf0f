import type { Pattern } from '../pattern/pattern';
import { forEachRun } from '../pattern/runs';
import { hasManyStates, ruleFileOf } from '../rules/families';
import { range, type Rule } from '../rules/rule';
import { fullNotation } from '../rules/suffix';
import type { Surface } from '../rules/surface';
import type { NamedWorld } from '../world';
import { B, BANG, DOLLAR, NEWLINE, O } from './ascii';
import type { ByteWriter } from './byte-writer';
import { commentLines, positionOf } from './comments';
import { listableBounds } from './listing';
import { lettersOf } from './state-runs';

const RLE_LINE_LENGTH = 70;

export function writeRle(out: ByteWriter, world: NamedWorld): void {
  const { rule, surface, generation, pattern } = world;
  const bounds = listableBounds(pattern);
  const position = positionOf(world, bounds) ?? (generation > 0n ? '0,0' : undefined);
  // Golly looks for this line only at the very top.
  if (position) out.lines([`#CXRLE Pos=${position}${generation > 0n ? ` Gen=${generation}` : ''}`]);
  out.lines(commentLines(world, ['#N', '#O', '#C']));
  writeBareRle(out, pattern, rule, surface);
  if (ruleFileOf(rule)) out.lines(['', ruleFileOf(rule)]);
}

/** The header and the cells. */
export function writeBareRle(out: ByteWriter, pattern: Pattern, rule: Rule, surface: Surface): void {
  const { width, height } = listableBounds(pattern);
  out.lines([`x = ${width}, y = ${height}, rule = ${fullNotation(rule, surface)}`]);
  let lineStart = out.length;
  const repeat = (count: number, symbol: readonly number[]): void => {
    if (count === 0) return;
    // Most counts have one digit, and making a string of each would be slow.
    const digits = count < 10 ? Number(count > 1) : String(count).length;
    const length = symbol.length + digits;
    if (out.length + length - lineStart > RLE_LINE_LENGTH) {
      out.byte(NEWLINE);
      lineStart = out.length;
    }
    if (count > 1) out.decimal(count);
    out.byte(symbol[0]);
    if (symbol.length > 1) out.byte(symbol[1]);
  };
  const rowEnd = [DOLLAR];
  const letters = hasManyStates(rule) ? range(0, rule.states - 1).map(lettersOf) : [[B], [O]];
  let column = 0;
  let row = 0;
  forEachRun(pattern, (x, y, length, state) => {
    repeat(y - row, rowEnd);
    repeat(y === row ? x - column : x, letters[0]);
    repeat(length, letters[state]);
    column = x + length;
    row = y;
  });
  repeat(1, [BANG]);
  out.byte(NEWLINE);
}
