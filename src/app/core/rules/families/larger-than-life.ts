import type { Point } from '../../geometry';
import { counted, grouped } from '../../numbers';
import { fate } from '../explain';
import { halfWidthsOf } from '../range-rule';
import type { RangeRule } from '../rule';
import type { CellExplanation, CellView, Family } from './family';
import { DYING_STATES, withDying } from './generations';

/** A wider neighborhood has too many cells to point out. */
const WIDEST_SHOWN = 20;

export const LARGER_THAN_LIFE: Family<RangeRule> = {
  ...DYING_STATES,
  baseOf: () => null,
  bornFromNothing: ({ birth }) => birth.at(0)?.[0] === 0,
  runsOnLiveBackground: () => false,
  explain,
};

function explain(rule: RangeRule, view: CellView): CellExplanation {
  const halfWidths = halfWidthsOf(rule);
  const neighbors: Point[] = [];
  let count = 0;
  for (const { dx, dy, state, place } of view.cellsWithin(rule.range)) {
    if (Math.abs(dx) > halfWidths[dy + rule.range] || (dx === 0 && dy === 0)) continue;
    count += Number(state === 1);
    if (rule.range <= WIDEST_SHOWN) neighbors.push(place());
  }

  const isAlive = view.state === 1;
  const countsItself = isAlive && rule.countsItself;
  const total = count + Number(countsItself);
  const spans = isAlive ? rule.survival : rule.birth;
  const aliveNext = spans.some(([least, most]) => total >= least && total <= most);

  const withItself = countsItself ? `, ${grouped(total)} with itself` : '';
  const subject = `${isAlive ? 'Alive' : 'Dead'} with ${counted(count, 'neighbor')}${withItself}`;
  const counts = spans.map(([least, most]) => (least === most ? least : `${least} to ${most}`)).join(', ') || 'none';
  const reason = `${aliveNext ? 'one' : 'not one'} of the ${isAlive ? 'survival' : 'birth'} counts (${counts})`;
  const sentence = `${subject}, ${reason}: ${fate(isAlive, aliveNext)}.`;
  return { neighbors, count, explanation: withDying(rule, view.state, aliveNext, sentence) };
}
