import { isEmpty, type Pattern, populationOf } from '../pattern/pattern';
import { isListable, listCells, patternFrom } from './cells';
import { findGun } from './gun';
import { asLongOscillator } from './long-period';
import { asPart, type Part, STEP_COST } from './part';
import type { Sandbox } from './sandbox';
import { convoysOf, decompose, findShips, leaving } from './ships';
import { stayApart } from './track';
import type { Gun } from './verdict';

/** A pattern too large to take apart may still come back whole within so many generations. */
const WHOLE_STEPS = 4;

/**
 * What a pattern on the plane is now, if it is a gun or periodic parts that never meet again. `length` is the longest
 * period that it looks for in a small pattern; a larger one gets fewer steps for the same work.
 */
export function probe(sandbox: Sandbox, pattern: Pattern, length: number): Part[] | Gun | null {
  if (isEmpty(pattern)) return [];
  const work = length * STEP_COST;
  if (!isListable(pattern)) {
    const whole = asPart(sandbox, pattern, { work: work + WHOLE_STEPS * Number(populationOf(pattern)) }, length);
    return whole && [whole];
  }
  const { ships, rest } = findShips(sandbox, listCells(pattern));
  // A ship near the rest may be part of something larger, such as a glider loop or a gun. So the pattern is tried both
  // with and without it.
  const isLeaving = leaving(rest, length / 64);
  const far = ships.filter(isLeaving);
  const near = ships.filter((ship) => !isLeaving(ship));
  const core = [...rest, ...near.flatMap((ship) => ship.cells)];
  const parts =
    (near.length > 0 ? decompose(sandbox, ships, rest, work / 4) : null) ?? decompose(sandbox, far, core, work);
  if (parts) return parts;
  const escapees = convoysOf(sandbox, far);
  return escapees && probeCore(sandbox, patternFrom(core), escapees, length);
}

/** A core that does not soon repeat may be a gun, or have a long period. */
function probeCore(sandbox: Sandbox, core: Pattern, escapees: Part[], length: number): Part[] | Gun | null {
  const gun = findGun(sandbox, core, escapees, length * STEP_COST, 4 * length);
  const oscillator = gun ? null : asLongOscillator(sandbox, core, length);
  return oscillator && stayApart(sandbox, [oscillator, ...escapees]) ? [oscillator, ...escapees] : gun;
}
