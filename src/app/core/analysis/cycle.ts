import { cornered, type Pattern, populationOf } from '../pattern/pattern';
import { findGun } from './gun';
import { asPart, type Part } from './part';
import type { Sandbox } from './sandbox';

/** Enough for a period of some thousands in a small pattern, and a few hundred in one of 2,000 cells. */
const WORK = 2 ** 19;
const ESCAPE_GENERATIONS = 4096;

/**
 * How a pattern comes back when it is alone on the plane: as a still life, an oscillator or a spaceship does, or as a
 * gun does, with a spaceship more each time. Guns are known only under the rules that a census is taken of.
 */
export function cycleOf(sandbox: Sandbox, pattern: Pattern): Part | null {
  const part = asPart(sandbox, pattern, { work: WORK });
  if (part || !sandbox.takesPatternsApart || populationOf(pattern) > WORK) return part;
  const gun = findGun(sandbox, cornered(pattern), [], WORK, ESCAPE_GENERATIONS);
  return gun && { pattern, period: gun.period, dx: 0, dy: 0 };
}
