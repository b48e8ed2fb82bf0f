import type { Checkpoint, Universe } from '../engine/universe';
import { max, min } from '../geometry';
import { type Pattern, samePattern } from '../pattern/pattern';
import { boundReached, type SearchBounds } from './bounds';
import type { Run } from './growth';
import { cellsAt, isMoving, type Part } from './part';
import { probe } from './probe';
import { runUntil, type Sandbox } from './sandbox';
import { encounters } from './track';
import type { Gun, Unknown } from './verdict';

/** A pattern on the plane at the first generation of its settled state. */
export interface Settled {
  readonly kind: 'settled';
  readonly generation: bigint;
  readonly population: bigint;
  /** Its parts as they are at generation `seenAt`. */
  readonly parts: readonly Part[];
  readonly seenAt: bigint;
}

export interface Unfinished extends Unknown {
  readonly run: Run;
}

const FIRST_PROBE = 1024n;
/** The population is held to its bound after each leap, so none is long enough for an explosion to get far. */
const SHORT_LEAP = 256n;

/** Runs the pattern, and probes it at generation 0 and whenever its age has doubled. */
export function searchPlane(sandbox: Sandbox, pattern: Pattern, bounds: SearchBounds): Settled | Gun | Unfinished {
  const universe = sandbox.open(pattern);
  const checkpoints: Checkpoint[] = [];
  const populations: number[] = [];
  for (;;) {
    const age = universe.generation;
    checkpoints.push(sandbox.checkpoint(universe));
    const finding = probe(sandbox, universe.extract(), bounds.probeLength(age));
    if (finding) return Array.isArray(finding) ? dateSettling(sandbox, checkpoints, finding, age) : finding;
    const nextProbe =
      3n * age > bounds.generations ? bounds.generations : min(max(2n * age, FIRST_PROBE), bounds.generations);
    do {
      // Later leaps are longer, and their populations stand for the generations that they skip.
      while (populations.length * Number(SHORT_LEAP) <= universe.generation)
        populations.push(Number(universe.population()));
      const unknown = boundReached(universe, bounds);
      if (unknown) return { ...unknown, run: { universe, age: Number(universe.generation), populations } };
      sandbox.advance(universe, min(max(SHORT_LEAP, age / SHORT_LEAP), nextProbe - universe.generation));
      sandbox.fraction = Number(universe.generation) / Number(bounds.generations);
    } while (universe.generation < nextProbe);
  }
}

/**
 * Finds the first generation from which a run is nothing but the parts that it has at `seenAt`, going their ways.
 * `states` are earlier states of the run, in order from its start.
 */
export function dateSettling(sandbox: Sandbox, states: Checkpoint[], parts: readonly Part[], seenAt: bigint): Settled {
  const agrees = (universe: Universe): boolean =>
    samePattern(universe.extract(), cellsAt(sandbox, parts, universe.generation - seenAt));
  // A passing spaceship may cause a spark that dies without a trace, so the comparison is repeated at each close
  // encounter.
  const advanceToDisturbance = (universe: Universe): boolean => {
    for (const generation of encounterTimes(sandbox, parts, universe.generation, seenAt)) {
      sandbox.advance(universe, generation - universe.generation);
      if (!agrees(universe)) return true;
    }
    return false;
  };
  let run = sandbox.restore(states.findLast((state) => !agrees(sandbox.restore(state))) ?? states[0]);
  for (;;) {
    [run] = runUntil(sandbox, [run], seenAt, ([universe]) => agrees(universe));
    const generation = run.generation;
    const population = run.population();
    if (!advanceToDisturbance(run)) return { kind: 'settled', generation, population, parts, seenAt };
  }
}

/** The generations, in order, that follow a moment at which one object is in reach of another. */
function* encounterTimes(sandbox: Sandbox, parts: readonly Part[], from: bigint, seenAt: bigint): Generator<bigint> {
  if (from === seenAt || !parts.some(isMoving)) return;
  const intervals = [...encounters(sandbox, parts, [Number(from - seenAt), 0])].sort((a, b) => a[0] - b[0]);
  let time = -Infinity;
  for (const [start, end] of intervals) {
    for (time = Math.max(time, Math.ceil(start)); time <= end; time++) yield seenAt + BigInt(time + 1);
  }
}
