// Patterns under History and Super rules, whose states are marks on the cells of a two-state rule.
import { hasMarks, isFromFile } from './rules/families';
import { Mark } from './rules/marks';
import { isEmpty, type Pattern } from './pattern/pattern';
import { highestState, withStates } from './pattern/states';
import { Refusal } from './refusal';
import { lacksState, type Rule } from './rules/rule';
import type { World } from './world';

type Cells = Pick<World, 'rule' | 'pattern'>;

/** The cells without their marks. Under any other rule, that is the whole pattern. */
export function liveCells({ rule, pattern }: Cells): Pattern {
  return hasMarks(rule) && pattern.layers ? withStates(pattern, (mark) => mark % 2) : pattern;
}

/** The live cells under the two-state rule, if they evolve alike there, and otherwise the world as it is. */
export function withoutMarks<Marked extends World>(world: Marked): Marked {
  const { rule } = world;
  return hasMarks(rule) && !hasBoundaries(world) ? { ...world, rule: rule.base, pattern: liveCells(world) } : world;
}

/** Boundaries are the only marks that change what lives. */
function hasBoundaries({ rule, pattern }: Cells): boolean {
  if (!hasMarks(rule) || !pattern.layers) return false;
  return !isEmpty(withStates(pattern, (mark) => Number(mark === Mark.boundary)));
}

/** Cells under another rule. A mark that it lacks gives way to the cell beneath, and any other such state is emptied. */
export function carriedUnder(rule: Rule, cells: Cells): Pattern {
  const { pattern, rule: from } = cells;
  if (!pattern.layers) return pattern;
  const isMarked = hasMarks(from);
  // A rule file with room for every mark may well be a History rule of the user's own.
  const keepsMarks = hasMarks(rule) || (isFromFile(rule) && rule.states >= from.states);
  if (isMarked && !keepsMarks) return liveCells(cells);
  if (from.states <= rule.states) return pattern;
  const standIn = (state: number): number => (isMarked ? state % 2 : 0);
  return withStates(pattern, (state) => (state < rule.states ? state : standIn(state)));
}

/** Cells as they are to be put among those of another rule. Marks that it lacks are left out, and other states refused. */
export function cellsFor(rule: Rule, from: Cells): Pattern {
  const pattern = hasMarks(from.rule) ? carriedUnder(rule, from) : from.pattern;
  if (highestState(pattern) >= rule.states) throw new Refusal(lacksState(rule, highestState(pattern)));
  return pattern;
}
