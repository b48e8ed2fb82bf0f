// Two-state rules, and the Generations rules that add dying states to them.
import type { GenerationsRule, Rule, TwoStateRule } from '../rule';
import { explainByBase } from './by-base';
import type { Family } from './family';

/** State 1 is alive, and any above it is dying. */
export const DYING_STATES = {
  hasMarks: false,
  isLive: (state: number): boolean => state === 1,
  stateName: (_: Rule, state: number): string => ['dead', 'alive'][state] ?? 'dying',
};

export const TWO_STATE: Family<TwoStateRule> = {
  ...DYING_STATES,
  baseOf: (rule) => rule,
  bornFromNothing: ({ table }) => table[0] === 1,
  runsOnLiveBackground: () => true,
  explain: (rule, view) => explainByBase(rule, view, DYING_STATES.isLive),
};

export const GENERATIONS: Family<GenerationsRule> = {
  ...DYING_STATES,
  baseOf: ({ base }) => base,
  bornFromNothing: ({ base }) => base.table[0] === 1,
  runsOnLiveBackground: () => false,
  explain: (rule, view) =>
    explainByBase(rule.base, view, DYING_STATES.isLive, (sentence, aliveNext) =>
      withDying(rule, view.state, aliveNext, sentence),
    ),
};

/** Adds the dying states to a sentence about a live or a dead cell. */
export function withDying({ states }: Rule, state: number, aliveNext: boolean, sentence: string): string {
  if (state >= 2) {
    const next = state + 1 === states ? 'is dead next' : `goes on to state ${state + 1}`;
    return `Dying, in state ${state}: ${next} whatever its neighbors, and counts as none.`;
  }
  const startsDying = state === 1 && !aliveNext && states > 2;
  return startsDying ? `${sentence} It goes on to state 2, dying.` : sentence;
}
