import { bornFromNothing, isLargerThanLife, isTwoState, unmarked } from '../rules/families';
import { backgroundNotice, hasLiveBackground } from '../rules/rule-on-surface';
import { isGrid } from '../rules/surface';
import { World } from '../world';

type Setting = Pick<World, 'rule' | 'surface' | 'generation'>;

/** What a reader should know of a rule, such as where Golly would show something else, a sentence or two each. */
export function differencesFromGolly(world: Setting): string[] {
  const { surface } = world;
  const rule = unmarked(world.rule);
  const notices: string[] = [];
  if (isLargerThanLife(rule) && isGrid(surface) && Math.min(surface.columns, surface.rows) < 2 * rule.range) {
    notices.push('The grid is less than twice as large as the range, and Golly would enlarge it.');
  }
  if (!isTwoState(rule)) return notices;
  if (hasLiveBackground(rule, surface)) {
    notices.push(backgroundNotice(rule));
  } else if (bornFromNothing(rule)) {
    notices.push(birthOnNothingNotice(world));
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

/**
 * Whether Golly would read the file's cells as the dead ones. Under birth on 0 it stores only what differs from the
 * background.
 */
export function gollyTakesHoles({ rule, surface, generation }: Setting): boolean {
  const base = unmarked(rule);
  if (!isTwoState(base) || !isGrid(surface) || !bornFromNothing(base)) return false;
  return base.table[511] === 1 || generation % 2n === 1n;
}

function birthOnNothingNotice(world: Setting): string {
  const start = gollyTakesHoles(world)
    ? "Here the file's cells are alive. Golly takes them as holes in a live grid, so it starts from the inverse pattern."
    : 'Golly starts from the same cells, but draws the odd generations inverted.';
  const walls = world.surface.edges === 'walls' ? ' Its walls also count as live whenever it draws inverted.' : '';
  return `The rule has birth on 0 neighbors. ${start}${walls}`;
}
