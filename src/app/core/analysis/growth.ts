// Steady growth, as of a puffer or a rake. It is seen in the population alone.
import type { Universe } from '../engine/universe';
import { range } from '../rules/rule';
import type { Sandbox } from './sandbox';
import type { Growth, Unknown } from './verdict';

/** So many generations are counted one by one, and twice as many each time that they show no period. */
const WATCHED = { first: 512, most: 8192 };
/** A copy of the pattern is watched for `length` generations in every `apart`, to see whether it repeats. */
const SAMPLES = { apart: 192, length: 8 };
/** In cells times generations. */
const MOST_WORK = 2 ** 28;
/** A period counts once it has been seen three times, or once and for so many generations more. */
const LONGEST_OVERLAP = 400;
/** A period must also hold for leaps of so many periods, which catches what happens too seldom to have been watched. */
const CHECKED_LEAPS = [1, 2, 5];
const CHECKED_GENERATIONS = 4096;
/** Growth with the square of time would rise by two fifths more in the last quarter than in the one before. */
const EVEN_WITHIN = 0.25;
/** A population that gets this far above its mean pace so far is exploding, and too costly to watch. */
const MOST_ABOVE_LINE = 1.5;

/** Whether the second half of some populations, taken at equal intervals, lies near a rising line. */
export function risesEvenly(populations: readonly number[]): boolean {
  const quarter = populations.length >> 2;
  const [atHalf, atThreeQuarters, atEnd] = [2, 1, 0].map((quarters) => populations.at(-1 - quarters * quarter)!);
  const earlier = atThreeQuarters - atHalf;
  return earlier > 0 && Math.abs(atEnd - atThreeQuarters - earlier) <= EVEN_WITHIN * earlier;
}

/**
 * The verdict on a search that has reached a bound on the plane, with the universe's growth if that is steady.
 * The search's own populations rule most patterns out at no cost.
 */
export function withGrowth(unknown: Unknown, sandbox: Sandbox, run: Run, effort = 1): Unknown {
  const growth = risesEvenly(run.populations) && growthOf(sandbox, run.universe, run.age, effort);
  return growth ? { ...unknown, growth } : unknown;
}

/** A universe at the end of a search, and its populations at equal intervals on the way. */
export interface Run {
  readonly universe: Universe;
  /** How many generations it has run. */
  readonly age: number;
  readonly populations: readonly number[];
}

/** Runs a universe on, to see whether its population rises by the same number in every period. It has run `age` so far. */
export function growthOf(sandbox: Sandbox, universe: Universe, age: number, effort = 1): Growth | undefined {
  const first = Number(universe.population());
  const most = effort * Math.min(WATCHED.most, MOST_WORK / first);
  if (!mayRepeat(sandbox, universe, age, most)) return undefined;
  const populations = [first];
  for (let count = WATCHED.first; count <= most; count *= 2) {
    while (populations.length <= count) populations.push(populationAfter(sandbox, universe, 1n));
    const period = leastPeriodOf(changesIn(populations));
    const cells = populations[period] - populations[0];
    const isSeen = count - period >= Math.min(2 * period, LONGEST_OVERLAP) && cells > 0;
    if (isSeen && holdsLater(sandbox, universe, { period, cells })) return { period, cells };
  }
  return undefined;
}

/**
 * A single step costs nearly as much as a leap, so this rules chaos out with few of them. If the changes in population
 * have a period of up to `most`, then a sample of them after some leap is one of those before the first.
 */
function mayRepeat(sandbox: Sandbox, universe: Universe, age: number, most: number): boolean {
  const meanRise = Number(universe.population()) / age;
  const copy = sandbox.ahead(universe, 0n);
  const watch = (count: number): number[] =>
    changesIn([Number(copy.population()), ...Array.from({ length: count }, () => populationAfter(sandbox, copy, 1n))]);
  try {
    const opening = watch(SAMPLES.apart + SAMPLES.length);
    const known = new Set(range(0, SAMPLES.apart).map((at) => opening.slice(at, at + SAMPLES.length).join()));
    for (let time = SAMPLES.apart; time < most + SAMPLES.apart; time += SAMPLES.apart) {
      if (copy.population() > MOST_ABOVE_LINE * meanRise * (age + time)) return false;
      sandbox.advance(copy, BigInt(SAMPLES.apart - SAMPLES.length));
      if (known.has(watch(SAMPLES.length).join())) return true;
    }
    return false;
  } finally {
    sandbox.free(copy);
  }
}

function changesIn(populations: readonly number[]): number[] {
  return populations.slice(1).map((population, time) => population - populations[time]);
}

function holdsLater(sandbox: Sandbox, universe: Universe, { period, cells }: Growth): boolean {
  const later = sandbox.ahead(universe, 0n);
  const unit = Math.ceil(CHECKED_GENERATIONS / CHECKED_LEAPS.reduce((sum, leap) => sum + leap * period, 0));
  const holds = CHECKED_LEAPS.every((leap) => {
    const expected = Number(later.population()) + unit * leap * cells;
    return populationAfter(sandbox, later, BigInt(unit * leap * period)) === expected;
  });
  sandbox.free(later);
  return holds;
}

function populationAfter(sandbox: Sandbox, universe: Universe, count: bigint): number {
  sandbox.advance(universe, count);
  return Number(universe.population());
}

/** The least shift that takes a sequence onto itself. */
function leastPeriodOf(values: readonly number[]): number {
  let period = 1;
  while (!values.every((value, at) => at < period || value === values[at - period])) period++;
  return period;
}
