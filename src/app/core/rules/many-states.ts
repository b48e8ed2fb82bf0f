// The rules that add states to a two-state rule.
import { checkStates, CONWAY, type GenerationsRule, type HistoryRule, sameRule, type TwoStateRule } from './rule';

/** The states of a History rule. The odd ones live. */
export const Mark = { off: 0, on: 1, wasOn: 2, markedOn: 3, markedOff: 4, startOn: 5, boundary: 6 } as const;

/** With two states, that is the rule itself. */
export function generationsOver(base: TwoStateRule, states: number): GenerationsRule | TwoStateRule {
  const [, birth, survival, suffix] = /^B(.*)\/S(.*?)([HV]?)$/.exec(base.notation) ?? [];
  const notation = suffix === undefined ? `${base.notation}/${states}` : `${survival}/${birth}/${states}${suffix}`;
  checkStates(states, notation);
  if (states === 2) return base;
  const { neighborhood, key } = base;
  return { kind: 'generations', notation, key: `${key}/${states}`, states, neighborhood, range: 1, base };
}

export function historyOver(base: TwoStateRule): HistoryRule {
  const notation = `${sameRule(base, CONWAY) ? 'Life' : base.notation}History`;
  const { neighborhood, key } = base;
  return { kind: 'history', notation, key: `${key}/history`, states: Mark.boundary + 1, neighborhood, range: 1, base };
}

/** What becomes of a cell's mark, given whether the two-state rule has it alive next. */
export function nextMark(mark: number, aliveNext: boolean, touchesBoundary: boolean): number {
  if (mark === Mark.boundary) return mark;
  if (mark % 2 === 0) return !aliveNext ? mark : mark === Mark.markedOff ? Mark.markedOn : Mark.on;
  if (aliveNext && !touchesBoundary) return mark;
  return mark === Mark.on ? Mark.wasOn : Mark.markedOff;
}
