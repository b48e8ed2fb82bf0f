// A pattern as the plain list of cells that scripts give and take.
import { contains } from './geometry';
import { MAX_API_CELLS, MAX_LISTED_EXTENT } from './limits';
import { grouped } from './numbers';
import { StateBuilder } from './pattern/builder';
import { boundsOf, type Pattern, populationOf } from './pattern/pattern';
import { forEachRun } from './pattern/runs';
import { Refusal } from './refusal';
import { hasManyStates } from './rules/families';
import { lacksState, type Rule } from './rules/rule';
import { isGrid, rectOfGrid, type Surface } from './rules/surface';

type Listed = [x: number, y: number, state?: number];

/** In row order. Under a rule of two states a cell has no third number. */
export function listOfCells(pattern: Pattern, rule: Rule): Listed[] {
  const bounds = boundsOf(pattern);
  if (!bounds) return [];
  if (populationOf(pattern) > MAX_API_CELLS) {
    throw new Refusal(`The cells are too many to list: the limit is ${grouped(MAX_API_CELLS)}. Ask for an area.`);
  }
  const { x, y, width, height } = bounds;
  const [left, top, ...far] = [x, y, x + width - 1n, y + height - 1n].map(Number);
  if (![left, top, ...far].every(Number.isSafeInteger)) {
    throw new Refusal('A cell is too far away for a number: the limit is 2^53. Write the pattern as a file instead.');
  }
  const list: Listed[] = [];
  forEachRun(pattern, (start, row, length, state) => {
    for (let column = start; column < start + length; column++) {
      list.push(hasManyStates(rule) ? [left + column, top + row, state] : [left + column, top + row]);
    }
  });
  return list;
}

/** Where a cell is listed twice, the last counts. */
export function patternOfCells(list: Iterable<unknown>, rule: Rule, surface: Surface): Pattern {
  const rows = new Map<number, Map<number, number>>();
  let count = 0;
  for (const cell of list) {
    if (++count > MAX_API_CELLS) throw new Refusal(`The cells are too many: the limit is ${grouped(MAX_API_CELLS)}.`);
    const [x, y, state] = checked(cell, count - 1, rule, surface);
    rows.set(y, (rows.get(y) ?? new Map()).set(x, state));
  }
  const builder = new StateBuilder();
  let left = NaN;
  let top = NaN;
  for (const [y, row] of rows) {
    for (const [x, state] of row) {
      if (Number.isNaN(left)) {
        left = x;
        top = y;
      }
      if (Math.max(Math.abs(x - left), Math.abs(y - top)) > MAX_LISTED_EXTENT) {
        throw new Refusal(`The cell at ${x}, ${y} is too far away: the limit is 2^30 from the first.`);
      }
      if (state > 0) builder.addRun(x - left, y - top, 1, state);
    }
  }
  return builder.build({ x: BigInt(left || 0), y: BigInt(top || 0) });
}

function checked(cell: unknown, index: number, rule: Rule, surface: Surface): Required<Listed> {
  const [x, y, state = 1] = Array.isArray(cell) && cell.length <= 3 ? cell : [];
  if (![x, y, state].every(Number.isSafeInteger) || state < 0) {
    throw new Refusal(`The cell at index ${index} is not [x, y] or [x, y, state] in whole numbers.`);
  }
  if (state >= rule.states) throw new Refusal(lacksState(rule, state));
  if (isGrid(surface) && !contains(rectOfGrid(surface), { x: BigInt(x), y: BigInt(y) })) {
    const corner = rectOfGrid(surface);
    throw new Refusal(
      `The cell at ${x}, ${y} is off the ${surface.columns}×${surface.rows} grid, whose top left is ${corner.x}, ${corner.y}.`,
    );
  }
  return [x, y, state];
}
