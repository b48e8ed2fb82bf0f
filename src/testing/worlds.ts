// Worlds for the analysis specs, and the well-known patterns that they share.
import fc from 'fast-check';
import type { Engine } from '../app/core/engine/engine';
import { worldOf } from '../app/core/engine/universe';
import { merged, type Pattern } from '../app/core/pattern/pattern';
import { parseRuleAndSurface } from '../app/core/rules/suffix';
import { PLANE } from '../app/core/rules/surface';
import type { World } from '../app/core/world';
import { anyGrid, anyRule, soupOf } from './arbitraries';
import { patternOf, patternOfCells } from './patterns';

export const BLOCK = '2o$2o!';
export const BLINKER = '3o!';
/** It flies southeast. */
export const GLIDER = 'bo$2bo$3o!';
/** It flies west. */
export const LWSS = 'bo2bo$o$o3bo$4o!';
export const PULSAR =
  '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!';
export const PENTADECATHLON = '2bo4bo$2ob4ob2o$2bo4bo!';
export const QUEEN_BEE_SHUTTLE = '9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!';
/** Two pentadecathlons that pass a glider back and forth, with period 60. */
export const RELAY = '27bo4bo$16b2o7b2ob4ob2o$17b2o8bo4bo$16bo$2bo4bo$2ob4ob2o$2bo4bo!';
/** The two-engine Cordership, by Aidan F. Pierce: period 96, in many pieces. */
export const CORDERSHIP =
  '12bo$12bo5b3o$11bobo3b2o2bo$12bo3bo5bo$12bo3bo$17bo2b2o$18b2o11b2o$31b2o7$b3o35b2o$b3o21bo13b2o$2bo12b2o9b2o$' +
  '3b2o9bob3o8b2o$4bo9bo3bo10bo$3bo11b2obo5b5o$16bo10bo3$b2o$b2o$2bo$2bo$bobo$o$bo2b2o$2bo3bo$4b2o$4bo7$6b2o$6b2o$' +
  '19bo$19b3o$20b2o$20bo2$18b2obo$18b4o$20b2o!';
export const R_PENTOMINO = 'b2o$2o$bo!';
export const DIEHARD = '6bo$2o$bo3b3o!';
export const GOSPER_GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';

/** A world at generation 0, from a pattern or an RLE body, and a rule that may name its edges: `B3/S23:T8,8`. */
export function worldWith(cells: Pattern | string, notation = 'B3/S23'): World {
  const { rule, surface } = parseRuleAndSurface(notation);
  const pattern = typeof cells === 'string' ? patternOf(cells) : cells;
  return { rule, surface: surface ?? PLANE, generation: 0n, pattern };
}

export function together(...patterns: Pattern[]): Pattern {
  return patterns.reduce(merged);
}

/** The world so many generations later. */
export function later(engine: Engine, world: World, generations: bigint | number): World {
  const universe = engine.create(world);
  universe.advance(BigInt(generations));
  const result = worldOf(universe);
  universe.dispose();
  return result;
}

/** A soup under any rule, on a grid of any kind that is small enough to repeat soon. */
export const anyTinyWorld: fc.Arbitrary<World> = fc
  .tuple(anyRule, anyGrid, fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 4 }), fc.nat())
  .map(([rule, grid, width, rows, seed]) => {
    const columns = grid.edges === 'sphere' ? rows : width;
    const pattern = patternOfCells(soupOf(columns, rows, seed));
    return { rule, surface: { ...grid, columns, rows }, generation: 0n, pattern };
  });
