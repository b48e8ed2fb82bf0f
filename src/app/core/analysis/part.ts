import type { Universe } from '../engine/universe';
import { floorDiv } from '../geometry';
import { type Pattern, translated } from '../pattern/pattern';
import type { Surface } from '../rules/surface';
import { unionOf } from './cells';
import { findMotion, type Motion } from './recurrence';
import type { Sandbox } from './sandbox';

/** Cells that are periodic when alone on the plane, with their least period. */
export interface Part extends Motion {
  readonly pattern: Pattern;
}

/** Single steps still allowed, counted in cells: a step costs the population, and `STEP_COST` more. */
export interface Budget {
  work: number;
}

export const STEP_COST = 256;

export function isMoving({ dx, dy }: Motion): boolean {
  return dx !== 0 || dy !== 0;
}

/** Equal for motions of one speed and direction. */
export function velocityKey({ period, dx, dy }: Motion): string {
  return `${dx / period},${dy / period}`;
}

/** The pattern alone on the plane at generations 1, 2, 3... up to `count`, until it dies or the budget is spent. */
export function* stepsWithin(sandbox: Sandbox, pattern: Pattern, budget: Budget, count: number): Generator<Universe> {
  for (const universe of sandbox.steps(pattern, budget.work > 0 ? count : 0)) {
    const population = Number(universe.population());
    if (population === 0) return;
    budget.work -= stepCost(population);
    yield universe;
    if (budget.work <= 0) return;
  }
}

/** Every phase of a periodic pattern, starting with its own. */
export function* phasesOf(
  sandbox: Sandbox,
  pattern: Pattern,
  period: number,
  surface?: Surface,
  from?: bigint,
): Generator<Pattern> {
  yield pattern;
  for (const universe of sandbox.steps(pattern, period - 1, surface, from)) yield universe.extract();
}

/** The pattern as a part, if its very cells come back within the budget and the given generations. */
export function asPart(sandbox: Sandbox, pattern: Pattern, budget: Budget, generations = Infinity): Part | null {
  if (budget.work <= 0) return null;
  const universe = sandbox.open(pattern);
  const nextStride = (): bigint => {
    const population = Number(universe.population());
    const canGoOn = population > 0 && budget.work > 0 && universe.generation < generations;
    if (canGoOn) budget.work -= stepCost(population);
    return canGoOn ? 1n : 0n;
  };
  const motion = findMotion(sandbox, universe, { mayMove: true, nextStride });
  return motion && { ...motion, pattern };
}

function stepCost(population: number): number {
  return Math.min(population, Number.MAX_SAFE_INTEGER) + STEP_COST;
}

/** The part at any time, earlier or later, had nothing ever disturbed it. */
export function partAt(sandbox: Sandbox, part: Part, time: bigint): Part {
  const laps = floorDiv(time, BigInt(part.period));
  const phase = sandbox.evolved(part.pattern, time - laps * BigInt(part.period));
  return { ...part, pattern: translated(phase, laps * BigInt(part.dx), laps * BigInt(part.dy)) };
}

/** The cells of all the parts at that time. */
export function cellsAt(sandbox: Sandbox, parts: readonly Part[], time: bigint): Pattern {
  return unionOf(parts.map((part) => partAt(sandbox, part, time).pattern));
}
