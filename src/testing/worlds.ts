// Worlds for the specs.
import fc from 'fast-check';
import type { Engine } from '../app/core/engine/engine';
import { evolved } from '../app/core/engine/evolve';
import { merged, type Pattern } from '../app/core/pattern/pattern';
import { parseRuleAndSurface } from '../app/core/rules/suffix';
import { PLANE } from '../app/core/rules/surface';
import type { World } from '../app/core/world';
import { anyGrid, anyRule, soupOf } from './arbitraries';
import { patternOf, patternOfCells } from './patterns';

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
  const count = BigInt(generations);
  return { ...world, generation: world.generation + count, pattern: evolved(engine, world, count) };
}

/** A soup under any rule, on a grid of any kind that is small enough to repeat soon. */
export const anyTinyWorld: fc.Arbitrary<World> = fc
  .tuple(anyRule, anyGrid, fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 4 }), fc.nat())
  .map(([rule, grid, width, rows, seed]) => {
    const columns = grid.edges === 'sphere' ? rows : width;
    const pattern = patternOfCells(soupOf(columns, rows, seed));
    return { rule, surface: { ...grid, columns, rows }, generation: 0n, pattern };
  });
