import { renewedAfter, STRETCH } from '../engine/cycle-schedule';
import type { Universe } from '../engine/universe';
import { min } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import type { Grid } from '../rules/surface';
import { boundReached, type SearchBounds } from './bounds';
import { enterCycle, findMotion, findRecurrence } from './recurrence';
import type { Sandbox } from './sandbox';
import type { Unknown } from './verdict';

/** A grid at the first generation of the cycle that it never leaves. */
export interface Cycle {
  readonly kind: 'cycle';
  readonly universe: Universe;
  readonly period: number;
}

/** Steps the grid until it repeats its first state, or one of those that `renewedAfter` picks. */
export function searchGrid(sandbox: Sandbox, pattern: Pattern, grid: Grid, bounds: SearchBounds): Cycle | Unknown {
  const universe = sandbox.open(pattern, grid);
  let stretchEnd = 0n;
  const found = findRecurrence(sandbox, universe, {
    mayMove: false,
    nextStride() {
      if (universe.generation < min(stretchEnd, bounds.generations)) return 1n;
      const isPastBound = Boolean(boundReached(universe, bounds));
      if (isPastBound && stretchEnd > 0n) return 0n;
      // A start that is past the bound on population gets only as far as to show a still life or a blinker.
      stretchEnd = universe.generation + (isPastBound ? 2n : BigInt(STRETCH));
      sandbox.fraction = Number(universe.generation) / Number(bounds.generations);
      return 1n;
    },
    renewedAt: (age) => (age % STRETCH === 0 ? renewedAfter(age / STRETCH) : []),
  });
  if (!found) return boundReached(universe, bounds)!;
  const first = enterCycle(sandbox, sandbox.restore(found.beforeCycle), found, found.from);
  return { kind: 'cycle', universe: first, period: found.period };
}

/** The least period of the pattern on the grid, if it comes back within so many generations. */
export function periodOnGrid(sandbox: Sandbox, pattern: Pattern, grid: Grid, generations: number): number | null {
  const universe = sandbox.open(pattern, grid);
  const nextStride = (): bigint => (universe.generation < generations ? 1n : 0n);
  return findMotion(sandbox, universe, { mayMove: false, nextStride })?.period ?? null;
}
