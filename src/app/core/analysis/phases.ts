// A pattern's generations as maps of cells, for measures that look at each cell.
import type { Cell } from '../geometry';
import { boundsOf, type Pattern, populationOf } from '../pattern/pattern';
import { forEachRun } from '../pattern/runs';
import { isGrid, rectOfGrid } from '../rules/surface';
import type { World } from '../world';
import { phasesOf } from './part';
import type { Sandbox } from './sandbox';

/** The state of each cell that is not empty, by its key. */
export type Phase = ReadonlyMap<number, number>;

/** A key is a cell's row times this, plus its column. Both count from well before the pattern's corner. */
export const KEY_ROW = 2 ** 26;
const KEY_ORIGIN = KEY_ROW / 2;

/** Going through the generations costs about their number times the population, and is left out past this. */
const MOST_WORK = 5_000_000;
const STEP_WORK = 200;

export function keyOf({ x, y }: Cell): number {
  return (y + KEY_ORIGIN) * KEY_ROW + x + KEY_ORIGIN;
}

export function cellOf(key: number): Cell {
  return { x: (key % KEY_ROW) - KEY_ORIGIN, y: Math.floor(key / KEY_ROW) - KEY_ORIGIN };
}

/** The cell that keys count from: the top left of a grid, or else of the pattern. */
export function cornerOf({ pattern, surface }: World): { x: bigint; y: bigint } {
  return isGrid(surface) ? rectOfGrid(surface) : (boundsOf(pattern) ?? { x: 0n, y: 0n });
}

/** Whether so many generations of a world are few and small enough to go through. */
export function isMeasurable({ pattern, surface }: World, generations: number): boolean {
  const { width, height } = boundsOf(pattern) ?? { width: 0n, height: 0n };
  const rim = isGrid(surface) ? surface.columns + surface.rows : 0;
  return (
    width + height < KEY_ORIGIN / 2 && generations * (Number(populationOf(pattern)) + rim + STEP_WORK) <= MOST_WORK
  );
}

/** The world's own generation, and those after it: `count` in all. */
export function* phasesFrom(sandbox: Sandbox, world: World, count: number): Generator<Phase> {
  const corner = cornerOf(world);
  const mapOf = (pattern: Pattern): Phase => {
    const { x: left, y: top } = boundsOf(pattern) ?? corner;
    const first = keyOf({ x: Number(left - corner.x), y: Number(top - corner.y) });
    const phase = new Map<number, number>();
    forEachRun(pattern, (x, y, length, state) => {
      for (let column = x; column < x + length; column++) phase.set(first + y * KEY_ROW + column, state);
    });
    return phase;
  };
  for (const pattern of phasesOf(sandbox, world.pattern, count, world.surface, world.generation)) yield mapOf(pattern);
}
