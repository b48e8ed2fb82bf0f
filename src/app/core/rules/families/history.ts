// History and Super rules.
import { SUPER_STATES } from '../many-states';
import { Mark, nextMark, setOf } from '../marks';
import type { HistoryRule } from '../rule';
import { explainByBase } from './by-base';
import { type CellView, describedState, type Family } from './family';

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

const isLive = (state: number): boolean => state % 2 === 1;

export const HISTORY: Family<HistoryRule> = {
  hasMarks: true,
  isLive,
  stateName,
  baseOf: ({ base }) => base,
  bornFromNothing: ({ base }) => base.table[0] === 1,
  // As in Golly, marks can be kept only against a background that stays alive.
  runsOnLiveBackground: ({ base }) => base.table[511] === 1,
  explain: (rule, view) =>
    explainByBase(rule.base, view, isLive, (sentence, aliveNext, around) =>
      withMark(rule, view, { sentence, aliveNext, around }),
    ),
};

function stateName({ states }: HistoryRule, state: number): string {
  return (states === SUPER_STATES ? SUPER_NAMES : MARK_NAMES)[state];
}

/** Adds to the two-state rule's sentence what becomes of the cell's mark. `around` has the neighbors' states. */
function withMark(
  rule: HistoryRule,
  { state }: CellView,
  { sentence, aliveNext, around }: { sentence: string; aliveNext: boolean; around: readonly number[] },
): string {
  if (state === Mark.boundary) return 'A boundary: never changes, and kills the live cells that it touches.';
  const next = nextMark(state, aliveNext, setOf(...around));
  const cause = around.includes(Mark.boundary) && isLive(state) ? 'Alive beside a boundary: dies.' : sentence;
  return next === state ? cause : `${cause} It goes on to ${describedState(next, stateName(rule, next))}.`;
}
