import type { Engine } from '../engine/engine';
import { withoutMarks } from '../marked';
import { lcm } from '../numbers';
import { boundsOf, type Pattern, populationOf, translated } from '../pattern/pattern';
import { isTwoStateWorld } from '../rules/rule-on-surface';
import { type Grid, isGrid } from '../rules/surface';
import type { World } from '../world';
import { apgcodeOf } from './apgcode';
import { boundsFor, type SearchBounds } from './bounds';
import { isListable } from './cells';
import { apgcodeOnGrid } from './grid-objects';
import { searchGrid } from './grid-search';
import { withGrowth } from './growth';
import { Catalog } from './objects';
import { isMoving, type Part, phasesOf, velocityKey } from './part';
import { searchPlane } from './plane-search';
import type { Motion } from './recurrence';
import { type AnalysisOptions, inSandbox, type Sandbox } from './sandbox';
import { periodic, type Remains, settlingAt, type Verdict } from './verdict';
import { identifyWhole } from './whole';

/** In cells. Ships that fly together are told apart up to this, and count as one beyond it. */
const LARGEST_FLEET = 20_000n;

/** What the world's pattern does, confirmed on its cells. */
export function identify(engine: Engine, marked: World, options: AnalysisOptions = {}): Verdict {
  const world = withoutMarks(marked);
  if (!isTwoStateWorld(world)) return identifyWhole(engine, world, options);
  const { pattern, surface } = world;
  const bounds = boundsFor(world, options.effort);
  const verdict = inSandbox(engine, world, options, (sandbox) =>
    isGrid(surface)
      ? identifyOnGrid(sandbox, pattern, surface, bounds)
      : identifyOnPlane(sandbox, pattern, bounds, options.effort),
  );
  return 'generation' in verdict ? { ...verdict, generation: world.generation + verdict.generation } : verdict;
}

function identifyOnGrid(sandbox: Sandbox, pattern: Pattern, grid: Grid, bounds: SearchBounds): Verdict {
  const cycle = searchGrid(sandbox, pattern, grid, bounds);
  if (cycle.kind === 'unknown') return cycle;
  const { universe, period } = cycle;
  const settling = settlingAt(universe.generation, universe.population(), period);
  if (settling.kind === 'dies') return settling;
  if (settling.generation > 0n) return { ...settling, into: { period: BigInt(period), spaceships: 0 } };
  return periodic({ period, dx: 0, dy: 0 }, apgcodeOnGrid(sandbox, universe.extract(), grid, period));
}

function identifyOnPlane(sandbox: Sandbox, anywhere: Pattern, bounds: SearchBounds, effort?: number): Verdict {
  const { x, y } = boundsOf(anywhere) ?? { x: 0n, y: 0n };
  const pattern = translated(anywhere, -x, -y);
  const found = searchPlane(sandbox, pattern, bounds);
  if (found.kind === 'gun') return found;
  if (found.kind === 'unknown') {
    const { run, ...unknown } = found;
    return withGrowth(unknown, sandbox, run, effort);
  }
  const motion = found.generation === 0n ? commonMotion(found.parts) : null;
  if (!motion) {
    const settling = settlingAt(found.generation, found.population);
    return settling.kind === 'dies' ? settling : { ...settling, into: remainsOf(sandbox, found.parts) };
  }
  return periodic(motion, apgcodeOf(sandbox.rule, motion, phasesOf(sandbox, pattern, motion.period)));
}

function remainsOf(sandbox: Sandbox, parts: readonly Part[]): Remains {
  const catalog = new Catalog(sandbox);
  const periods = parts.filter((part) => !isMoving(part)).map((part) => part.period);
  const shipsIn = (part: Part): number =>
    populationOf(part.pattern) <= LARGEST_FLEET && isListable(part.pattern) ? catalog.objectsOf(part).length : 1;
  const spaceships = parts.filter(isMoving).reduce((count, part) => count + shipsIn(part), 0);
  return { period: periods.length > 0 ? lcm(periods) : null, spaceships };
}

/** How the parts move as a whole, if they keep together and their common period is a safe integer. */
function commonMotion(parts: readonly Part[]): Motion | null {
  if (new Set(parts.map(velocityKey)).size !== 1) return null;
  const period = Number(lcm(parts.map((part) => part.period)));
  const laps = period / parts[0].period;
  return Number.isSafeInteger(period) ? { period, dx: parts[0].dx * laps, dy: parts[0].dy * laps } : null;
}
