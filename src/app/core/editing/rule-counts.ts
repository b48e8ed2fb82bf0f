import { parseBirthSurvival } from '../rules/birth-survival';
import { CENTER, type TwoStateRule, bitCount, neighborMask, range, sameRule } from '../rules/rule';
import { lettersFor, shapeOf } from '../rules/shapes';

export type RuleEvent = 'birth' | 'survival';

const SUFFIXES = { moore: '', hexagonal: 'H', 'von-neumann': 'V' };

/** From 0 up to all of the neighbors that the rule looks at. */
export function neighborCounts(rule: TwoStateRule): number[] {
  return range(0, bitCount(neighborMask(rule)));
}

/** In how many arrangements of so many live neighbors a cell is born, or survives. */
export function sharePassing(rule: TwoStateRule, fate: RuleEvent, count: number): 'all' | 'some' | 'none' {
  const results = new Set(arrangements(rule, fate, count).map((cells) => rule.table[cells]));
  if (results.size > 1) return 'some';
  return results.has(1) ? 'all' : 'none';
}

/** The rule with some counts made to pass or fail as a whole. Those for which `passes` is undefined stay as they are. */
export function withCounts(
  rule: TwoStateRule,
  passes: (fate: RuleEvent, count: number) => boolean | undefined,
): TwoStateRule {
  const mask = neighborMask(rule);
  const spell = (fate: RuleEvent, count: number): string => {
    const passing = arrangements(rule, fate, count).filter((cells) => passes(fate, count) ?? rule.table[cells]);
    const letters = lettersFor(count, mask).filter((letter) =>
      passing.some((cells) => shapeOf(cells, mask) === letter),
    );
    return letters.length > 0 ? count + letters.join('') : '';
  };
  const [birth, survival] = (['birth', 'survival'] as const).map((fate) =>
    neighborCounts(rule)
      .map((count) => spell(fate, count))
      .join(''),
  );
  return parseBirthSurvival(`B${birth}/S${survival}${SUFFIXES[rule.neighborhood]}`)!;
}

/** Whether counts and letters can spell the rule, as they cannot one that tells left from right. */
export function hasCounts(rule: TwoStateRule): boolean {
  return sameRule(
    rule,
    withCounts(rule, () => undefined),
  );
}

function arrangements(rule: TwoStateRule, fate: RuleEvent, count: number): number[] {
  const mask = neighborMask(rule);
  const center = fate === 'survival' ? CENTER : 0;
  return range(0, 511).filter((cells) => (cells & ~mask) === center && bitCount(cells & mask) === count);
}
