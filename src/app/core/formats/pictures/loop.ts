import { identify } from '../../analysis/identify';
import type { Motion } from '../../analysis/recurrence';
import type { Engine } from '../../engine/engine';
import { evolved } from '../../engine/evolve';
import type { Rect } from '../../geometry';
import { cropped, populationOf, samePattern } from '../../pattern/pattern';
import type { World } from '../../world';

/** What repeats, or soon will. A gun and its gliders repeat only within a frame. */
export interface Loop extends Motion {
  readonly kind: 'whole' | 'gun' | 'soon';
}

/** A share of Identify's effort, which is enough for any period that a GIF can hold. */
const EFFORT = 0.05;
const MOST_CELLS = 50_000n;
/**
 * No gun has a shorter period. A pattern that settles into a shorter one is ash, and is better shown from its start
 * than as a loop.
 */
const SHORTEST_GUN_PERIOD = 14n;
const SOON_PERIODS = 12n;
const MOST_DOUBLINGS = 14;

export function loopOf(engine: Engine, world: World): Loop | null {
  if (populationOf(world.pattern) > MOST_CELLS) return null;
  const verdict = identify(engine, world, { effort: EFFORT });
  if ('dx' in verdict) return { ...verdict, kind: 'whole' };
  if (verdict.kind === 'gun') return { kind: 'gun', period: verdict.period, dx: 0, dy: 0 };
  const period = (verdict.kind === 'settles' && verdict.into?.spaceships === 0 && verdict.into.period) || 0n;
  const isSoon = period >= SHORTEST_GUN_PERIOD && verdict.generation - world.generation <= SOON_PERIODS * period;
  return isSoon ? { kind: 'soon', period: Number(period), dx: 0, dy: 0 } : null;
}

export function periodsLater(engine: Engine, world: World, { period }: Loop, periods: number): World {
  const count = BigInt(period) * BigInt(periods);
  return { ...world, generation: world.generation + count, pattern: evolved(engine, world, count) };
}

/** The world some whole periods on, when a gun's stream has filled the area, so that a period changes nothing in it. */
export function steadyIn(engine: Engine, world: World, loop: Loop, area: Rect): World {
  let now = world;
  for (let doublings = 0; doublings < MOST_DOUBLINGS; doublings++) {
    const next = periodsLater(engine, now, loop, 1);
    if (samePattern(cropped(now.pattern, area), cropped(next.pattern, area))) return now;
    now = periodsLater(engine, now, loop, 2 ** doublings);
  }
  return world;
}
