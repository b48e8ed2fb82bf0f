// The rules that add states to a two-state rule.
import { checkStates, CONWAY, type GenerationsRule, type HistoryRule, sameRule, type TwoStateRule } from './rule';

export const HISTORY_STATES = 7;
export const SUPER_STATES = 26;

/** With two states, that is the rule itself. */
export function generationsOver(base: TwoStateRule, states: number): GenerationsRule | TwoStateRule {
  const [, birth, survival, suffix] = /^B(.*)\/S(.*?)([HV]?)$/.exec(base.notation) ?? [];
  const notation = suffix === undefined ? `${base.notation}/${states}` : `${survival}/${birth}/${states}${suffix}`;
  checkStates(states, notation);
  if (states === 2) return base;
  const { neighborhood, key } = base;
  return { kind: 'generations', notation, key: `${key}/${states}`, states, neighborhood, range: 1, base };
}

/** The History rule over a two-state one or, with `SUPER_STATES`, the Super rule. */
export function historyOver(base: TwoStateRule, states: number = HISTORY_STATES): HistoryRule {
  const suffix = states === SUPER_STATES ? 'Super' : 'History';
  const notation = `${sameRule(base, CONWAY) ? 'Life' : base.notation}${suffix}`;
  const { neighborhood, key } = base;
  return { kind: 'history', notation, key: `${key}/${suffix}`, states, neighborhood, range: 1, base };
}
