import { listed } from '../../numbers';
import { DIRECTIONS, neighborsOf } from '../explain';
import { MASKS, type TreeRule } from '../rule';
import { type CellExplanation, type CellView, describedState, type Family } from './family';

const WEST_AND_EAST = 0b000_101_000;

export const FROM_FILE: Family<TreeRule> = {
  hasMarks: false,
  // A rule file does not say which states are alive.
  isLive: (state) => state > 0,
  stateName,
  baseOf: () => null,
  // This shows only in the rule's tree, which the engine builds and checks.
  bornFromNothing: () => false,
  runsOnLiveBackground: () => false,
  explain,
};

function stateName({ names }: TreeRule, state: number): string {
  return names[state] ?? '';
}

function explain(rule: TreeRule, view: CellView): CellExplanation {
  const describe = (state: number): string => describedState(state, stateName(rule, state));
  const directionOf = (bit: number): string => DIRECTIONS[Math.clz32(bit) - Math.clz32(256)];
  const mask = rule.neighborhood === 'one-dimensional' ? WEST_AND_EAST : MASKS[rule.neighborhood];
  const neighbors = neighborsOf(mask, view.surface, view.cell);
  const occupied = neighbors
    .map(({ bit, cell }) => ({ bit, state: view.stateAt(cell) }))
    .filter(({ state }) => state > 0);

  const beside = listed(occupied.map(({ bit, state }) => `${state} to the ${directionOf(bit)}`)) || 'empty neighbors';
  const next = view.nextState();
  const outcome = next === view.state ? 'leaves it so' : `makes it ${describe(next)}`;
  return {
    neighbors: neighbors.map(({ cell }) => cell),
    count: occupied.length,
    explanation: `In ${describe(view.state)}, with ${beside}: the rule’s table ${outcome}.`,
  };
}
