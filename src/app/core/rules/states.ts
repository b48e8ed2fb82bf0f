// What the states of a rule mean.
import { SUPER_STATES } from './many-states';
import type { Rule } from './rule';

const MARK_NAMES = ['off', 'on', 'was on', 'marked on', 'marked off', 'start on', 'boundary'];

/** As Golly's help has them. */
// prettier-ignore
const SUPER_NAMES = [
  'OFF', 'ON trail #1', 'OFF trail #1', 'marked ON', 'marked OFF', 'start ON', 'boundary OFF',
  'marked ON no-trail boundary', 'marked OFF no-trail boundary', 'ON trail #2', 'OFF trail #2', 'ON trail #3',
  'OFF trail #3', 'ON no-trail #1', 'vanishing OFF labels', 'ON no-trail #2', 'removable OFF labels', 'ON no-trail #3',
  'cyclable OFF state #1', 'ON no-trail #4', 'cyclable OFF state #2', 'ON no-trail #5', 'cyclable OFF state #3',
  'ON no-trail #6', 'hidden OFF state', 'ON no-trail #7',
];

/** Whether a cell in a state counts as a live neighbor. A rule file does not say, so there any that is not empty does. */
export function isLive({ kind }: Rule, state: number): boolean {
  if (kind === 'history') return state % 2 === 1;
  return kind === 'tree' ? state > 0 : state === 1;
}

/** `wire`, or nothing for a state without a name. */
export function stateName(rule: Rule, state: number): string {
  if (rule.kind === 'tree') return rule.names[state] ?? '';
  if (rule.kind === 'history') return (rule.states === SUPER_STATES ? SUPER_NAMES : MARK_NAMES)[state];
  return ['dead', 'alive'][state] ?? 'dying';
}

/** `state 3 (wire)`. */
export function describeState(rule: Rule, state: number): string {
  const name = stateName(rule, state);
  return `state ${state}${name && ` (${name})`}`;
}
