// Patterns are taken apart only under two-state rules of the 3×3 neighborhood. Under others, they are followed whole.
import type { Engine } from '../engine/engine';
import { worldOf, type Universe } from '../engine/universe';
import type { Rect } from '../geometry';
import { liveCells } from '../marked';
import { type Pattern, populationOf, samePattern, translated } from '../pattern/pattern';
import { isGrid } from '../rules/surface';
import type { World } from '../world';
import { apgcodeOf } from './apgcode';
import { boundReached, boundsFor } from './bounds';
import { isMoving, type Motion, phasesOf } from './part';
import { type AnalysisOptions, inSandbox, runUntil, type Sandbox } from './sandbox';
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

/** A motion, and a generation from which the pattern is known to have it. */
interface Cycle extends Motion {
  readonly from: bigint;
}

/** A generation to watch for. */
interface Sight {
  readonly generation: bigint;
  readonly population: bigint;
  readonly bounds: Rect | null;
  readonly pattern: Pattern;
}

/** It watches for the first generation, and for one that is renewed as the age doubles (Brent's method). */
function findCycle(sandbox: Sandbox, world: World, effort = 1): Cycle | Unknown {
  const { surface, pattern, generation } = world;
  const area = isGrid(surface) ? surface.columns * surface.rows : AREA_PER_CELL * Number(populationOf(pattern));
  const limit = Math.ceil(effort * Math.max(SEARCH.least, Math.min(SEARCH.updates / area, SEARCH.most)));
  const bounds = { ...boundsFor(world, Math.max(1, effort)), generations: generation + BigInt(limit) };
  const universe = sandbox.open(pattern, surface, generation);
  const sights = [sightOf(universe)];
  for (let age = 1; ; age++) {
    sandbox.fraction = age / limit;
    sandbox.advance(universe, 1n);
    for (const sight of sights) {
      const motion = motionSince(sight, universe);
      if (motion) return { ...motion, from: sight.generation };
    }
    const unknown = boundReached(universe, bounds);
    if (unknown) {
      const population = livePopulation(universe);
      return unknown.bound === 'generations' ? { ...unknown, population, limit } : { ...unknown, population };
    }
    if ((age & (age - 1)) === 0 || universe.population() === 0n) sights[1] = sightOf(universe);
  }
}

function sightOf(universe: Universe): Sight {
  const { generation } = universe;
  return { generation, population: universe.population(), bounds: universe.bounds(), pattern: universe.extract() };
}

/** How the universe has moved, if it is back to an earlier sight of it. On a grid, it must be back in place. */
function motionSince(sight: Sight, universe: Universe): Motion | null {
  const { rule, surface } = universe;
  const period = Number(universe.generation - sight.generation);
  const alternates = rule.kind === 'two-state' && rule.table[511] === 0;
  if (universe.population() !== sight.population || (alternates && period % 2 === 1 && sight.bounds)) return null;
  const [then, now] = [sight.bounds, universe.bounds()];
  if (then?.width !== now?.width || then?.height !== now?.height) return null;
  const [dx, dy] = then && now && !isGrid(surface) ? [now.x - then.x, now.y - then.y] : [0n, 0n];
  const isBack = samePattern(universe.extract(), translated(sight.pattern, dx, dy));
  return isBack ? { period, dx: Number(dx), dy: Number(dy) } : null;
}

function dateCycle(sandbox: Sandbox, { pattern, surface, generation }: World, cycle: Cycle): Settling {
  const [start, period] = [sandbox.open(pattern, surface, generation), BigInt(cycle.period)];
  const [first] = runUntil(sandbox, [start, sandbox.ahead(start, period)], cycle.from, ([now, later]) =>
    samePattern(later.extract(), translated(now.extract(), BigInt(cycle.dx), BigInt(cycle.dy))),
  );
  const settling = settlingAt(first.generation, first.population(), cycle.period);
  const into = isMoving(cycle) ? { period: null, spaceships: 1 } : { period, spaceships: 0 };
  return settling.kind === 'dies' ? settling : { ...settling, population: livePopulation(first), into };
}

function livePopulation(universe: Universe): bigint {
  return populationOf(liveCells(worldOf(universe)));
}
