// An isotropic rule as a set of transitions. Each is birth or survival in one arrangement of neighbors, however turned.
import { parseBirthSurvival } from './birth-survival';
import { bitCount, CENTER, MASKS, type Neighborhood, range, type TwoStateRule } from './rule';
import { lettersFor, shapeOf } from './shapes';

export type RuleEvent = 'birth' | 'survival';

export interface Transition {
  readonly event: RuleEvent;
  readonly count: number;
  /** Empty where the count has only one arrangement, or the neighborhood has no letters. */
  readonly letter: string;
  /** The table index of each way in which it can lie. */
  readonly arrangements: readonly number[];
}

/** A bit for each of a neighborhood's transitions, in their order. */
export type TransitionSet = bigint;

/** The least and the greatest rule under which a pattern does the same. */
export interface RuleRange {
  readonly minRule: string;
  readonly maxRule: string;
}

const SUFFIXES: Record<Neighborhood, string> = { moore: '', hexagonal: 'H', 'von-neumann': 'V' };

const known = new Map<Neighborhood, readonly Transition[]>();

/** Births come first, from birth on 0 up. The order must stay, since the library stores sets of them. */
export function transitionsIn(neighborhood: Neighborhood): readonly Transition[] {
  if (!known.has(neighborhood)) known.set(neighborhood, listTransitions(MASKS[neighborhood]));
  return known.get(neighborhood)!;
}

function listTransitions(mask: number): Transition[] {
  return (['birth', 'survival'] as const).flatMap((event) =>
    range(0, bitCount(mask)).flatMap((count) => {
      const center = event === 'survival' ? CENTER : 0;
      const all = range(0, 511).filter((cells) => (cells & CENTER) === center && bitCount(cells & mask) === count);
      return lettersFor(count, mask).map((letter) => ({
        event,
        count,
        letter,
        arrangements: all.filter((cells) => shapeOf(cells, mask) === letter),
      }));
    }),
  );
}

/** `B3a`. */
export function nameOfTransition({ event, count, letter }: Transition): string {
  return `${event[0].toUpperCase()}${count}${letter}`;
}

/** Whether the cell lives next. Under a rule that is not isotropic, whether it does in any arrangement. */
export function passes({ table }: TwoStateRule, { arrangements }: Transition): boolean {
  return arrangements.some((cells) => table[cells] === 1);
}

/** Whether counts and letters can spell the rule, as they cannot one that tells left from right. */
export function isIsotropic({ table, neighborhood }: TwoStateRule): boolean {
  return transitionsIn(neighborhood).every(({ arrangements }) =>
    arrangements.every((cells) => table[cells] === table[arrangements[0]]),
  );
}

export function ruleWith(
  neighborhood: Neighborhood,
  has: (transition: Transition, index: number) => boolean,
): TwoStateRule {
  const chosen = transitionsIn(neighborhood).filter(has);
  const spell = (side: RuleEvent): string =>
    chosen.map(({ event, count, letter }) => (event === side ? count + letter : '')).join('');
  return parseBirthSurvival(`B${spell('birth')}/S${spell('survival')}${SUFFIXES[neighborhood]}`)!;
}

/** The rule with one transition added or taken away. */
export function toggled(rule: TwoStateRule, transition: Transition): TwoStateRule {
  return ruleWith(rule.neighborhood, (each) => passes(rule, each) !== (each === transition));
}

export function setOf(neighborhood: Neighborhood, has: (transition: Transition) => boolean): TransitionSet {
  return transitionsIn(neighborhood).reduce((set, each, index) => (has(each) ? set | (1n << BigInt(index)) : set), 0n);
}

export function includes(set: TransitionSet, index: number): boolean {
  return ((set >> BigInt(index)) & 1n) === 1n;
}

/** The rules that agree with this one in the transitions that a pattern uses. Birth on 0 is always among those. */
export function rangeAround(rule: TwoStateRule, used: TransitionSet): RuleRange {
  const withOthers = (arePassing: boolean): string =>
    ruleWith(rule.neighborhood, (each, index) => (includes(used, index) ? passes(rule, each) : arePassing)).notation;
  return { minRule: withOthers(false), maxRule: withOthers(true) };
}

/** The transitions of the Moore neighborhood in which two rules differ, in any arrangement. */
export function differences(a: TwoStateRule, b: TwoStateRule): TransitionSet {
  return setOf('moore', ({ arrangements }) => arrangements.some((cells) => a.table[cells] !== b.table[cells]));
}
