import type { Cell } from '../geometry';
import { bornFromNothing, isTwoState } from '../rules/families';
import { range, type Rule, type TwoStateRule } from '../rules/rule';
import { cellOnGrid, type Grid, isGrid, type Surface } from '../rules/surface';
import { isIsotropic, setOf, type TransitionSet } from '../rules/transitions';
import type { World } from '../world';
import { cellOf, KEY_ROW, keyOf, type Phase, phasesFrom } from './phases';
import type { Sandbox } from './sandbox';

/** From a live cell's key to that of each cell around it, and the live one's bit in that cell's table index. */
const AROUND = /* @__PURE__ */ range(0, 8).map((bit) => ({
  offset: (Math.floor(bit / 3) - 1) * KEY_ROW + (bit % 3) - 1,
  bit: 1 << bit,
}));

/** Whether a pattern has a range of rules around this one. */
export function hasRuleRange(rule: Rule): rule is TwoStateRule {
  return isTwoState(rule) && !bornFromNothing(rule) && isIsotropic(rule);
}

/** The transitions that decide some cell in so many steps of a world. That of an empty cell alone is always one. */
export function usedTransitions(sandbox: Sandbox, world: World, steps: number): TransitionSet {
  const { surface } = world;
  const isSeen = new Uint8Array(512).fill(1, 0, 1);
  const rim = isGrid(surface) ? rimOf(surface) : [];
  for (const phase of phasesFrom(sandbox, world, steps)) {
    for (const [key, cells] of neighborhoodsIn(phase, rim)) {
      if (!isSeen[cells] && followsRule(surface, cellOf(key))) isSeen[cells] = 1;
    }
  }
  return setOf(sandbox.rule.neighborhood, ({ arrangements }) => arrangements.some((cells) => isSeen[cells]));
}

/** A place just outside a grid, and the cell that it stands for. */
type Join = readonly [outside: number, inside: number];

/** The table index of each cell that has a live one among its 3×3. */
function neighborhoodsIn(phase: Phase, rim: readonly Join[]): Map<number, number> {
  const neighborhoods = new Map<number, number>();
  const add = (key: number): void => {
    for (const { offset, bit } of AROUND) neighborhoods.set(key + offset, (neighborhoods.get(key + offset) ?? 0) | bit);
  };
  for (const key of phase.keys()) add(key);
  for (const [outside, inside] of rim) if (phase.has(inside)) add(outside);
  return neighborhoods;
}

function rimOf(grid: Grid): Join[] {
  const rows = range(-1, grid.columns).flatMap((x) => [-1, grid.rows].map((y) => ({ x, y })));
  const columns = range(0, grid.rows - 1).flatMap((y) => [-1, grid.columns].map((x) => ({ x, y })));
  return [...rows, ...columns].flatMap((place): Join[] => {
    const cell = cellOnGrid(grid, place.x, place.y);
    return cell ? [[keyOf(place), keyOf({ x: cell[0], y: cell[1] })]] : [];
  });
}

function followsRule(surface: Surface, { x, y }: Cell): boolean {
  if (!isGrid(surface)) return true;
  const border = Number(surface.edges === 'frozen');
  return x >= border && y >= border && x < surface.columns - border && y < surface.rows - border;
}
