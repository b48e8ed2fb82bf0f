import { bitCount, neighborMask, range, type TwoStateRule } from '../rules/rule';
import { passes, type RuleEvent, ruleWith, transitionsIn } from '../rules/transitions';

/** From 0 up to all of the neighbors that the rule looks at. */
export function neighborCounts(rule: TwoStateRule): number[] {
  return range(0, bitCount(neighborMask(rule)));
}

/** In how many arrangements of so many live neighbors a cell is born, or survives. */
export function sharePassing(rule: TwoStateRule, fate: RuleEvent, count: number): 'all' | 'some' | 'none' {
  const transitions = transitionsIn(rule.neighborhood).filter((each) => each.event === fate && each.count === count);
  const results = new Set(transitions.flatMap(({ arrangements }) => arrangements.map((cells) => rule.table[cells])));
  if (results.size > 1) return 'some';
  return results.has(1) ? 'all' : 'none';
}

/** The rule with some counts made to pass or fail as a whole. Those for which `decide` is undefined stay as they are. */
export function withCounts(
  rule: TwoStateRule,
  decide: (fate: RuleEvent, count: number) => boolean | undefined,
): TwoStateRule {
  return ruleWith(rule.neighborhood, (each) => decide(each.event, each.count) ?? passes(rule, each));
}
