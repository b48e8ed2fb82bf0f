import type { Universe } from '../engine/universe';
import { encloses, type Rect } from '../geometry';
import { boundsOf, type Pattern, populationOf, samePattern } from '../pattern/pattern';
import { type Part, STEP_COST } from './part';
import { findMotion } from './recurrence';
import type { Sandbox } from './sandbox';

const STRIDE = 256n;
/** The leaps cost about as much as so many single steps. */
const COST_IN_STEPS = 2048;
/** How far an oscillator may reach beyond its box, besides a quarter of its size. */
const SWELL = 32n;

/**
 * The pattern as an oscillator with a period of up to `length`, too long to step through. It keeps one stride of
 * consecutive generations and then leaps a stride at a time: a leap lands on one of them within a period.
 */
export function asLongOscillator(sandbox: Sandbox, pattern: Pattern, length: number): Part | null {
  if (COST_IN_STEPS * Number(populationOf(pattern)) > length * STEP_COST) return null;
  const home = surroundingsOf(boundsOf(pattern) as Rect);
  const universe = sandbox.open(pattern);
  const motion = findMotion(sandbox, universe, {
    mayMove: false,
    nextStride() {
      if (universe.generation > length || !isWithin(universe, home)) return 0n;
      return universe.generation < STRIDE ? 1n : STRIDE;
    },
    renewedAt: (age) => (age <= STRIDE ? [age - 1] : []),
  });
  // It may have come into the cycle only after the start.
  return motion && samePattern(sandbox.evolved(pattern, BigInt(motion.period)), pattern)
    ? { ...motion, pattern }
    : null;
}

function surroundingsOf({ x, y, width, height }: Rect): Rect {
  const margin = SWELL + (width + height) / 8n;
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}

function isWithin(universe: Universe, home: Rect): boolean {
  const bounds = universe.bounds();
  return bounds !== null && encloses(home, bounds);
}
