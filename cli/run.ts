import { advancedApart, advanceWithProgress, type OnProgress } from '../src/app/core/engine/evolve';
import { type Universe, worldOf } from '../src/app/core/engine/universe';
import type { Rect } from '../src/app/core/geometry';
import { grouped } from '../src/app/core/numbers';
import { boundsOf, populationOf } from '../src/app/core/pattern/pattern';
import { OutOfMemory, Refusal } from '../src/app/core/refusal';
import { fullNotation } from '../src/app/core/rules/suffix';
import { isGrid, type Surface } from '../src/app/core/rules/surface';
import type { World } from '../src/app/core/world';
import { type Flags, generationsFlag } from './flags';
import { engineFor, openPattern } from './open';
import { type Report, table, withProgress } from './terminal';

export async function run(file: string, flags: Flags): Promise<Report> {
  const count = generationsFlag(flags, 'run');
  const save = flags.out === undefined ? undefined : await (await import('./destination')).destinationFor(flags.out);
  const engine = engineFor(flags);
  const { world, notices, board } = await openPattern(file, flags);
  const target = world.generation + count;
  const [apart, secondsApart] = timed(() => advancedApart(engine, world, count));
  if (apart?.generation === target) {
    await save?.({ ...apart, info: world.info, board });
    return { ...summaryOf(apart, populationOf(apart.pattern), boundsOf(apart.pattern), secondsApart), notices };
  }
  const universe = engine.create(apart ?? world);
  const [, seconds] = timed(() =>
    withProgress('Running', (show) => evolve(universe, target - universe.generation, show)),
  );
  await save?.({ ...worldOf(universe), info: world.info, board });
  return { ...summaryOf(universe, universe.population(), universe.bounds(), secondsApart + seconds), notices };
}

function timed<T>(work: () => T): [result: T, seconds: number] {
  const start = performance.now();
  return [work(), (performance.now() - start) / 1000];
}

function evolve(universe: Universe, count: bigint, show: OnProgress): void {
  try {
    advanceWithProgress(universe, count, show);
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
    throw new Refusal(`${error.message} It got to generation ${universe.generation}. Raise the cap with --memory MB.`);
  }
}

function summaryOf(
  { generation, rule, surface }: Omit<World, 'pattern'>,
  population: bigint,
  bounds: Rect | null,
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

function safeNumbers({ x, y, width, height }: Rect): Record<keyof Rect, number | bigint> {
  const safe = (value: bigint): number | bigint => (Number.isSafeInteger(Number(value)) ? Number(value) : value);
  return { x: safe(x), y: safe(y), width: safe(width), height: safe(height) };
}

function describeBounds({ x, y, width, height }: Rect): string {
  return `${grouped(width)} × ${grouped(height)} from (${x}, ${y})`;
}

function describeSurface(surface: Surface): string {
  return isGrid(surface) ? `${surface.edges}, ${grouped(surface.columns)} × ${grouped(surface.rows)}` : surface.edges;
}
