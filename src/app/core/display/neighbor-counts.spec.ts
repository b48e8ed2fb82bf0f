import fc from 'fast-check';
import { anyGrid, planeRule, soupOf } from '../../../testing/arbitraries';
import { engine } from '../../../testing/engine';
import { patternOfCells } from '../../../testing/patterns';
import { worldWith } from '../../../testing/worlds';
import { inspect } from '../analysis/inspect';
import { withUniverse } from '../engine/universe';
import { rectOfGrid } from '../rules/surface';
import type { World } from '../world';
import { neighborCounts, NO_COUNT } from './neighbor-counts';

function countsIn(world: World, x: bigint, y: bigint, columns: number, rows: number) {
  const raster = {
    x: { start: x, cells: BigInt(columns), samples: columns },
    y: { start: y, cells: BigInt(rows), samples: rows },
  };
  return withUniverse(engine.create(world), (universe) => [
    ...neighborCounts(universe, raster, universe.render(raster).slice()),
  ]);
}

describe('neighborCounts', () => {
  it('counts cells that are out of view, and not dying ones', () => {
    expect(countsIn(worldWith('3o!'), 1n, 0n, 4, 2)).toEqual([2, 1, 1, NO_COUNT, 3, 2, 1, NO_COUNT]);
    const later = withUniverse(
      engine.create(worldWith('o!', '/2/3')),
      (universe) => (universe.advance(1n), universe.extract()),
    );
    expect(countsIn(worldWith(later, '/2/3'), 0n, 0n, 2, 1)).toEqual([0, NO_COUNT]);
  });

  it('agrees with Explain cell across the edges of any grid', () => {
    fc.assert(
      fc.property(planeRule, anyGrid, fc.nat(), (rule, surface, seed) => {
        const world = {
          rule,
          surface,
          generation: 0n,
          pattern: patternOfCells(soupOf(surface.columns, surface.rows, seed)),
        };
        const { x, y } = rectOfGrid(surface);
        const columns = Math.min(surface.columns, 10);
        const counts = countsIn(world, x, y, columns, 1).map((count) => (count === NO_COUNT ? 0 : count));
        const explained = withUniverse(engine.create(world), (universe) =>
          counts.map((_, column) => inspect(universe, { x: x + BigInt(column), y }).count),
        );
        expect(counts).toEqual(explained);
      }),
      { numRuns: 40 },
    );
  });
});
