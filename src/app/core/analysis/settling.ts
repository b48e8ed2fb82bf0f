import type { Engine } from '../engine/engine';
import { max, min } from '../geometry';
import { withoutMarks } from '../marked';
import { boundsOf, type Pattern, populationOf, translated } from '../pattern/pattern';
import { isTwoStateWorld } from '../rules/rule-on-surface';
import { type Grid, isGrid } from '../rules/surface';
import type { World } from '../world';
import { isListable, MAX_LISTED } from './cells';
import { periodOnGrid } from './grid-search';
import { enterCycle } from './recurrence';
import { dateSettling, searchPlane } from './plane-search';
import { probe } from './probe';
import { inSandbox, type Sandbox } from './sandbox';
import { type Settling, settlingAt } from './verdict';
import { settlingOfWhole } from './whole';

/** A probe lasts this share of the run so far, and at least the next count of generations. */
const PROBE_SHARE = 8n;
const SHORTEST_PROBE = 256n;
/** A run on the plane may leap without limit, so past this length a probe grows only with the age's logarithm. */
const LONG_PROBE = 2n ** 13n;
/** By this age a spaceship is too far off to be listed beside what it left. */
const OLDEST_LISTABLE = 2n ** 48n;
/** A pattern this large is taken to be growing if it gains cells in each of a few strides. */
const LARGE = 2000;
const GROWTH_STRIDES = 4;
const GROWTH_STRIDE = 120n;

/** The first settled generation of the run from `start`, or null if a probe does not show that `latest` has settled. */
export function findSettling(engine: Engine, ...run: [start: World, latest: World]): Settling | null {
  const [start, latest] = run.map(withoutMarks);
  const { surface } = start;
  const age = latest.generation - start.generation;
  if (age < 0n) return null;
  if (!isTwoStateWorld(start)) return settlingOfWhole(engine, start, latest);
  const settling = inSandbox(engine, start, {}, (sandbox) =>
    isGrid(surface)
      ? settlingOnGrid(sandbox, start.pattern, latest.pattern, age, surface)
      : settlingOnPlane(sandbox, start.pattern, latest.pattern, age),
  );
  return settling && { ...settling, generation: start.generation + settling.generation };
}

function settlingOnGrid(sandbox: Sandbox, start: Pattern, latest: Pattern, age: bigint, grid: Grid): Settling | null {
  const period = periodOnGrid(sandbox, latest, grid, Number(max(SHORTEST_PROBE, age / PROBE_SHARE)));
  if (period === null) return null;
  const universe = enterCycle(sandbox, sandbox.open(start, grid), { period, dx: 0, dy: 0 }, age);
  return settlingAt(universe.generation, universe.population(), period);
}

function settlingOnPlane(sandbox: Sandbox, start: Pattern, latest: Pattern, age: bigint): Settling | null {
  if (populationOf(latest) > max(BigInt(MAX_LISTED), populationOf(start)) || isGrowing(sandbox, latest)) return null;
  const { x, y } = boundsOf(start) ?? { x: 0n, y: 0n };
  const first = translated(start, -x, -y);
  const last = translated(latest, -x, -y);
  if (!isListable(last)) return searchFromStart(sandbox, first, age);
  const parts = probe(sandbox, last, probeLength(age));
  if (!Array.isArray(parts)) return null;
  const { generation, population } = dateSettling(sandbox, [sandbox.checkpoint(sandbox.open(first))], parts, age);
  return settlingAt(generation, population);
}

/** For a run whose spaceships have flown too far to measure. */
function searchFromStart(sandbox: Sandbox, start: Pattern, age: bigint): Settling | null {
  const bounds = { generations: min(age, OLDEST_LISTABLE), population: BigInt(MAX_LISTED), probeLength };
  const found = searchPlane(sandbox, start, bounds);
  return found.kind === 'settled' ? settlingAt(found.generation, found.population) : null;
}

/** Spares the probe of a large gun or puffer. Common periods divide the stride, so ash does not seem to grow. */
function isGrowing(sandbox: Sandbox, pattern: Pattern): boolean {
  if (populationOf(pattern) < LARGE || populationOf(pattern) > MAX_LISTED) return false;
  const universe = sandbox.open(pattern);
  for (let strides = 0; strides < GROWTH_STRIDES; strides++) {
    const before = universe.population();
    sandbox.advance(universe, GROWTH_STRIDE);
    if (universe.population() <= before) return false;
  }
  return true;
}

function probeLength(age: bigint): number {
  const share = max(SHORTEST_PROBE, age / PROBE_SHARE);
  return Number(min(share, LONG_PROBE * BigInt((share / LONG_PROBE).toString(2).length)));
}
