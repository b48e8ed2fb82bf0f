import fc from 'fast-check';
import { anySoup, planeRule } from '../../../testing/arbitraries';
import { patternOfCells } from '../../../testing/patterns';
import { anyTinyWorld } from '../../../testing/worlds';
import { Engine } from '../engine/engine';
import { parseRule } from './parse-rule';
import { CENTER, CONWAY, neighborMask } from './rule';
import { isGrid, PLANE, rectOfGrid, type Surface } from './surface';
import type { World } from '../world';
import { explainCell, neighborsOf } from './explain';

const ORIGIN = { x: 0n, y: 0n };
const why = (rule: string, neighborhood: number) => explainCell(parseRule(rule), PLANE, ORIGIN, neighborhood).sentence;

describe('explainCell', () => {
  it('needs only the count where the rule is two ranges', () => {
    expect(why('B3/S23', 0b111_110_000)).toBe('Alive with 4 neighbors: dies of overcrowding.');
    expect(why('B3/S23', 0b100_010_000)).toBe('Alive with 1 neighbor: dies of loneliness.');
    expect(why('B3/S23', 0b110_010_000)).toBe('Alive with 2 neighbors: survives.');
    expect(why('B34/S23', 0b111_000_000)).toBe('Dead with 3 neighbors: is born.');
    expect(why('B3/S23', 0b111_101_000)).toBe('Dead with 5 neighbors: stays dead.');
  });

  it('lists the counts of other rules that only count', () => {
    expect(why('B36/S23', 0b111_000_111)).toBe('Dead with 6 neighbors, one of the birth counts (3, 6): is born.');
    expect(why('B2/S', 0b110_010_000)).toBe('Alive with 2 neighbors, and the rule has no survival counts: dies.');
    expect(why('B2/S34H', 0b111_010_000)).toBe('Alive with 2 neighbors, not one of the survival counts (3, 4): dies.');
  });

  it('names the arrangement where that matters', () => {
    expect(why('B2-a/S12', 0b110_000_000)).toBe(
      'Dead with 2 neighbors, an arrangement (NW, N) that the rule does not list for birth: stays dead.',
    );
    expect(why('B2-a/S12', 0b010_000_010)).toContain('(N, S) that the rule lists for birth: is born');
  });

  it('says that the frozen ring never changes', () => {
    expect(explainCell(CONWAY, { edges: 'frozen', columns: 9, rows: 9 }, { x: 4n, y: 0n }, CENTER)).toEqual({
      aliveNext: true,
      neighbors: 0,
      sentence: 'Alive with 0 neighbors, on the frozen border: never changes.',
    });
  });

  it('always agrees with the engine’s next step', () => {
    const engine = new Engine();
    const onPlane = fc
      .tuple(planeRule, anySoup)
      .map(([rule, cells]): World => ({ rule, surface: PLANE, generation: 0n, pattern: patternOfCells(cells) }));
    fc.assert(
      fc.property(fc.oneof(anyTinyWorld, anyTinyWorld, onPlane), (world) => {
        const { rule, surface } = world;
        const universe = engine.create(world);
        const cells = cellsToAsk(surface);
        const predicted = cells.map((cell) => {
          const live = [{ bit: CENTER, cell }, ...neighborsOf(neighborMask(rule), surface, cell)].filter((near) =>
            universe.isAlive(near.cell.x, near.cell.y),
          );
          return explainCell(
            rule,
            surface,
            cell,
            live.reduce((index, { bit }) => index | bit, 0),
          ).aliveNext;
        });
        universe.advance(1n);
        expect(predicted).toEqual(cells.map(({ x, y }) => universe.isAlive(x, y)));
        universe.dispose();
      }),
      { numRuns: 200 },
    );
  });
});

describe('neighborsOf', () => {
  const corner = { x: -4n, y: -4n };

  it('reaches across joined edges, and not across walls', () => {
    expect(neighborsOf(neighborMask(CONWAY), { edges: 'torus', columns: 8, rows: 8 }, corner)).toContain({
      bit: 256,
      cell: { x: 3n, y: 3n },
    });
    expect(
      neighborsOf(neighborMask(CONWAY), { edges: 'walls', columns: 8, rows: 8 }, corner).map(({ bit }) => bit),
    ).toEqual([8, 2, 1]);
  });

  it('leaves out the cells that the rule does not count', () => {
    expect(neighborsOf(neighborMask(parseRule('B2/S34H')), PLANE, corner).length).toBe(6);
    expect(neighborsOf(neighborMask(parseRule('B1/S1V')), PLANE, corner).length).toBe(4);
  });
});

function cellsToAsk(surface: Surface) {
  const { x, y, width, height } = isGrid(surface) ? rectOfGrid(surface) : { x: -3n, y: -3n, width: 6n, height: 6n };
  return Array.from({ length: Number(width * height) }, (_, i) => ({
    x: x + (BigInt(i) % width),
    y: y + BigInt(i) / width,
  }));
}
