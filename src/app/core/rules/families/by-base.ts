import { explainCell, neighborsOf } from '../explain';
import { CENTER, MASKS, type TwoStateRule } from '../rule';

import type { CellExplanation, CellView } from './family';

/** Adds what a family's other states do. `aliveNext` is as drawn, and `around` has the neighbors' states. */
type Addition = (sentence: string, aliveNext: boolean, around: readonly number[]) => string;

/** Explains a cell by a two-state rule, for the families that are built on one. */
export function explainByBase(
  base: TwoStateRule,
  view: CellView,
  isLive: (state: number) => boolean,
  add: Addition = (sentence) => sentence,
): CellExplanation {
  const { surface, generation, cell, state, hasLiveBackground } = view;
  const neighbors = neighborsOf(MASKS[base.neighborhood], surface, cell);
  const around = neighbors.map((neighbor) => ({ bit: neighbor.bit, state: view.stateAt(neighbor.cell) }));
  // Where the background is alive, what is drawn is the dead cells.

  const isInverted = hasLiveBackground && (base.table[511] === 1 || generation % 2n === 1n);
  const live = [...around, { bit: CENTER, state }].filter((each) => isLive(each.state) !== isInverted);
  const neighborhood = live.reduce((bits, { bit }) => bits | bit, 0);

  const { neighbors: count, sentence, aliveNext } = explainCell(base, surface, cell, neighborhood);
  let explanation = add(
    sentence,
    aliveNext !== isInverted,
    around.map((each) => each.state),
  );
  if (hasLiveBackground) {
    const now = isInverted ? 'alive' : 'dead';
    const next = base.table[isInverted ? 511 : 0] === 1 ? 'alive' : 'dead';
    explanation += ` What is drawn differs from the background, which is ${now} now and ${next} next.`;
  }
  return { neighbors: neighbors.map((neighbor) => neighbor.cell), count, explanation };
}
