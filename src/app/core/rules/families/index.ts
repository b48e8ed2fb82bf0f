// The families of rules. Code outside rules/ and engine/ asks these functions, and never tests a rule's kind itself.
import type { HistoryRule, RangeRule, Rule, TreeRule, TwoStateRule } from '../rule';
import { describedState, type Family } from './family';
import { FROM_FILE } from './from-file';
import { GENERATIONS, TWO_STATE } from './generations';
import { HISTORY } from './history';
import { LARGER_THAN_LIFE } from './larger-than-life';

const FAMILIES: { readonly [Kind in Rule['kind']]: Family<Extract<Rule, { kind: Kind }>> } = {
  'two-state': TWO_STATE,
  generations: GENERATIONS,
  history: HISTORY,
  range: LARGER_THAN_LIFE,
  tree: FROM_FILE,
};

export function familyOf(rule: Rule): Family<Rule> {
  return FAMILIES[rule.kind];
}

export function isLive(rule: Rule, state: number): boolean {
  return familyOf(rule).isLive(state);
}

export function stateName(rule: Rule, state: number): string {
  return familyOf(rule).stateName(rule, state);
}

/** `state 3 (wire)`. */
export function describeState(rule: Rule, state: number): string {
  return describedState(state, stateName(rule, state));
}

export function baseOf(rule: Rule): TwoStateRule | null {
  return familyOf(rule).baseOf(rule);
}

export function bornFromNothing(rule: Rule): boolean {
  return familyOf(rule).bornFromNothing(rule);
}

/** Whether it is a History or a Super rule. */
export function hasMarks(rule: Rule): rule is HistoryRule {
  return familyOf(rule).hasMarks;
}

/** The rule by which a History rule's cells live, or any other rule as it is. */
export function unmarked(rule: Rule): Rule {
  return hasMarks(rule) ? rule.base : rule;
}

/** Whether it is its own base: a rule of two states and the 3×3 neighborhood, and not from a file. */
export function isTwoState(rule: Rule): rule is TwoStateRule {
  return baseOf(rule) === rule;
}

/** Whether a cell can be more than alive or dead. */
export function hasManyStates({ states }: Rule): boolean {
  return states > 2;
}

export function isLargerThanLife(rule: Rule): rule is RangeRule {
  return familyOf(rule) === LARGER_THAN_LIFE;
}

export function isFromFile(rule: Rule): rule is TreeRule {
  return familyOf(rule) === FROM_FILE;
}

/** The rule file that must go along with a rule for it to run elsewhere. It is empty for most. */
export function ruleFileOf(rule: Rule): string {
  return isFromFile(rule) && !rule.isBuiltIn ? rule.source : '';
}
