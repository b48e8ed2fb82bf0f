import type { Universe } from '../engine/universe';
import { floorDiv, type Rect } from '../geometry';
import { boundsOf, type Pattern, populationOf, samePattern, translated } from '../pattern/pattern';
import { unionOf } from './cells';
import type { Sandbox } from './sandbox';

/** Back after `period` generations, moved by `dx`, `dy`. */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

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

/** The pattern alone on the plane at generations 1, 2, 3..., until it dies or the budget is spent. */
export function* steps(sandbox: Sandbox, pattern: Pattern, budget: Budget = { work: Infinity }): Generator<Universe> {
  const universe = sandbox.open(pattern);
  try {
    while (budget.work > 0) {
      sandbox.advance(universe, 1n);
      const population = Number(universe.population());
      if (population === 0) return;
      budget.work -= Math.min(population, Number.MAX_SAFE_INTEGER) + STEP_COST;
      yield universe;
    }
  } finally {
    sandbox.free(universe);
  }
}

/** Every phase of a part, starting with its own. */
export function* phasesOf(sandbox: Sandbox, { pattern, period }: Part): Generator<Pattern> {
  yield pattern;
  if (period === 1) return;
  for (const universe of steps(sandbox, pattern)) {
    yield universe.extract();
    if (Number(universe.generation) === period - 1) return;
  }
}

/** The pattern as a part, if its very cells come back within the budget and the given generations. */
export function asPart(sandbox: Sandbox, pattern: Pattern, budget: Budget, generations = Infinity): Part | null {
  const [population, start] = [populationOf(pattern), boundsOf(pattern) as Rect];
  for (const universe of steps(sandbox, pattern, budget)) {
    const bounds = universe.population() === population ? universe.bounds() : null;
    if (bounds?.width === start.width && bounds.height === start.height) {
      const [dx, dy] = [bounds.x - start.x, bounds.y - start.y];
      if (samePattern(universe.extract(), translated(pattern, dx, dy))) {
        return { pattern, period: Number(universe.generation), dx: Number(dx), dy: Number(dy) };
      }
    }
    if (universe.generation >= generations) break;
  }
  return null;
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
