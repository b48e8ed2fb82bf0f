// Where outcomes can be worked out. The page asks too, before it copies a world, so this imports no engine.
import { grouped } from '../numbers';
import { bornFromNothing, isTwoState, unmarked } from '../rules/families';
import type { Rule } from '../rules/rule';
import { isGrid, type Surface } from '../rules/surface';

export const MOST_CELLS = 20_000;
const MOST_GRID_CELLS = 2048 ** 2;

/** Null under a rule that has lanes, outcomes and placements. Otherwise it says that they are for other rules. */
export function whyNotUnder(rule: Rule, subject: string): string | null {
  if (bornFromNothing(rule)) return `${subject} for two-state rules without birth on 0.`;
  return isTwoState(unmarked(rule)) ? null : `${subject} for two-state rules of the 3×3 neighborhood.`;
}

/** Null if outcomes can be worked out for so many cells here. */
export function whyNoOutcome(rule: Rule, surface: Surface, population: bigint): string | null {
  if (population > MOST_CELLS) return `Cannot tell what happens among more than ${grouped(MOST_CELLS)} cells.`;
  if (isGrid(surface) && surface.columns * surface.rows > MOST_GRID_CELLS) {
    return `Cannot tell what happens on a grid of more than ${grouped(MOST_GRID_CELLS)} cells.`;
  }
  return whyNotUnder(rule, 'Cannot tell what happens: outcomes and placements are');
}
