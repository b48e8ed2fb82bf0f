import type { Universe } from '../engine/universe';
import { populationOf } from '../pattern/pattern';
import { Refusal } from '../refusal';
import { type Grid, isGrid } from '../rules/surface';
import type { World } from '../world';
import type { Unknown } from './verdict';

/** How far a search goes. These are counts, so that a verdict never depends on the machine. */
export interface SearchBounds {
  readonly generations: bigint;
  readonly population: bigint;
  /** The longest period that a probe on the plane looks for, in a pattern of that age. */
  probeLength(age: bigint): number;
}

const GENERATIONS = 2 ** 16;
/** A pattern that starts on the plane with more than so many cells gets fewer generations. */
const LARGE = 10_000;
const GENERATIONS_IF_LARGE = 40_960;
const SHORTEST_PROBE = 2 ** 10;
/** On the plane a pattern may grow by this many cells. */
const GROWTH = 40_000;
/** Starting cells beyond this many count as growth. */
const STARTING_CELLS = 1_000_000;
/** A small grid gets more generations, for the same count of cell updates. */
const GRID_UPDATES = 2 ** 36;
const SMALL_GRID_GENERATIONS = 2 ** 20;
const GRID_CELLS = 5_000_000;

export function boundsFor({ surface, pattern }: World, effort = 1): SearchBounds {
  if (!(effort > 0 && effort <= Number.MAX_SAFE_INTEGER)) throw new Refusal('The effort must be a positive number.');
  const scaled = (count: number): number => Math.ceil(count * effort);
  const start = Number(populationOf(pattern));
  const [generations, population] = isGrid(surface)
    ? [scaled(generationsOn(surface)), scaled(GRID_CELLS)]
    : [
        scaled(start > LARGE ? GENERATIONS_IF_LARGE : GENERATIONS),
        scaled(GROWTH) + Math.min(start, scaled(STARTING_CELLS)),
      ];
  return {
    generations: BigInt(generations),
    population: BigInt(population),
    probeLength: (age) => Math.min(Math.max(Number(age), SHORTEST_PROBE) * Math.max(effort, 1), generations),
  };
}

/** The verdict that ends a search, once the universe has reached a bound. */
export function boundReached(universe: Universe, bounds: SearchBounds): Unknown | null {
  const { generation } = universe;
  const population = universe.population();
  const bound = population > bounds.population ? 'population' : generation >= bounds.generations && 'generations';
  return bound ? { kind: 'unknown', generation, population, bound, limit: Number(bounds[bound]) } : null;
}

function generationsOn({ columns, rows }: Grid): number {
  return Math.max(GENERATIONS, Math.min(GRID_UPDATES / (columns * rows), SMALL_GRID_GENERATIONS));
}
