import { renewedAfter, STRETCH } from '../engine/cycle-schedule';
import type { Checkpoint, Universe } from '../engine/universe';
import { min } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import type { Grid } from '../rules/surface';
import { boundReached, type SearchBounds } from './bounds';
import { runUntil, type Sandbox } from './sandbox';
import type { Unknown } from './verdict';

/** A grid at the first generation of the cycle that it never leaves. */
export interface Cycle {
  readonly kind: 'cycle';
  readonly universe: Universe;
  readonly period: number;
}

/** A state to watch for, and the one that was watched for before it. */
interface Watch {
  readonly state: Checkpoint;
  readonly earlier?: Checkpoint;
}

/** Steps the grid until it repeats its first state, or one of those that `renewedAfter` picks. */
export function searchGrid(sandbox: Sandbox, pattern: Pattern, grid: Grid, bounds: SearchBounds): Cycle | Unknown {
  const universe = sandbox.open(pattern, grid);
  const start = sandbox.checkpoint(universe);
  const watches: Watch[] = [{ state: start }];
  const renew = (slot: number): void => {
    const old = watches.at(slot);
    if (old?.earlier) sandbox.free(old.earlier);
    watches[slot] = { state: sandbox.checkpoint(universe), earlier: old?.state };
  };
  for (let stretches = 1; ; stretches++) {
    // Past the bound on population, it gets only as far as to show a still life or a blinker.
    const end = universe.generation + (boundReached(universe, bounds) ? 2n : BigInt(STRETCH));
    while (universe.generation < min(end, bounds.generations)) {
      sandbox.advance(universe, 1n);
      const watch = watches.find(({ state }) => universe.matches(state));
      if (watch) return cycleBehind(sandbox, watch, start, universe.generation - watch.state.generation);
    }
    const unknown = boundReached(universe, bounds);
    if (unknown) return unknown;
    sandbox.fraction = Number(universe.generation) / Number(bounds.generations);
    for (const slot of renewedAfter(stretches)) renew(slot + 1);
  }
}

/** The least period of the pattern on the grid, if it comes back within so many generations. */
export function periodOnGrid(sandbox: Sandbox, pattern: Pattern, grid: Grid, generations: number): number | null {
  const universe = sandbox.open(pattern, grid);
  const start = sandbox.checkpoint(universe);
  let period: number | null = null;
  for (let generation = 1; period === null && generation <= generations; generation++) {
    sandbox.advance(universe, 1n);
    if (universe.matches(start)) period = generation;
  }
  sandbox.free(universe, start);
  return period;
}

/** Runs to the first generation that comes back after `period`. Generation `limit` is known to. */
export function enterCycle(sandbox: Sandbox, from: Universe, period: bigint, limit: bigint): Universe {
  const [first] = runUntil(sandbox, [from, sandbox.ahead(from, period)], limit, ([now, later]) => {
    const state = sandbox.checkpoint(now);
    const same = later.matches(state);
    sandbox.free(state);
    return same;
  });
  return first;
}

function cycleBehind(sandbox: Sandbox, { state, earlier }: Watch, start: Checkpoint, period: bigint): Cycle {
  // A state that was watched for a whole period in vain lies before the cycle.
  const before = earlier && state.generation - earlier.generation >= period ? earlier : start;
  const universe = enterCycle(sandbox, sandbox.restore(before), period, state.generation);
  return { kind: 'cycle', universe, period: Number(period) };
}
