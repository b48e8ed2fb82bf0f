import { advancedApart, advanceWithProgress, type OnProgress } from '../src/app/core/engine/evolve';
import { type Universe, worldOf } from '../src/app/core/engine/universe';
import type { Rect } from '../src/app/core/geometry';
import { withoutMarks, liveCells } from '../src/app/core/marked';
import { grouped } from '../src/app/core/numbers';
import { boundsOf, populationOf } from '../src/app/core/pattern/pattern';
import { OutOfMemory, PastMemoryCap, Refusal } from '../src/app/core/refusal';
import { hasMarks } from '../src/app/core/rules/families';
import { fullNotation } from '../src/app/core/rules/suffix';
import { isGrid, type Surface } from '../src/app/core/rules/surface';
import type { World } from '../src/app/core/world';
import { type Flags, generationsFlag } from './flags';
import { engineFor, MAX_MEMORY_MB, openPattern } from './open';
import { type Report, table, withProgress } from './terminal';

export async function run(file: string, flags: Flags): Promise<Report> {
  const count = generationsFlag(flags, 'run');
  const out = flags.out === undefined ? undefined : await (await import('./destination')).destinationFor(flags.out);
  const engine = engineFor(flags);
  const { world: opened, notices, board } = openPattern(file, flags);
  const countsMarks = flags.marks !== undefined;
  // Marks are dropped when the output does not need them, since the engines for two states are far quicker.
  const world = countsMarks || out?.holdsStates ? opened : withoutMarks(opened);
  const target = world.generation + count;

  const [apart, secondsApart] = timed(() => advancedApart(engine, world, count));
  const universe = apart?.generation === target ? null : engine.create(apart ?? world);
  const [, seconds] = timed(() => universe && withProgress('Running', (show) => evolve(universe, target, show, flags)));

  // Taking the cells out of the engine is slow, so it is done only if they are needed.
  const hidesMarks = !countsMarks && hasMarks(world.rule);
  const end = universe && (out || hidesMarks) ? worldOf(universe) : apart;
  const counted = end && (hidesMarks ? liveCells(end) : end.pattern);
  if (out && end && counted) {
    await out.save({ ...end, pattern: out.holdsStates ? end.pattern : counted, info: world.info, board });
  }
  const extent =
    universe && !hidesMarks
      ? { population: universe.population(), bounds: universe.bounds() }
      : { population: populationOf(counted!), bounds: boundsOf(counted!) };
  return { ...summaryOf({ ...opened, generation: target }, extent, secondsApart + seconds), notices };
}

function timed<T>(work: () => T): [result: T, seconds: number] {
  const start = performance.now();
  return [work(), (performance.now() - start) / 1000];
}

function evolve(universe: Universe, target: bigint, show: OnProgress, flags: Flags): void {
  try {
    advanceWithProgress(universe, target - universe.generation, show);
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
    const canBeRaised = error instanceof PastMemoryCap && Number(flags.memory ?? 0) < MAX_MEMORY_MB;
    const advice = canBeRaised ? ' Raise the cap with --memory MB.' : '';
    throw new Refusal(`${error.message} It got to generation ${universe.generation}.${advice}`);
  }
}

function summaryOf(
  { generation, rule, surface }: Omit<World, 'pattern'>,
  { population, bounds }: { population: bigint; bounds: Rect | null },
  seconds: number,
): Omit<Report, 'notices'> {
  return {
    json: { generation, population, rule: fullNotation(rule, surface), bounds: bounds && safeNumbers(bounds), seconds },
    text: () =>
      table([
        ['Generation', grouped(generation)],
        ['Population', grouped(population)],
        ['Bounds', bounds ? describeBounds(bounds) : 'none'],
        ['Rule', rule.notation],
        ['Edges', describeSurface(surface)],
        ['Time', `${seconds.toFixed(3)} s`],
      ]),
  };
}

export function safeNumbers({ x, y, width, height }: Rect): Record<keyof Rect, number | bigint> {
  const safe = (value: bigint): number | bigint => (Number.isSafeInteger(Number(value)) ? Number(value) : value);
  return { x: safe(x), y: safe(y), width: safe(width), height: safe(height) };
}

function describeBounds({ x, y, width, height }: Rect): string {
  return `${grouped(width)} × ${grouped(height)} from (${x}, ${y})`;
}

function describeSurface(surface: Surface): string {
  return isGrid(surface) ? `${surface.edges}, ${grouped(surface.columns)} × ${grouped(surface.rows)}` : surface.edges;
}
