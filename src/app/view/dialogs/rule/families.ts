// The kinds of rule that the dialog offers, and how a rule changes within its kind.
import { generationsOver, historyOver } from '../../../core/rules/many-states';
import { NAMED_FAMILIES } from '../../../core/rules/named-families';
import { NAMED_RULES, type NamedRule } from '../../../core/rules/named-rules';
import { parseRule } from '../../../core/rules/parse-rule';
import { rangeNotation } from '../../../core/rules/range-rule';
import { baseOf, CONWAY, type RangeRule, type Rule, type TwoStateRule } from '../../../core/rules/rule';

export interface Family {
  readonly kind: Rule['kind'];
  readonly name: string;
  readonly meaning: string;
  readonly presets: readonly NamedRule[];
}

export const FAMILIES: readonly Family[] = [
  { kind: 'two-state', name: 'Life-like', meaning: 'Cells are dead or alive.', presets: NAMED_RULES },
  {
    kind: 'generations',
    name: 'Generations',
    meaning: 'Cells fade through those past 1.',
    presets: NAMED_FAMILIES.generations,
  },
  {
    kind: 'range',
    name: 'Larger than Life',
    meaning: 'With more than 2, cells fade.',
    presets: NAMED_FAMILIES.range,
  },
  {
    kind: 'history',
    name: 'History marks',
    meaning: 'Cells keep marks, such as where life has been.',
    presets: [
      { name: 'LifeHistory', notation: 'LifeHistory' },
      { name: 'HighLifeHistory', notation: 'B36/S23History' },
    ],
  },
  {
    kind: 'tree',
    name: 'Rule table',
    meaning: 'Open or drop a .rule file to add your own.',
    presets: NAMED_FAMILIES.tree,
  },
];

/** The first preset of a family. Marks are put on the same two-state rule, and taken off it again. */
export function inFamily(rule: Rule, kind: Rule['kind']): Rule {
  if (kind === 'history') return historyOver(baseOf(rule) ?? CONWAY);
  if (kind === 'two-state' && rule.kind === 'history') return rule.base;
  return parseRule(FAMILIES.find((family) => family.kind === kind)!.presets[0].notation);
}

/** The rule with another two-state rule beneath its states. */
export function over(rule: Rule, base: TwoStateRule): Rule {
  return rule.kind === 'history' ? historyOver(base) : generationsOver(base, rule.states);
}

/** It is refused if its counts no longer fit. */
export function changed(rule: RangeRule, changes: Partial<RangeRule>): RangeRule {
  return parseRule(rangeNotation({ ...rule, ...changes })) as RangeRule;
}
