import type { NameOf } from '../analysis/describe';
import { counted, grouped, listed } from '../numbers';
import type { Goal, Repeat } from './challenge';

export const FORMS: Record<Repeat['kind'], string> = {
  'still-life': 'a still life',
  oscillator: 'an oscillator',
  spaceship: 'a spaceship',
  gun: 'a gun',
};

/** `Be an oscillator with period 2.` */
export function describeGoal(goal: Goal, nameOf: NameOf): string {
  switch (goal.kind) {
    case 'die':
      return `Die out by generation ${grouped(goal.generation)}.`;
    case 'become':
      return `Become the target in ${counted(goal.generation, 'generation')}.`;
    case 'leave':
      return `Leave ${describeObjects(goal.objects, nameOf)}.`;
    case 'last':
      return `Last at least ${counted(goal.generation, 'generation')}, and then settle.`;
    default: {
      const population = goal.population ? ` of ${counted(goal.population, 'cell')}` : '';
      return `Be ${FORMS[goal.kind]}${population}${goal.period ? ` with period ${grouped(goal.period)}` : ''}.`;
    }
  }
}

/** `4 × blinker and 1 × block`, or `nothing`. */
export function describeObjects(objects: Readonly<Record<string, number>>, nameOf: NameOf): string {
  const kinds = Object.entries(objects).map(([apgcode, count]) => `${count} × ${nameOf(apgcode) ?? apgcode}`);
  return kinds.length > 0 ? listed(kinds) : 'nothing';
}
