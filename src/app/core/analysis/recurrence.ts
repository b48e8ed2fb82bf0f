// The one search for "has this come back, perhaps moved?", for Identify, Census and Stop when settled.
import { type Checkpoint, type Universe, withUniverse } from '../engine/universe';
import type { Rect } from '../geometry';
import { type Pattern, samePattern, translated } from '../pattern/pattern';
import { baseOf } from '../rules/families';
import { hasLiveBackground } from '../rules/rule-on-surface';
import { runUntil, type Sandbox } from './sandbox';

/** Back after `period` generations, moved by `dx`, `dy`. */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export interface Recurrence extends Motion {
  /** The generation that came back. */
  readonly from: bigint;
  /** The latest state known to lie before the cycle, or at its start. The sandbox holds it until it is freed. */
  readonly beforeCycle: Checkpoint;
}

export interface RecurrenceSearch {
  /** Whether the cells may come back in another place. */
  readonly mayMove: boolean;
  /** How many generations to go before the next comparison. 0 ends the search. */
  nextStride(): bigint;
  /**
   * The first state is always watched for. This gives the numbers of the other watches that take the present state, so
   * many generations in.
   */
  renewedAt?(age: number): readonly number[];
}

/** An earlier state to compare with. */
interface Watch {
  readonly state: Checkpoint;
  /** The state that this watch held before. */
  readonly previous?: Checkpoint;
  /** Only in a search that allows moves. They rule most generations out without a look at the cells. */
  readonly measures?: { readonly population: bigint; readonly bounds: Rect | null };
  cells?: Pattern;
}

/** Advances the universe until it is as it was before, or the search ends. */
export function findRecurrence(sandbox: Sandbox, universe: Universe, search: RecurrenceSearch): Recurrence | null {
  const watchPresent = (previous?: Checkpoint): Watch => ({
    state: sandbox.checkpoint(universe),
    previous,
    measures: search.mayMove ? { population: universe.population(), bounds: universe.bounds() } : undefined,
  });
  const start = watchPresent();
  const watches = [start];
  let found: Recurrence | null = null;
  for (let stride = search.nextStride(); stride > 0n; stride = search.nextStride()) {
    sandbox.advance(universe, stride);
    found = recurrenceAmong(watches, universe);
    if (found) break;
    for (const number of search.renewedAt?.(Number(universe.generation - start.state.generation)) ?? []) {
      const old = watches.at(number + 1);
      if (old?.previous) sandbox.free(old.previous);
      watches[number + 1] = watchPresent(old?.state);
    }
  }
  const held = watches.flatMap(({ state, previous }) => (previous ? [state, previous] : state));
  sandbox.free(...held.filter((state) => state !== found?.beforeCycle));
  return found;
}

/** How a universe comes back to its present state, if it does before the search ends. It frees the universe. */
export function findMotion(sandbox: Sandbox, universe: Universe, search: RecurrenceSearch): Motion | null {
  const found = findRecurrence(sandbox, universe, search);
  sandbox.free(universe);
  if (!found) return null;
  sandbox.free(found.beforeCycle);
  return { period: found.period, dx: found.dx, dy: found.dy };
}

/** Runs to the first generation that comes back with this motion. Generation `limit` is known to. */
export function enterCycle(sandbox: Sandbox, from: Universe, { period, dx, dy }: Motion, limit: bigint): Universe {
  const [first] = runUntil(sandbox, [from, sandbox.ahead(from, BigInt(period))], limit, ([now, later]) => {
    if (dx !== 0 || dy !== 0) return samePattern(later.extract(), translated(now.extract(), BigInt(dx), BigInt(dy)));
    const state = sandbox.checkpoint(now);
    const isSame = later.matches(state);
    sandbox.free(state);
    return isSame;
  });
  return first;
}

function recurrenceAmong(watches: readonly Watch[], universe: Universe): Recurrence | null {
  for (let at = watches.length - 1; at >= 0; at--) {
    const { state, previous } = watches[at];
    const shift = shiftSince(watches[at], universe);
    if (!shift) continue;
    const period = universe.generation - state.generation;
    if (period % 2n === 1n && backgroundAlternates(universe) && universe.population() > 0n) continue;
    // A state that was watched for a whole period, and did not come back, lies before the cycle.
    const wasWatchedInVain = previous !== undefined && state.generation - previous.generation >= period;
    const beforeCycle = wasWatchedInVain ? previous : watches[0].state;
    return { ...shift, period: Number(period), from: state.generation, beforeCycle };
  }
  return null;
}

/** How far the cells have moved, if they are those of the watch. */
function shiftSince(watch: Watch, universe: Universe): Omit<Motion, 'period'> | null {
  if (!watch.measures) return universe.matches(watch.state) ? { dx: 0, dy: 0 } : null;
  if (universe.population() !== watch.measures.population) return null;
  const then = watch.measures.bounds;
  const now = universe.bounds();
  if (!then || !now) return { dx: 0, dy: 0 };
  if (then.width !== now.width || then.height !== now.height) return null;
  const dx = now.x - then.x;
  const dy = now.y - then.y;
  watch.cells ??= withUniverse(watch.state.open(), (earlier) => earlier.extract());
  return samePattern(universe.extract(), translated(watch.cells, dx, dy)) ? { dx: Number(dx), dy: Number(dy) } : null;
}

/** Then the same cells mean opposite things in odd and even generations. */
function backgroundAlternates({ rule, surface }: Universe): boolean {
  return hasLiveBackground(rule, surface) && baseOf(rule)?.table[511] === 0;
}
