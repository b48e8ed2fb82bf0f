import fc from 'fast-check';
import { anyGrid, soupOf } from '../../../testing/arbitraries';
import { inRowOrder } from '../../../testing/arbitrary-cells';
import { engine } from '../../../testing/engine';
import { cellsOf, patternOfCells } from '../../../testing/patterns';
import { type Cell, evolved } from '../../../testing/reference-life';
import { worldWith } from '../../../testing/worlds';
import type { Grid } from '../rules/surface';
import { boundsFor } from './bounds';
import { searchGrid } from './grid-search';
import { inSandbox } from './sandbox';
import { separate } from './separate';

const SIDE = 16;
const HALF = SIDE / 2;

/** The ash of a soup, and the objects that it is separated into. */
function ashOf(notation: string, surface: Grid, seed: number) {
  const world = { ...worldWith(patternOfCells(soupOf(SIDE, SIDE, seed)), notation), surface };
  return inSandbox(engine, world, {}, (sandbox) => {
    const cycle = searchGrid(sandbox, world.pattern, surface, boundsFor(world, 1 / 128));
    // A frozen ring can keep a soup boiling.
    fc.pre(cycle.kind === 'cycle');
    const { universe, period } = cycle;
    const ash = cellsOf(universe.extract());
    const onGrid = ash.map(([x, y]) => ({ x: x + HALF, y: y + HALF }));
    const groups = separate(sandbox, surface, onGrid, { period, dx: 0, dy: 0 });
    return {
      rule: world.rule,
      ash,
      objects: groups.map((group) => group.map(({ x, y }): Cell => [x - HALF, y - HALF])),
    };
  });
}

describe('separate', () => {
  it('gives objects that evolve alone just as they do together, on any kind of grid', () => {
    const notations = fc.constantFrom('B3/S23', 'B36/S125', 'B2-a/S12', 'B2/S34H');
    fc.assert(
      fc.property(notations, anyGrid, fc.nat(), (notation, grid, seed) => {
        const surface = { ...grid, columns: SIDE, rows: SIDE };
        const { rule, ash, objects } = ashOf(notation, surface, seed);
        for (const time of [0, 1, 6]) {
          const apart = objects.flatMap((cells) => evolved(rule, surface, cells, time));
          const whole = evolved(rule, surface, ash, time);
          expect(inRowOrder(apart)).toEqual(whole);
          expect(apart.length).toBe(whole.length);
        }
      }),
      { numRuns: 30 },
    );
  });
});
