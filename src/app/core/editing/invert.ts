import { hasMarks } from '../rules/families';
import { Mark } from '../rules/marks';
import type { Rect } from '../geometry';
import { MAX_GRID_SIDE } from '../limits';
import { grouped } from '../numbers';
import { merged, type Pattern, without } from '../pattern/pattern';
import { isFillable, randomPattern } from '../pattern/soup';
import { withStates } from '../pattern/states';
import { Refusal } from '../refusal';
import type { Rule } from '../rules/rule';
import { isLive } from '../rules/families';

/** Within a rectangle, the live cells die and all others come to life. Boundaries stay. */
export function inverted(pattern: Pattern, rect: Rect, rule: Rule): Pattern {
  if (!isFillable(rect)) {
    const side = grouped(MAX_GRID_SIDE);
    throw new Refusal(`The area is too large to invert: the limit is ${side} × ${side} cells.`);
  }
  const wereEmpty = without(randomPattern(rect, 1, 0), pattern);
  if (!pattern.layers) return wereEmpty;
  const isBoundary = (state: number): boolean => hasMarks(rule) && state === Mark.boundary;
  const others = withStates(pattern, (state) => (isBoundary(state) ? state : Number(!isLive(rule, state))));
  return merged(wereEmpty, others);
}
