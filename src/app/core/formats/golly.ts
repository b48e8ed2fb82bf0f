import { bornFromNothing, type Rule } from '../rules/rule';
import { backgroundNotice, hasLiveBackground, isGrid, type Surface } from '../rules/surface';

/** What a reader should know of a rule, such as where Golly would show something else, a sentence or two each. */
export function differencesFromGolly(rule: Rule, surface: Surface): string[] {
  const notices: string[] = [];
  if (rule.kind === 'range' && isGrid(surface) && Math.min(surface.columns, surface.rows) < 2 * rule.range) {
    notices.push('The grid is less than twice as large as the range, and Golly would enlarge it.');
  }
  if (rule.kind !== 'two-state') return notices;
  if (hasLiveBackground(rule, surface)) {
    notices.push(backgroundNotice(rule));
  } else if (bornFromNothing(rule)) {
    const when = rule.table[511] ? 'inverted' : 'inverted in every other generation';
    notices.push(`The rule has birth on 0 neighbors. These are the true cells, and Golly shows such a rule ${when}.`);
  }
  if (rule.neighborhood === 'hexagonal' && rule.notation.startsWith('MAP')) {
    notices.push(
      "Golly's QuickLife orders the bits of a hexagonal MAP rule differently. This follows its Generations algorithm.",
    );
  } else if (rule.neighborhood === 'hexagonal' && /[omp]/.test(rule.notation)) {
    notices.push('Golly 3.3 cannot read letters in a hexagonal rule, so it will not run this one.');
  }
  return notices;
}
