// Steady growth, as of a puffer or a rake. It is seen in the population alone.
import type { Universe } from '../engine/universe';
import type { Pattern } from '../pattern/pattern';
import type { Sandbox } from './sandbox';
import type { Growth } from './verdict';

/** So many generations are counted one by one, and twice as many each time that they show no period. */
const WATCHED = { first: 512, most: 8192 };
/** In cells times generations. */
const MOST_WORK = 500_000_000;
const LEAST_REPEATS = 3;
/** A period must also hold for leaps of so many periods, which catches what happens too seldom to have been watched. */
const CHECKED_LEAPS = [1, 2, 3, 5, 7, 11, 13];
const CHECKED_GENERATIONS = 4096;
/** Growth with the square of time would rise by two fifths more in the last quarter than in the one before. */
const EVEN_WITHIN = 0.25;

/** Whether the populations at half, three quarters and all of an age lie near a rising line. */
export function risesEvenly(atHalf: number, atThreeQuarters: number, atEnd: number): boolean {
  const earlier = atThreeQuarters - atHalf;
  return earlier > 0 && Math.abs(atEnd - atThreeQuarters - earlier) <= EVEN_WITHIN * earlier;
}

/** How a pattern on the plane is growing once it is so old, if that is by the same number in every period. */
export function growthOf(sandbox: Sandbox, pattern: Pattern, age: bigint): Growth | undefined {
  const universe = sandbox.open(pattern);
  try {
    const [atHalf, atThreeQuarters, atEnd] = [age / 2n, (3n * age) / 4n, age].map((generation) =>
      populationAfter(sandbox, universe, generation - universe.generation),
    );
    return risesEvenly(atHalf, atThreeQuarters, atEnd) ? watchedGrowth(sandbox, universe) : undefined;
  } finally {
    sandbox.free(universe);
  }
}

function watchedGrowth(sandbox: Sandbox, universe: Universe): Growth | undefined {
  const populations = [Number(universe.population())];
  for (let count = WATCHED.first; count <= WATCHED.most && count * populations[0] <= MOST_WORK; count *= 2) {
    while (populations.length <= count) populations.push(populationAfter(sandbox, universe, 1n));
    const period = leastPeriodOf(populations.slice(1).map((population, time) => population - populations[time]));
    const cells = populations[period] - populations[0];
    const isSeen = LEAST_REPEATS * period <= count && cells > 0;
    if (isSeen && holdsLater(sandbox, universe, { period, cells })) return { period, cells };
  }
  return undefined;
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
