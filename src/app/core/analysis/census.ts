import type { Engine } from '../engine/engine';
import type { Point, Rect } from '../geometry';
import { withoutMarks } from '../marked';
import { grouped } from '../numbers';
import { boundsOf, type Pattern, translated } from '../pattern/pattern';
import { Refusal } from '../refusal';
import { isTwoStateWorld } from '../rules/rule-on-surface';
import { type Grid, isGrid } from '../rules/surface';
import type { World } from '../world';
import { boundsFor, type SearchBounds } from './bounds';
import { boxOf, groupBy, isListable, MAX_LISTED, patternFrom } from './cells';
import { describeVerdict } from './describe';
import { objectsOnGrid } from './grid-objects';
import { searchGrid } from './grid-search';
import { Catalog, type LifeObject } from './objects';
import { partAt } from './part';
import { searchPlane } from './plane-search';
import { type AnalysisOptions, inSandbox } from './sandbox';
import type { Gun, Unknown } from './verdict';

/** All the objects of one kind. */
export interface CensusRow {
  readonly apgcode: string;
  readonly count: number;
  /** One of them, with its top left at (0, 0). */
  readonly picture: Pattern;
  /** All of them, where they are at the census's generation. */
  readonly cells: Pattern;
  /** The box around those cells. */
  readonly bounds: Rect | null;
}

/** One object, by its top left cell at the census's generation, and how far it moves in its period. */
export interface FoundObject extends Point {
  readonly apgcode: string;
  readonly dx: number;
  readonly dy: number;
}

/** What a pattern leaves at the first generation at which it has settled, most common first. */
export interface Census {
  readonly generation: bigint;
  readonly objects: readonly CensusRow[];
  /** In row order. */
  readonly found: readonly FoundObject[];
}

/** Runs the world until it has settled and counts what is left, escaped spaceships included. */
export function census(engine: Engine, marked: World, options: AnalysisOptions = {}): Census {
  const world = withoutMarks(marked);
  if (!isTwoStateWorld(world)) throw new Refusal(whyNoCensus(world));
  const { surface } = world;
  const bounds = boundsFor(world, options.effort);
  return inSandbox(engine, world, options, (sandbox) => {
    const catalog = new Catalog(sandbox);
    return isGrid(surface) ? censusOnGrid(catalog, world, surface, bounds) : censusOnPlane(catalog, world, bounds);
  });
}

function censusOnGrid(catalog: Catalog, world: World, grid: Grid, bounds: SearchBounds): Census {
  const cycle = searchGrid(catalog.sandbox, world.pattern, grid, bounds);
  if (cycle.kind === 'unknown') throw unsettled(cycle, world);
  const ash = cycle.universe.extract();
  checkCountable(ash, cycle.universe.population());
  const objects = objectsOnGrid(catalog, ash, grid, cycle.period);
  return censusOf(objects, { x: 0n, y: 0n }, world.generation + cycle.universe.generation);
}

function censusOnPlane(catalog: Catalog, world: World, bounds: SearchBounds): Census {
  const { x, y } = boundsOf(world.pattern) ?? { x: 0n, y: 0n };
  const found = searchPlane(catalog.sandbox, translated(world.pattern, -x, -y), bounds);
  if (found.kind !== 'settled') throw unsettled(found, world);
  const parts = found.parts.map((part) => partAt(catalog.sandbox, part, found.generation - found.seenAt));
  for (const { pattern } of parts) checkCountable(pattern, found.population);
  const objects = parts.flatMap((part) => catalog.objectsOf(part));
  return censusOf(objects, { x, y }, world.generation + found.generation);
}

/** The objects' cells are counted from `origin`. */
function censusOf(objects: readonly LifeObject[], origin: Point, generation: bigint): Census {
  const found = objects
    .map(({ apgcode, cells, dx, dy }) => ({ apgcode, dx, dy, ...boxOf(cells) }))
    .sort((a, b) => a.top - b.top || a.left - b.left)
    .map(({ apgcode, left, top, dx, dy }) => ({
      apgcode,
      x: origin.x + BigInt(left),
      y: origin.y + BigInt(top),
      dx,
      dy,
    }));
  return { generation, objects: rowsOf(objects, origin), found };
}

function rowsOf(objects: readonly LifeObject[], origin: Point): CensusRow[] {
  return groupBy(objects, ({ apgcode }) => apgcode)
    .map((kind) => {
      const [{ apgcode, picture }] = kind;
      const cells = translated(patternFrom(kind.flatMap((object) => object.cells)), origin.x, origin.y);
      return { apgcode, count: kind.length, picture, cells, bounds: boundsOf(cells) };
    })
    .sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}

function checkCountable(pattern: Pattern, population: bigint): void {
  if (population <= MAX_LISTED && isListable(pattern)) return;
  throw new Refusal(`What is left is past the limit of a census: ${grouped(MAX_LISTED)} cells, at most 2^44 apart.`);
}

function whyNoCensus({ rule: { kind, notation, states } }: World): string {
  const causes = {
    'two-state': 'has birth on 0, which leaves no empty space on the plane',
    history: 'has boundary cells here, which change what lives',
    generations: `has ${states} states`,
    range: 'has a wider neighborhood',
    tree: 'is a rule table',
  };
  return `Census does not apply: it counts the objects of two-state rules of the 3×3 neighborhood, and ${notation} ${causes[kind]}. Identify still works.`;
}

function unsettled(verdict: Gun | Unknown, world: World): Refusal {
  if (verdict.kind === 'gun') {
    return new Refusal(`There is no census of a pattern that never settles: this is a period-${verdict.period} gun.`);
  }
  const reason = describeVerdict({ ...verdict, generation: world.generation + verdict.generation }, () => undefined);
  return new Refusal(`There is no census, since the pattern did not settle within the search's bounds. ${reason}`);
}
