import fc from 'fast-check';
import { soupOf } from '../../../../testing/arbitraries';
import { bodyOf, cellsOf, patternOf, patternOfCells } from '../../../../testing/patterns';
import { evolved } from '../../../../testing/reference-life';
import { anyTinyWorld } from '../../../../testing/worlds';
import { min, type Span } from '../../geometry';
import { EMPTY_PATTERN, type Pattern } from '../../pattern/pattern';
import { OutOfMemory } from '../../refusal';
import { parseRule } from '../../rules/parse-rule';
import { CONWAY } from '../../rules/rule';
import type { GridEdges } from '../../rules/surface';
import { Engine } from '../engine';

const GLIDER = 'bo$2bo$3o!';

const shared = new Engine();
const grid = (edges: GridEdges, columns: number, rows: number, pattern: Pattern, rule = CONWAY, engine = shared) =>
  engine.create({ rule, surface: { edges, columns, rows }, generation: 0n, pattern });

describe('A grid', () => {
  it('brings a glider home after 32 generations on an 8×8 torus', () => {
    const universe = grid('torus', 8, 8, patternOf(GLIDER));
    universe.advance(32n);
    expect(cellsOf(universe.extract())).toEqual(cellsOf(patternOf(GLIDER)));
  });

  it('turns a glider into a block at a wall', () => {
    const universe = grid('walls', 8, 8, patternOf(GLIDER));
    universe.advance(32n);
    expect(bodyOf(universe.extract())).toBe('2o$2o!');
  });

  it('never changes a frozen border, whose cells count as neighbors', () => {
    const universe = grid('frozen', 5, 5, patternOf('b3o!', -2, -2));
    universe.advance(1n);
    expect(bodyOf(universe.extract())).toBe('3o$bo!');
  });

  it('runs birth on 0 exactly', () => {
    const universe = grid('torus', 130, 70, EMPTY_PATTERN, parseRule('B0/S'));
    const populations = [1n, 1n, 1n].map((count) => universe.advance(count) && universe.population());
    expect(populations).toEqual([9100n, 0n, 9100n]);
  });

  it('drops cells outside it', () => {
    expect(grid('torus', 4, 4, patternOf('9o!', -4, 0)).bounds()).toEqual({ x: -2n, y: 0n, width: 4n, height: 1n });
  });

  it('joins the edges of rows that are padded for the cache', () => {
    const cells = soupOf(2030, 3, 1);
    const universe = grid('torus', 2030, 3, patternOfCells(cells));
    universe.advance(2n);
    expect(cellsOf(universe.extract()).join(' ')).toBe(evolved(CONWAY, universe.surface, cells, 2).join(' '));
  });

  it('knows the turnover of the last generation of many', () => {
    const universe = grid('torus', 9, 9, patternOf('3o!'));
    universe.advance(1001n);
    expect(universe.turnover()).toEqual({ births: 2n, deaths: 2n });
  });

  it('shades each sample by the share of its cells that live', () => {
    const cells = soupOf(150, 24, 2);
    const universe = grid('walls', 150, 24, patternOfCells(cells));
    const anySpan = fc
      .tuple(
        fc.oneof(fc.bigInt(-90n, 70n), fc.bigInt(-15n, 5n)),
        fc.integer({ min: 1, max: 20 }),
        fc.oneof(fc.constant(0n), fc.bigInt(0n, 200n)),
      )
      .map(([start, samples, extra]): Span => ({ start, samples, cells: BigInt(samples) + extra }));
    const sampleOf = (cell: number, { start, cells, samples }: Span) =>
      Math.floor(((cell - Number(start)) * samples) / Number(cells));
    const widthOf = (sample: number, { cells, samples }: Span) =>
      Math.ceil(((sample + 1) * Number(cells)) / samples) - Math.ceil((sample * Number(cells)) / samples);
    fc.assert(
      fc.property(anySpan, anySpan, (x, y) => {
        const wrong = [...universe.render({ x, y })].filter((shade, i) => {
          const column = i % x.samples;
          const row = Math.floor(i / x.samples);
          const live = cells.filter((cell) => sampleOf(cell[0], x) === column && sampleOf(cell[1], y) === row).length;
          const exact = (255 * live) / (widthOf(column, x) * widthOf(row, y));
          return live === 0 ? shade !== 0 : Math.abs(shade - Math.max(1, exact)) > 0.501;
        });
        expect(wrong).toEqual([]);
      }),
      { numRuns: 80 },
    );
  });

  it('takes under a byte a cell, and reuses the memory of grids that are gone', () => {
    const engine = new Engine();
    grid('torus', 4000, 4000, patternOf(GLIDER), CONWAY, engine).dispose();
    const bytes = engine.memoryBytes();
    for (let side = 100; side <= 4000; side += 130) {
      const universe = grid('torus', side, 4100 - side, EMPTY_PATTERN, CONWAY, engine);
      expect(universe.population()).toBe(0n);
      universe.dispose();
    }
    expect(engine.memoryBytes()).toBe(bytes);
    expect(bytes).toBeLessThan(4000 * 4000);
  });

  it('is refused if it alone is over the memory cap', () => {
    const engine = new Engine({ memoryMb: 1 });
    expect(() => grid('torus', 4000, 4000, EMPTY_PATTERN, CONWAY, engine)).toThrowError(OutOfMemory, /1 MB/);
  });
});

describe('A grid that repeats', () => {
  const FAR = 10n ** 18n;
  const ALREADY_PAST = 0;

  it('is at any later generation at once, with its births and deaths', () => {
    // The glider is home every 4 × 33 × 35 generations, which is longer than the first few watches last.
    const universe = grid('torus', 33, 35, patternOf(GLIDER));
    universe.advance(4620n * FAR + 4n);
    expect(cellsOf(universe.extract())).toEqual(cellsOf(patternOf(GLIDER, 1, 1)));
    expect(universe.turnover()).toEqual({ births: 2n, deaths: 2n });
  });

  it('is noticed across slices, and remembered by a checkpoint', () => {
    const universe = grid('torus', 8, 8, patternOf(GLIDER));
    while (!universe.advance(FAR - universe.generation, ALREADY_PAST)) expect(universe.population()).toBe(5n);
    expect(cellsOf(universe.extract())).toEqual(cellsOf(patternOf(GLIDER)));
    expect(
      universe
        .checkpoint()
        .open()
        .advance(FAR + 1n, ALREADY_PAST),
    ).toBeTrue();
  });

  it('forgets its period at an edit', () => {
    const universe = grid('torus', 8, 8, EMPTY_PATTERN);
    universe.advance(FAR);
    universe.paste(patternOf(GLIDER));
    universe.advance(FAR + 4n);
    expect(cellsOf(universe.extract())).toEqual(cellsOf(patternOf(GLIDER, 1, 1)));
  });

  it('skips to the cells that it would step to', () => {
    fc.assert(
      fc.property(anyTinyWorld, fc.bigInt(1000n, 5000n), (world, count) => {
        const skipping = shared.create(world);
        skipping.advance(count);
        const stepping = shared.create(world);
        while (stepping.generation < count) {
          stepping.advance(min(count - stepping.generation, 1000n));
          // An edit starts the search again, before it has anything to watch for.
          stepping.paste(EMPTY_PATTERN);
        }
        expect(cellsOf(skipping.extract())).toEqual(cellsOf(stepping.extract()));
        [skipping, stepping].forEach((universe) => universe.dispose());
      }),
      { numRuns: 40 },
    );
  });
});
