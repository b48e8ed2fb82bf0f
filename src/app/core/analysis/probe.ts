import { isEmpty, type Pattern, populationOf } from '../pattern/pattern';
import { isListable, listCells, patternFrom } from './cells';
import { findGun } from './gun';
import type { Lab } from './lab';
import { asLongOscillator } from './long-period';
import { asPart, type Part, STEP_COST } from './part';
import { convoysOf, decompose, findShips, leaving } from './ships';
import { stayApart } from './track';
import type { Gun } from './verdict';

/** Periodic parts that never meet again. */
export interface Ash {
  readonly kind: 'ash';
  readonly parts: readonly Part[];
}

/** A pattern too large to take apart may still come back whole within so many generations. */
const WHOLE_STEPS = 4;

/**
 * What a pattern on the plane is at this moment, if it has settled or is a gun. `length` is the longest period that it
 * looks for in a small pattern; a larger one gets fewer steps for the same work.
 */
export function probe(lab: Lab, pattern: Pattern, length: number): Ash | Gun | null {
  if (isEmpty(pattern)) return ashOf([]);
  const work = length * STEP_COST;
  if (!isListable(pattern)) {
    const whole = asPart(lab, pattern, { work: work + WHOLE_STEPS * Number(populationOf(pattern)) }, length);
    return ashOf(whole && [whole]);
  }
  const { ships, rest } = findShips(lab, listCells(pattern));
  // A ship near home may belong to something larger: a glider loop, a gun, a flotilla. Both readings are tried.
  const isLeaving = leaving(rest, length / 64);
  const [far, near] = [ships.filter(isLeaving), ships.filter((ship) => !isLeaving(ship))];
  const core = [...rest, ...near.flatMap((ship) => ship.cells)];
  const parts = (near.length > 0 ? decompose(lab, ships, rest, work / 4) : null) ?? decompose(lab, far, core, work);
  if (parts) return ashOf(parts);
  const strays = convoysOf(lab, far);
  return strays && probeCore(lab, patternFrom(core), strays, length);
}

/** A core that does not soon repeat may be a gun, or have a long period. */
function probeCore(lab: Lab, core: Pattern, strays: Part[], length: number): Ash | Gun | null {
  const gun = findGun(lab, core, strays, length * STEP_COST, 4 * length);
  const oscillator = gun ? null : asLongOscillator(lab, core, length);
  return oscillator && stayApart(lab, [oscillator, ...strays]) ? ashOf([oscillator, ...strays]) : gun;
}

function ashOf(parts: readonly Part[] | null): Ash | null {
  return parts && { kind: 'ash', parts };
}
