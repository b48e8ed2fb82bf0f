import type { Point, Rect } from '../geometry';
import {
  boundsOf,
  cropped,
  isEmpty,
  merged,
  type Pattern,
  populationOf,
  samePattern,
  without,
} from '../pattern/pattern';
import { isListable, listCells } from './cells';
import { Catalog } from './objects';
import { cellsAt, isMoving, type Part, stepsWithin } from './part';
import type { Sandbox } from './sandbox';
import { decompose, findShips } from './ships';
import { movedTrack, pathsCross, sameVelocity, stayApart, type Track, trackOf } from './track';
import type { Gun } from './verdict';

/** A possible gun: after `period` generations its core is back, with some new cells, the shots, beside it. */
interface Candidate {
  readonly core: Pattern;
  readonly period: number;
  readonly shots: readonly Part[];
  /** The spaceships that had left already. */
  readonly escapees: readonly Part[];
}

/** The search stops after so many returns, since a growing wick also returns again and again without being a gun. */
const MAX_RETURNS = 4;
const MIN_LAPS = 8;

/**
 * Whether the core is a gun, and its shots and any other escaping ships are clear of everything within `horizon`
 * generations.
 */
export function findGun(sandbox: Sandbox, core: Pattern, escapees: Part[], work: number, horizon: number): Gun | null {
  for (const { period, extra } of returnsOf(sandbox, core, work)) {
    if (!isListable(extra)) return null;
    const { ships, rest } = findShips(sandbox, listCells(extra));
    const shots = decompose(sandbox, ships, rest, work / MAX_RETURNS);
    if (!shots?.every(isMoving)) continue;
    const candidate = { core, period, shots, escapees };
    const time = stayApart(sandbox, escapees)
      ? timeToEscape(sandbox, candidate, Math.max(horizon, MIN_LAPS * period))
      : null;
    if (time === null) return null;
    const catalog = new Catalog(sandbox);
    const fires = new Set(shots.flatMap((shot) => catalog.objectsOf(shot).map(({ apgcode }) => apgcode)));
    return { kind: 'gun', period: leastPeriod(sandbox, candidate, time), fires: [...fires].sort() };
  }
  return null;
}

/** The first generations at which every cell of the core is alive again, with others besides. */
function* returnsOf(sandbox: Sandbox, core: Pattern, work: number): Generator<{ period: number; extra: Pattern }> {
  const population = populationOf(core);
  // A cell that was missing once is likely to be again, and is far cheaper to look at than the whole.
  const onceMissing: Point[] = [];
  let returns = 0;
  for (const universe of stepsWithin(sandbox, core, { work }, Infinity)) {
    if (universe.population() <= population || onceMissing.some(({ x, y }) => !universe.isAlive(x, y))) continue;
    const now = universe.extract();
    const missing = without(core, now);
    if (!isEmpty(missing)) {
      onceMissing.unshift(firstCellOf(missing));
      continue;
    }
    yield { period: Number(universe.generation), extra: without(now, core) };
    if (++returns === MAX_RETURNS) return;
  }
}

function firstCellOf(pattern: Pattern): Point {
  const topRow = { ...(boundsOf(pattern) as Rect), height: 1n };
  return boundsOf(cropped(pattern, topRow)) as Rect;
}

/**
 * Runs the gun until the first shots and the escapees are past the core and past every other stream, checking that they
 * come through unchanged. Each later shot then does as the first did. Null if anything is disturbed, or never gets by.
 */
function timeToEscape(sandbox: Sandbox, { core, period, shots, escapees }: Candidate, horizon: number): bigint | null {
  const streams = shots.map((shot) => trackOf(sandbox, shot));
  const ships = [...streams, ...escapees.map((escapee) => trackOf(sandbox, escapee))];
  const obstacles = [trackOf(sandbox, { pattern: core, period, dx: 0, dy: 0 }), ...streams];
  const whole = merged(core, cellsAt(sandbox, escapees, 0n));
  for (let time = BigInt(period); time <= horizon; time *= 2n) {
    const gun = sandbox.evolved(core, time);
    if (!samePattern(sandbox.evolved(gun, BigInt(period)), merged(gun, cellsAt(sandbox, shots, time)))) return null;
    if (!samePattern(sandbox.evolved(whole, time), merged(gun, cellsAt(sandbox, escapees, time)))) return null;
    if (ships.every((ship) => isPast(ship, Number(time), obstacles))) return time;
  }
  return null;
}

function isPast(ship: Track, time: number, obstacles: readonly Track[]): boolean {
  const later = movedTrack(ship, ship.vx * time, ship.vy * time);
  return obstacles.every((obstacle) => sameVelocity(later, obstacle) || !pathsCross(later, obstacle));
}

/**
 * A stream with a gap in it repeats only at a multiple of the gun's period, so the divisors are tried on a stream
 * without gaps.
 */
function leastPeriod(sandbox: Sandbox, { core, period }: Candidate, time: bigint): number {
  const window = boundsOf(core) as Rect;
  const gun = sandbox.evolved(core, time);
  const view = cropped(gun, window);
  for (let divisor = 1; divisor < period; divisor++) {
    if (period % divisor !== 0) continue;
    if (samePattern(cropped(sandbox.evolved(gun, BigInt(divisor)), window), view)) return divisor;
  }
  return period;
}
