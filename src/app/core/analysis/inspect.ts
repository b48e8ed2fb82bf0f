// Explain cell, under any rule.
import { piecesOf } from '../editing/areas';
import { type Universe, withNextGeneration } from '../engine/universe';
import type { Point, Rect } from '../geometry';
import { counted, grouped, listed } from '../numbers';
import { Mark, nextMark, setOf } from '../rules/marks';
import { halfWidthsOf } from '../rules/range-rule';
import {
  CENTER,
  type GenerationsRule,
  type HistoryRule,
  MASKS,
  range,
  type RangeRule,
  type TreeRule,
  type TwoStateRule,
} from '../rules/rule';
import { describeState, isLive } from '../rules/states';
import { hasLiveBackground } from '../rules/surface';
import { DIRECTIONS, explainCell, fate, isFrozen, type Neighbor, neighborsOf } from './explain';

/** A cell, its neighbors and what comes next for it. */
export interface Inspection {
  readonly cell: Point;
  readonly alive: boolean;
  readonly neighbors: readonly Point[];
  /** How many of the neighbors are alive. */
  readonly count: number;
  readonly explanation: string;
  /** Under a rule of more than two states, the cell's: `state 3 (wire)`. */
  readonly state?: string;
}

type Account = Pick<Inspection, 'neighbors' | 'count' | 'explanation'>;

/** A wider neighborhood has too many cells to point out. */
const WIDEST_SHOWN = 20;

const ONE_DIMENSION = 0b000_101_000;

export function inspect(universe: Universe, cell: Point): Inspection {
  const { rule, surface } = universe;
  const state = stateAt(universe, cell);
  let account: Account;
  if (rule.kind === 'range') account = inRange(universe, rule, cell, state);
  else account = rule.kind === 'tree' ? byTree(universe, rule, cell, state) : byTable(universe, rule, cell, state);
  if (rule.kind !== 'two-state' && isFrozen(surface, cell)) {
    account = { ...account, explanation: `In ${describeState(rule, state)}, on the frozen border: never changes.` };
  }
  return {
    cell,
    alive: isLive(rule, state),
    ...account,
    ...(rule.states > 2 && { state: describeState(rule, state) }),
  };
}

function byTable(
  universe: Universe,
  rule: TwoStateRule | GenerationsRule | HistoryRule,
  cell: Point,
  state: number,
): Account {
  const { surface, generation } = universe;
  const base = rule.kind === 'two-state' ? rule : rule.base;
  const around = neighborsWithStates(universe, MASKS[base.neighborhood], cell);
  const isInverted = hasLiveBackground(base, surface) && (base.table[511] === 1 || generation % 2n === 1n);
  const bits = [...around, { bit: CENTER, state }].filter((each) => isLive(rule, each.state) !== isInverted);
  const neighborhood = bits.reduce((sum, { bit }) => sum | bit, 0);
  const { neighbors: count, sentence, aliveNext } = explainCell(base, surface, cell, neighborhood);
  let explanation = sentence;
  if (rule.kind === 'generations') explanation = aging(rule, state, aliveNext, sentence);
  if (rule.kind === 'history') explanation = marking(rule, state, aliveNext !== isInverted, sentence, around);
  if (hasLiveBackground(base, surface)) {
    const [now, next] = [isInverted, base.table[isInverted ? 511 : 0] === 1].map((lives) => (lives ? 'alive' : 'dead'));
    explanation += ` What is drawn differs from the background, which is ${now} now and ${next} next.`;
  }
  return { neighbors: around.map((neighbor) => neighbor.cell), count, explanation };
}

function aging({ states }: GenerationsRule | RangeRule, state: number, aliveNext: boolean, sentence: string): string {
  if (state < 2)
    return state === 1 && !aliveNext && states > 2 ? `${sentence} It goes on to state 2, dying.` : sentence;
  const next = state + 1 === states ? 'is dead next' : `goes on to state ${state + 1}`;
  return `Dying, in state ${state}: ${next} whatever its neighbors, and counts as none.`;
}

