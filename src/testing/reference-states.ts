// Many states a cell at a time, as plainly as it can be written, and worlds to try them on.
import fc from 'fast-check';
import { StateBuilder } from '../app/core/pattern/builder';
import { boundsOf, type Pattern } from '../app/core/pattern/pattern';
import { forEachRun } from '../app/core/pattern/runs';
import { seededRandom } from '../app/core/random';
import { SUPER_STATES } from '../app/core/rules/many-states';
import { nextMark, setOf } from '../app/core/rules/marks';
import { MASKS, type Rule } from '../app/core/rules/rule';
import { isGrid, type Surface } from '../app/core/rules/surface';
import { placeOn } from './reference-edges';
import { cellsOfGrid } from './reference-life';

export type StateCell = [x: number, y: number, state: number];

/** The state of the cell so far from the one in question. */
type Around = (dx: number, dy: number) => number;

const NINE = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

/** The cells that are not empty, a generation on and in row order. Of rule files, it knows WireWorld. */
export function nextCells(rule: Rule, surface: Surface, cells: readonly StateCell[]): StateCell[] {
  const states = new Map(cells.map(([x, y, state]) => [y * 4096 + x, state]));
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => Math.abs(cell[axis])));
  const [columns, rows] = [xs, ys].map((all) => 2 * (Math.max(0, ...all) + rule.range) + 1);
  const grid = isGrid(surface) ? surface : ({ edges: 'walls', columns, rows } as const);
  const left = grid.columns >> 1;
  const top = grid.rows >> 1;
  return cellsOfGrid(grid).flatMap(([x, y]): StateCell[] => {
    const across = (dx: number, dy: number) => placeOn(grid, x + dx + left, y + dy + top);
    const around: Around = (dx, dy) => {
      const cell = across(dx, dy);
      return (cell && states.get((cell[1] - top) * 4096 + cell[0] - left)) ?? 0;
    };
    const isFrozen = grid.edges === 'frozen' && NINE.some(([dx, dy]) => !across(dx, dy));
    const next = isFrozen ? around(0, 0) : nextState(rule, around);
    return next ? [[x, y, next]] : [];
  });
}

function nextState(rule: Rule, around: Around): number {
  const state = around(0, 0);
  const nine = NINE.map(([dx, dy]) => around(dx, dy));
  const passes = (table: Uint8Array, lives: (state: number) => boolean) =>
    table[nine.reduce((index, each) => 2 * index + Number(lives(each)), 0)] === 1;
  const aged = (lives: boolean) => (lives && state < 2 ? 1 : state && (state + 1) % rule.states);
  switch (rule.kind) {
    case 'two-state':
      return aged(passes(rule.table, (each) => each === 1));
    case 'generations':
      return aged(passes(rule.base.table, (each) => each === 1));
    case 'history': {
      if (rule.states === SUPER_STATES) {
        const neighbors = nine.filter((_, at) => MASKS[rule.neighborhood] & (256 >> at));
        return nextMark(
          state,
          passes(rule.base.table, (each) => each % 2 === 1),
          setOf(...neighbors),
        );
      }
      const lives = passes(rule.base.table, (each) => each % 2 === 1) && !(state % 2 && nine.includes(6));
      return (lives ? [1, 1, 1, 3, 3, 5, 6] : [0, 2, 2, 4, 4, 4, 6])[state];
    }
    case 'tree':
      if (state !== 3) return state && state + 1;
      return [1, 2].includes(nine.filter((each) => each === 1).length) ? 1 : 3;
    case 'range': {
      let count = state === 1 && !rule.countsItself ? -1 : 0;
      for (let dy = -rule.range; dy <= rule.range; dy++) {
        for (let dx = -rule.range; dx <= rule.range; dx++) {
          const distance = { moore: 0, 'von-neumann': Math.abs(dx) + Math.abs(dy), circular: Math.hypot(dx, dy) };
          if (distance[rule.neighborhood] < rule.range + 0.5 && around(dx, dy) === 1) count++;
        }
      }
      return aged((state ? rule.survival : rule.birth).some(([least, most]) => count >= least && count <= most));
    }
  }
}

export function stateCellsOf(pattern: Pattern): StateCell[] {
  const { x: left, y: top } = boundsOf(pattern) ?? { x: 0n, y: 0n };
  const cells: StateCell[] = [];
  forEachRun(pattern, (x, y, length, state) => {
    for (let i = 0; i < length; i++) cells.push([Number(left) + x + i, Number(top) + y, state]);
  });
  return cells;
}

export function patternOfStateCells(cells: readonly StateCell[]): Pattern {
  const builder = new StateBuilder();
  for (const [x, y, state] of cells) builder.addRun(x, y, 1, state);
  return builder.build();
}

/** About half the cells of a grid of this size, most of them in state 1. */
export function stateSoup(columns: number, rows: number, states: number, seed: number): StateCell[] {
  const random = seededRandom(seed);
  return cellsOfGrid({ edges: 'walls', columns, rows })
    .filter(() => random() % 2 === 0)
    .map(([x, y]) => [x, y, random() % 3 === 0 ? 1 + (random() % (states - 1)) : 1]);
}

export const anyStateSoup = (states: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 20 }), fc.nat())
    .map(([columns, rows, seed]) => stateSoup(columns, rows, states, seed));

/** A rule file of three states, in which a live cell leaves a trail as it goes east. */
export const DRIFT_RULE = `@RULE Drift
@TABLE
n_states:3
neighborhood:oneDimensional
symmetries:none
var a={0,1,2}
var b={a}
1,a,b,2
a,1,b,1
@COLORS
2 200 0 100
@NAMES
2 trail`;
