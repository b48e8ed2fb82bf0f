import type { Universe } from '../engine/universe';
import { populationOf } from '../pattern/pattern';
import { Refusal } from '../refusal';
import { isGrid } from '../rules/surface';
import type { World } from '../world';
import type { Unknown } from './verdict';

/** How far a search goes. These are counts, so that a verdict never depends on the machine. */
export interface Bounds {
  readonly generations: bigint;
  readonly population: bigint;
  /** The longest period that a probe on the plane looks for. */
  readonly period: bigint;
}

const GENERATIONS = 2 ** 16;
/** On the plane a pattern may grow by this many cells, beyond those it starts with or the next count if that is less. */
const GROWTH = 100_000;
const STARTING_CELLS = 1_000_000;
/** A small grid gets more generations, for the same count of cell updates. */
const GRID_UPDATES = 2 ** 37;
const SMALL_GRID_GENERATIONS = 2 ** 20;
const GRID_CELLS = 5_000_000;

export function boundsFor({ surface, pattern }: World, effort = 1): Bounds {
  if (!(effort > 0 && effort <= Number.MAX_SAFE_INTEGER)) throw new Refusal('The effort must be a positive number.');
  const scaled = (count: number): bigint => BigInt(Math.ceil(count * effort));
  if (isGrid(surface)) {
    const affordable = Math.min(GRID_UPDATES / (surface.columns * surface.rows), SMALL_GRID_GENERATIONS);
    const generations = scaled(Math.max(GENERATIONS, affordable));
    return { generations, population: scaled(GRID_CELLS), period: generations };
  }
  const start = Math.min(Number(populationOf(pattern)), STARTING_CELLS * effort);
  return {
    generations: scaled(GENERATIONS),
    population: scaled(GROWTH) + BigInt(Math.ceil(start)),
    period: scaled(GENERATIONS),
  };
}

/** The verdict that ends a search, once the universe has reached a bound. */
export function boundReached(universe: Universe, bounds: Bounds): Unknown | null {
  const { generation } = universe;
  const population = universe.population();
  const bound = population > bounds.population ? 'population' : generation >= bounds.generations && 'generations';
  return bound ? { kind: 'unknown', generation, population, bound, limit: Number(bounds[bound]) } : null;
}
