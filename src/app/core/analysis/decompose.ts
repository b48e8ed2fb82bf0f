import { type Cell, patternFrom } from './cells';
import { cutAtGaps, REACH } from './clusters';
import { stayApart } from './encounters';
import type { Lab } from './lab';
import { asPart, type Budget, type Part, STEP_COST } from './part';
import { convoysOf, type Ship } from './ships';

/** Enough steps for common ash, however many cells it has. */
const ASH_STEPS = 8;
/** Cutting a piece out and setting it up costs about as much as so many steps of it. */
const SETUP_STEPS = 24;

/** The ships and the other cells as periodic parts that never meet again, or null if they are not shown to be that. */
export function decompose(lab: Lab, ships: readonly Ship[], rest: readonly Cell[], work: number): Part[] | null {
  const others = rest.length > 0 ? periodicParts(lab, rest, work + ASH_STEPS * rest.length) : [];
  const convoys = others && convoysOf(lab, ships);
  const parts = convoys && [...others, ...convoys];
  return parts && stayApart(lab, parts) ? parts : null;
}

function periodicParts(lab: Lab, cells: readonly Cell[], work: number): Part[] | null {
  const whole = asPart(lab, patternFrom(cells), { work });
  return whole ? [whole] : periodicPieces(lab, cells, { work });
}

/** Cuts the cells apart until each piece is periodic. No piece may spend more than an eighth of what is left. */
function periodicPieces(lab: Lab, cells: readonly Cell[], budget: Budget): Part[] | null {
  const pieces = budget.work > SETUP_STEPS * cells.length ? cutAtGaps(cells, REACH) : [];
  if (pieces.length < 2) return null;
  const found: Part[][] = [];
  for (const piece of pieces) {
    if (budget.work <= 0) return null;
    const share = { work: budget.work / 8 };
    budget.work -= share.work + SETUP_STEPS * (piece.length + STEP_COST);
    const part = asPart(lab, patternFrom(piece), share);
    budget.work += share.work;
    const parts = part ? [part] : periodicPieces(lab, piece, budget);
    if (!parts) return null;
    found.push(parts);
  }
  return found.flat();
}
