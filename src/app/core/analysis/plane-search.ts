import type { Checkpoint, Universe } from '../engine/universe';
import { max, min } from '../geometry';
import { type Pattern, samePattern } from '../pattern/pattern';
import { boundReached, type Bounds } from './bounds';
import { type Lab, runUntil } from './lab';
import { cellsAt, isMoving, type Part } from './part';
import { probe } from './probe';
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

const FIRST_PROBE = 1024n;
/** The population is held to its bound after each leap, so none is long enough for an explosion to get far. */
const SHORT_LEAP = 256n;

/** Runs the pattern, and probes it at generation 0 and whenever its age has doubled. */
export function searchPlane(lab: Lab, pattern: Pattern, bounds: Bounds): Settled | Gun | Unknown {
  const universe = lab.open(pattern);
  const marks: Checkpoint[] = [];
  for (;;) {
    const age = universe.generation;
    marks.push(lab.mark(universe));
    const finding = probe(lab, universe.extract(), bounds.probeLength(age));
    if (finding) return finding.kind === 'gun' ? finding : dateSettling(lab, marks, finding.parts, age);
    const nextProbe =
      3n * age > bounds.generations ? bounds.generations : min(max(2n * age, FIRST_PROBE), bounds.generations);
    do {
      const unknown = boundReached(universe, bounds);
      if (unknown) return unknown;
      lab.advance(universe, min(max(SHORT_LEAP, age / SHORT_LEAP), nextProbe - universe.generation));
      lab.fraction = Number(universe.generation) / Number(bounds.generations);
    } while (universe.generation < nextProbe);
  }
}

/**
 * Finds the first generation from which a run is nothing but the parts that it has at `seenAt`, going their ways.
 * The marks are earlier states of the run, in order from its start.
 */
export function dateSettling(lab: Lab, marks: Checkpoint[], parts: readonly Part[], seenAt: bigint): Settled {
  const agrees = (universe: Universe): boolean =>
    samePattern(universe.extract(), cellsAt(lab, parts, universe.generation - seenAt));
  let from: Universe | null = lab.restore(marks.findLast((mark) => !agrees(lab.restore(mark))) ?? marks[0]);
  for (;;) {
    const [first] = runUntil(lab, [from], seenAt, ([universe]) => agrees(universe));
    const { generation } = first;
    const population = first.population();
    from = firstDisturbance(first, encounterTimes(lab, parts, generation, seenAt), agrees, lab);
    if (!from) return { kind: 'settled', generation, population, parts, seenAt };
  }
}

/** The generations, in order, that follow a moment at which one object is in reach of another. */
function* encounterTimes(lab: Lab, parts: readonly Part[], from: bigint, seenAt: bigint): Generator<bigint> {
  if (from === seenAt || !parts.some(isMoving)) return;
  const intervals = [...encounters(lab, parts, [Number(from - seenAt), 0])].sort((a, b) => a[0] - b[0]);
  let time = -Infinity;
  for (const [start, end] of intervals) {
    for (time = Math.max(time, Math.ceil(start)); time <= end; time++) yield seenAt + BigInt(time + 1);
  }
}

/** A passing spaceship may strike a spark and leave all as it was, so agreement is checked through each encounter. */
function firstDisturbance(
  universe: Universe,
  generations: Iterable<bigint>,
  agrees: (universe: Universe) => boolean,
  lab: Lab,
): Universe | null {
  for (const generation of generations) {
    lab.advance(universe, generation - universe.generation);
    if (!agrees(universe)) return universe;
  }
  return null;
}
