// Patterns are taken apart only under two-state rules of the 3×3 neighborhood. Under others, they are followed whole.
import type { Engine } from '../engine/engine';
import { worldOf, type Universe } from '../engine/universe';
import { liveCells } from '../marked';
import { populationOf } from '../pattern/pattern';
import { bornFromNothing, hasMarks } from '../rules/families';
import { isGrid } from '../rules/surface';
import type { World } from '../world';
import { apgcodeOf } from './apgcode';
import { boundReached, boundsFor } from './bounds';
import { withGrowth } from './growth';
import { isMoving, phasesOf } from './part';
import { enterCycle, findRecurrence, type Recurrence } from './recurrence';
import { type AnalysisOptions, inSandbox, type Sandbox } from './sandbox';
import { periodic, type Settling, settlingAt, type Unknown, type Verdict } from './verdict';

/** A search goes as many generations as this many cell updates allow, within these limits. */
const SEARCH = { updates: 2 ** 30, least: 1024, most: 16_384 };

/** On the plane, a cell that is not empty stands for so many that are updated. */
const AREA_PER_CELL = 16;

/** Stop when settled looks this share as far as Identify. */
const PROBE_EFFORT = 1 / 16;

export function identifyWhole(engine: Engine, world: World, options: AnalysisOptions): Verdict {
  return inSandbox(engine, world, options, (sandbox) => {
    const found = findCycle(sandbox, world, options.effort);
    if ('kind' in found) return found;
    const settling = dateCycle(sandbox, world, found);
    if (settling.kind === 'dies' || settling.generation > world.generation) return settling;
    const { period, dx, dy } = found;
    const phases = phasesOf(sandbox, world.pattern, period, world.surface, world.generation);
    return periodic({ period, dx, dy }, apgcodeOf(world.rule, found, phases));
  });
}

/** The first settled generation of the run from `start`, if `latest` soon repeats. */
export function settlingOfWhole(engine: Engine, start: World, latest: World): Settling | null {
  return inSandbox(engine, start, {}, (sandbox) => {
    const found = findCycle(sandbox, latest, PROBE_EFFORT);
    return 'kind' in found ? null : dateCycle(sandbox, start, found);
  });
}

/** It watches for the first generation, and for one that is renewed as the age doubles (Brent's method). */
function findCycle(sandbox: Sandbox, world: World, effort = 1): Recurrence | Unknown {
  const { surface, pattern, generation } = world;
  const area = isGrid(surface) ? surface.columns * surface.rows : AREA_PER_CELL * Number(populationOf(pattern));
  const limit = Math.ceil(effort * Math.max(SEARCH.least, Math.min(SEARCH.updates / area, SEARCH.most)));
  const bounds = { ...boundsFor(world, Math.max(1, effort)), generations: generation + BigInt(limit) };
  const universe = sandbox.open(pattern, surface, generation);
  const populations: number[] = [];
  const found = findRecurrence(sandbox, universe, {
    mayMove: !isGrid(surface),
    nextStride() {
      const age = Number(universe.generation - generation);
      sandbox.fraction = age / limit;
      populations.push(Number(universe.population()));
      return age > 0 && boundReached(universe, bounds) ? 0n : 1n;
    },
    renewedAt: (age) => (Number.isInteger(Math.log2(age)) || universe.population() === 0n ? [0] : []),
  });
  if (found) return found;
  const unknown = { ...boundReached(universe, bounds)!, population: livePopulation(universe) };
  const verdict = unknown.bound === 'generations' ? { ...unknown, limit } : unknown;
  // With marks or a live background, the engine's population is not that of the live cells.
  const isCountable = !isGrid(surface) && !hasMarks(world.rule) && !bornFromNothing(world.rule);
  const age = Number(universe.generation - world.generation);
  return isCountable ? withGrowth(verdict, sandbox, { universe, age, populations }, effort) : verdict;
}

function dateCycle(sandbox: Sandbox, { pattern, surface, generation }: World, cycle: Recurrence): Settling {
  const first = enterCycle(sandbox, sandbox.open(pattern, surface, generation), cycle, cycle.from);
  const period = BigInt(cycle.period);
  const settling = settlingAt(first.generation, first.population(), cycle.period);
  const into = isMoving(cycle) ? { period: null, spaceships: 1 } : { period, spaceships: 0 };
  return settling.kind === 'dies' ? settling : { ...settling, population: livePopulation(first), into };
}

function livePopulation(universe: Universe): bigint {
  return populationOf(liveCells(worldOf(universe)));
}