function marking(
  rule: HistoryRule,
  mark: number,
  aliveNext: boolean,
  sentence: string,
  around: { state: number }[],
): string {
  if (mark === Mark.boundary) return 'A boundary: never changes, and kills the live cells that it touches.';
  const touchesBoundary = around.some(({ state }) => state === Mark.boundary);
  const next = nextMark(mark, aliveNext, setOf(...around.map(({ state }) => state)));
  const cause = touchesBoundary && isLive(rule, mark) ? 'Alive beside a boundary: dies.' : sentence;
  return next === mark ? cause : `${cause} It goes on to ${describeState(rule, next)}.`;
}

function byTree(universe: Universe, rule: TreeRule, cell: Point, state: number): Account {
  const mask = rule.neighborhood === 'one-dimensional' ? ONE_DIMENSION : MASKS[rule.neighborhood];
  const around = neighborsWithStates(universe, mask, cell);
  const living = around.filter((neighbor) => neighbor.state > 0);
  const beside = living.map((neighbor) => `${neighbor.state} to the ${DIRECTIONS[Math.clz32(neighbor.bit) - 23]}`);
  const next = withNextGeneration(universe, (copy) => stateAt(copy, cell));
  const outcome = next === state ? 'leaves it so' : `makes it ${describeState(rule, next)}`;
  return {
    neighbors: around.map((neighbor) => neighbor.cell),
    count: living.length,
    explanation: `In ${describeState(rule, state)}, with ${listed(beside) || 'empty neighbors'}: the rule’s table ${outcome}.`,
  };
}

function inRange(universe: Universe, rule: RangeRule, cell: Point, state: number): Account {
  const [reach, halves] = [BigInt(rule.range), halfWidthsOf(rule)];
  const square = { x: cell.x - reach, y: cell.y - reach, width: 2n * reach + 1n, height: 2n * reach + 1n };
  const neighbors: Point[] = [];
  let count = 0;
  for (const { rect, dx, dy } of piecesOf(square, universe.surface)) {
    const [states, width] = [statesIn(universe, rect), Number(rect.width)];
    const [left, top] = [Number(rect.x - dx - cell.x), Number(rect.y - dy - cell.y)];
    for (const row of range(0, Number(rect.height) - 1)) {
      for (let column = 0; column < width; column++) {
        const [x, y] = [left + column, top + row];
        if (Math.abs(x) > halves[y + rule.range] || (x === 0 && y === 0)) continue;
        count += Number(states[row * width + column] === 1);
        if (rule.range <= WIDEST_SHOWN) neighbors.push({ x: rect.x + BigInt(column), y: rect.y + BigInt(row) });
      }
    }
  }
  const [alive, withItself] = [state === 1, state === 1 && rule.countsItself];
  const [event, spans] = alive ? ['survival', rule.survival] : ['birth', rule.birth];
  const total = count + Number(withItself);
  const passes = spans.some(([least, most]) => total >= least && total <= most);
  const counts = spans.map(([least, most]) => (least === most ? least : `${least} to ${most}`)).join(', ') || 'none';
  const lead = `${alive ? 'Alive' : 'Dead'} with ${counted(count, 'neighbor')}${withItself ? `, ${grouped(total)} with itself` : ''}`;
  const sentence = `${lead}, ${passes ? 'one' : 'not one'} of the ${event} counts (${counts}): ${fate(alive, passes)}.`;
  return { neighbors, count, explanation: aging(rule, state, passes, sentence) };
}

function neighborsWithStates(universe: Universe, mask: number, cell: Point): (Neighbor & { state: number })[] {
  return neighborsOf(mask, universe.surface, cell).map((each) => ({ ...each, state: stateAt(universe, each.cell) }));
}

/** The state of each cell of a rectangle, row by row. */
function statesIn(universe: Universe, { x, y, width, height }: Rect): Uint8Array {
  const shades = universe.render({
    x: { start: x, cells: width, samples: Number(width) },
    y: { start: y, cells: height, samples: Number(height) },
  });
  return universe.rule.states > 2 ? shades : shades.map((shade) => Number(shade > 0));
}

export function stateAt(universe: Universe, { x, y }: Point): number {
  return statesIn(universe, { x, y, width: 1n, height: 1n })[0];
}
