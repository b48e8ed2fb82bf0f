// The kinds of rule that the dialog offers, and how a rule changes within its kind.
import { hasMarks } from '../../../core/rules/families';
import { generationsOver, historyOver } from '../../../core/rules/many-states';
import { NAMED_FAMILIES } from '../../../core/rules/named-families';
import { NAMED_RULES, type NamedRule } from '../../../core/rules/named-rules';
import { parseRule } from '../../../core/rules/parse-rule';
import { rangeNotation } from '../../../core/rules/range-rule';
import { countsOf, type RangeRule, type Rule, type TwoStateRule } from '../../../core/rules/rule';

export interface OfferedFamily {
  readonly kind: Rule['kind'];
  readonly name: string;
  readonly meaning: string;
  readonly presets: readonly NamedRule[];
  /** The fewest states that the user may type. Without it, the family's count is fixed. */
  readonly fewestStates?: number;
}

const FEWEST_GENERATIONS = 3;

export const OFFERED_FAMILIES: readonly OfferedFamily[] = [
  { kind: 'two-state', name: 'Life-like', meaning: 'Cells are dead or alive.', presets: NAMED_RULES },
  {
    kind: 'generations',
    name: 'Generations',
    meaning: 'Cells fade through those past 1.',
    presets: NAMED_FAMILIES.generations,
    fewestStates: FEWEST_GENERATIONS,
  },
  {
    kind: 'range',
    name: 'Larger than Life',
    meaning: 'With more than 2, cells fade.',
    presets: NAMED_FAMILIES.range,
    fewestStates: 2,
  },
  {
    kind: 'history',
    name: 'History marks',
    meaning: 'Cells keep marks, such as where life has been.',
    presets: [
      { name: 'LifeHistory', notation: 'LifeHistory' },
      { name: 'HighLifeHistory', notation: 'B36/S23History' },
      { name: 'LifeSuper', notation: 'LifeSuper' },
    ],
  },
  {
    kind: 'tree',
    name: 'Rule table',
    meaning: 'Open or drop a .rule file to add your own.',
    presets: NAMED_FAMILIES.tree,
  },
];

export function offeredFamilyOf({ kind }: Pick<Rule, 'kind'>): OfferedFamily {
  return OFFERED_FAMILIES.find((family) => family.kind === kind)!;
}

/**
 * A rule of a family that keeps what the user has typed: the two-state rule `base` where the family has one, and all
 * else from `earlier`, the last rule of that family.
 */
export function inFamily(kind: Rule['kind'], base: TwoStateRule, earlier?: Rule): Rule {
  const firstPreset = (): Rule => parseRule(offeredFamilyOf({ kind }).presets[0].notation);
  switch (kind) {
    case 'two-state':
      return base;
    case 'generations':
      return generationsOver(base, earlier?.states ?? FEWEST_GENERATIONS);
    case 'history':
      return historyOver(base, earlier?.states);
    case 'range':
      return earlier ?? ofRangeOne(base) ?? firstPreset();
    case 'tree':
      return earlier ?? firstPreset();
  }
}

/** The same rule as Larger than Life, if it goes by counts in a square or a diamond. */
function ofRangeOne(base: TwoStateRule): Rule | null {
  const counts = base.neighborhood === 'hexagonal' ? null : countsOf(base, base.neighborhood);
  const shape = base.neighborhood === 'moore' ? 'M' : 'N';
  return counts && parseRule(`R1,C2,S${counts.survival.join()},B${counts.birth.join()},N${shape}`);
}

/** The rule with another two-state rule beneath its states. */
export function over(rule: Rule, base: TwoStateRule): Rule {
  return hasMarks(rule) ? historyOver(base, rule.states) : generationsOver(base, rule.states);
}

/** It is refused if its counts no longer fit. */
export function changed(rule: RangeRule, changes: Partial<RangeRule>): RangeRule {
  return parseRule(rangeNotation({ ...rule, ...changes })) as RangeRule;
}
