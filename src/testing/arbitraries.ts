// Random rules, grids and soups for property tests.
import fc from 'fast-check';
import { seededRandom } from '../app/core/random';
import { bornFromNothing } from '../app/core/rules/families';
import { parseRule } from '../app/core/rules/parse-rule';
import { CONWAY, type Rule, ruleFrom, ruleFromCounts } from '../app/core/rules/rule';
import { EDGES, type Grid } from '../app/core/rules/surface';
import { type Cell, cellsOfGrid } from './reference-life';

const counts = fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8]);

/** Conway's rule, any B/S rule, rules of other neighborhoods, and tables with no order at all. */
export const anyRule: fc.Arbitrary<Rule> = fc.oneof(
  fc.constant(CONWAY),
  fc.record({ birth: counts, survival: counts }).map(ruleFromCounts),
  fc.constantFrom('B2-a/S12', 'B3/S2-i34q', 'B2/S34H', 'B13/S012V').map((notation) => parseRule(notation)),
  fc.nat().map((seed) => {
    const random = seededRandom(seed);
    return ruleFrom(`table ${seed}`, 'moore', () => random() % 3 === 0);
  }),
);

export const planeRule = anyRule.filter((rule) => !bornFromNothing(rule));

/** Small grids, and widths on either side of a byte, a word and a vector. */
export const anyGrid: fc.Arbitrary<Grid> = fc
  .record({
    edges: fc.constantFrom(...EDGES.filter((edges) => edges !== 'unbounded')),
    columns: fc.oneof(
      fc.integer({ min: 1, max: 10 }),
      fc.constantFrom(31, 32, 63, 64, 65, 119, 120, 127, 128, 129, 257),
    ),
    rows: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constantFrom(1, 2, 3, 65)),
    axis: fc.constantFrom('x', 'y'),
    shift: fc.integer({ min: -5, max: 5 }),
  })
  .map((grid) => (grid.edges === 'sphere' ? { ...grid, columns: grid.rows } : grid));

/** About half the cells of a grid of this size. */
export function soupOf(columns: number, rows: number, seed: number): Cell[] {
  const random = seededRandom(seed);
  return cellsOfGrid({ edges: 'walls', columns, rows }).filter(() => random() % 2 === 0);
}

export const anySoup: fc.Arbitrary<Cell[]> = fc
  .tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 20 }), fc.nat())
  .map((size) => soupOf(...size));
