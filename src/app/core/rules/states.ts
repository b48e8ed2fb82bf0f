// What the states of a rule mean.
import { Mark } from './many-states';
import type { Rule } from './rule';

const MARK_NAMES = ['off', 'on', 'was on', 'marked on', 'marked off', 'start on', 'boundary'];

/** Whether a cell in a state counts as a live neighbor. A rule file does not say, so there any that is not empty does. */
export function isLive({ kind }: Rule, state: number): boolean {
  if (kind === 'history') return state % 2 === Mark.on;
  return kind === 'tree' ? state > 0 : state === 1;
}

/** `wire`, or nothing for a state without a name. */
export function stateName(rule: Rule, state: number): string {
  if (rule.kind === 'tree') return rule.names[state] ?? '';
  return rule.kind === 'history' ? MARK_NAMES[state] : (['dead', 'alive'][state] ?? 'dying');
}

/** `state 3 (wire)`. */
export function describeState(rule: Rule, state: number): string {
  const name = stateName(rule, state);
  return `state ${state}${name && ` (${name})`}`;
}
