import { bornFromNothing, type Rule } from '../rules/rule';
import { isGrid, type Surface } from '../rules/surface';

/** Where Golly would show something else for the same file, a sentence each. */
export function differencesFromGolly(rule: Rule, surface: Surface): string[] {
  const notices: string[] = [];
  if (isGrid(surface) && bornFromNothing(rule)) {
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
