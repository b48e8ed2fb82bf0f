import { hasRuleRange } from '../analysis/used-transitions';
import { neighborCounts, sharePassing, withCounts } from '../editing/rule-counts';
import type { Rect } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import { type Rule, ruleFromCounts } from '../rules/rule';
import { includes, nameOfTransition, passes, toggled, transitionsIn, type TransitionSet } from '../rules/transitions';

/** The user's pattern, for trying other rules on. */
export interface OwnPattern {
  readonly pattern: Pattern;
  readonly bounds: Rect;
  /** In its period, or if it has none, in its first `OWN_GENERATIONS`. */
  readonly used: TransitionSet;
  readonly period: number | null;
}

export const OWN_GENERATIONS = 200;

/** A rule to look at, and how it differs from the one that it is near: `+B6`. */
export interface Candidate {
  readonly rule: Rule;
  readonly change: string;
}

/** The chance that a random rule has each count. With birth on 1 or 2 nearly all explode, and without 3 nearly all die. */
const CHANCES = {
  birth: [0, 0, 0.05, 0.9, 0.15, 0.3, 0.35, 0.4, 0.4],
  survival: [0.25, 0.25, 0.6, 0.5, 0.3, 0.3, 0.3, 0.35, 0.4],
};

/** The rules that differ in one count, but for birth on 0. None if counts cannot spell the rule. */
export function neighboringRules(rule: Rule): Candidate[] {
  if (!hasRuleRange(rule)) return [];
  return (['birth', 'survival'] as const).flatMap((transition) =>
    neighborCounts(rule)
      .slice(transition === 'birth' ? 1 : 0)
      .map((count) => {
        const isAdded = sharePassing(rule, transition, count) !== 'all';
        return {
          rule: withCounts(rule, (other, number) => (other === transition && number === count ? isAdded : undefined)),
          change: `${isAdded ? '+' : '−'}${transition[0].toUpperCase()}${count}`,
        };
      }),
  );
}

/** The rules that differ in one transition that is not among the used ones, and is not birth on 0. */
export function singleChanges(rule: Rule, used: TransitionSet): Candidate[] {
  if (!hasRuleRange(rule)) return [];
  return transitionsIn(rule.neighborhood)
    .filter((_, index) => index > 0 && !includes(used, index))
    .map((transition) => ({
      rule: toggled(rule, transition),
      change: `${passes(rule, transition) ? '−' : '+'}${nameOfTransition(transition)}`,
    }));
}

/** So many different rules. `random` gives numbers from 0 up to 1. */
export function randomRules(count: number, random: () => number): Candidate[] {
  const rules = new Map<string, Candidate>();
  const drawn = (chances: number[]): number[] =>
    chances.flatMap((chance, neighbors) => (random() < chance ? [neighbors] : []));
  while (rules.size < count) {
    const rule = ruleFromCounts({ birth: drawn(CHANCES.birth), survival: drawn(CHANCES.survival) });
    rules.set(rule.key, { rule, change: '' });
  }
  return [...rules.values()];
}
