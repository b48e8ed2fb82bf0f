import fc from 'fast-check';
import { anyGrid, anyRule, anySoup, planeRule, soupOf } from '../../../testing/arbitraries';
import { engine } from '../../../testing/engine';
import { bodyOf, cellsOf, patternOf, patternOfCells } from '../../../testing/patterns';
import { type Cell, evolved } from '../../../testing/reference-life';
import type { Raster, Rect } from '../geometry';
import { MAX_GENERATION } from '../limits';
import { boundsOf, samePattern } from '../pattern/pattern';
import { Refusal } from '../refusal';
import { parseRule } from '../rules/parse-rule';
import { CONWAY } from '../rules/rule';
import { PLANE, type Surface } from '../rules/surface';
import { supportsSimd } from './support';
import { worldOf } from './universe';

const GLIDER = 'bo$2bo$3o!';
const TORUS: Surface = { edges: 'torus', columns: 150, rows: 100 };

const create = (surface: Surface, cells: Cell[], rule = CONWAY) =>
  engine.create({ rule, surface, generation: 0n, pattern: patternOfCells(cells) });
const rect = (...sides: number[]): Rect => {
  const [x, y, width, height] = sides.map(BigInt);
  return { x, y, width, height };
};
const raster = (start: number, cells: number, samples: number): Raster => {
  const span = { start: BigInt(start), cells: BigInt(cells), samples };
  return { x: span, y: span };
};
const lacking = (cells: Cell[], others: Cell[]) => {
  const keys = new Set(others.map(String));
  return cells.filter((cell) => !keys.has(String(cell)));
};
const generations = (max: number) => fc.integer({ min: 0, max });

describe('Engine', () => {
  it('finds SIMD', () => expect(supportsSimd()).toBeTrue());

  it('matches Life a cell at a time on every kind of grid', () => {
    fc.assert(
      fc.property(anyRule, anyGrid, fc.nat(), generations(3), (rule, grid, seed, count) => {
        const cells = soupOf(grid.columns, grid.rows, seed);
        const universe = create(grid, cells, rule);
        universe.advance(BigInt(count));
        const expected = evolved(rule, grid, cells, count);
        expect(cellsOf(universe.extract()).join(' ')).toBe(expected.join(' '));
        expect(universe.population()).toBe(BigInt(expected.length));
        expect(universe.bounds()).toEqual(boundsOf(patternOfCells(expected)));
        universe.dispose();
      }),
      { numRuns: 250 },
    );
  });

  it('matches Life a cell at a time on the plane', () => {
    fc.assert(
      fc.property(planeRule, anySoup, generations(18), (rule, cells, count) => {
        const universe = create(PLANE, cells, rule);
        universe.advance(BigInt(count));
        const expected = evolved(rule, PLANE, cells, count);
        expect(cellsOf(universe.extract()).join(' ')).toBe(expected.join(' '));
        expect(universe.population()).toBe(BigInt(expected.length));
        universe.dispose();
      }),
      { numRuns: 40 },
    );
  });

  it('gets the same cells on the plane as on a grid whose edges they never reach', () => {
    fc.assert(
      fc.property(planeRule, anySoup, generations(130), (rule, cells, count) => {
        const both = [create(PLANE, cells, rule), create({ edges: 'walls', columns: 310, rows: 290 }, cells, rule)];
        both.forEach((universe) => universe.advance(BigInt(count)));
        expect(samePattern(both[0].extract(), both[1].extract())).toBeTrue();
        both.forEach((universe) => universe.dispose());
      }),
      { numRuns: 80 },
    );
  });

  it('refuses Generations with birth on 0 on the plane, and a grid past the limit', () => {
    expect(() => create(PLANE, [], parseRule('23/03/3'))).toThrowError(Refusal, /bounded grid/);
    expect(() => create({ edges: 'torus', columns: 20_000, rows: 5 }, [])).toThrowError(Refusal, /16,?384/);
  });

  it('compares cells across surfaces', () => {
    const cells = soupOf(9, 9, 1);
    const all = [PLANE, TORUS, { ...TORUS, columns: 20 }].map((surface) => create(surface, cells));
    const checkpoints = all.map((universe) => universe.checkpoint());
    expect(all.flatMap((universe) => checkpoints.map((each) => universe.matches(each)))).not.toContain(false);
    all.forEach((universe) => universe.advance(1n));
    expect(all.flatMap((universe) => checkpoints.map((each) => universe.matches(each)))).not.toContain(true);
  });
});

for (const surface of [TORUS, PLANE]) {
  describe(`A universe with ${surface.edges} edges`, () => {
    const glider = () => create(surface, cellsOf(patternOf(GLIDER)));

    it('moves a glider by (1, 1) in four generations', () => {
      const universe = glider();
      expect(universe.advance(4n)).toBeTrue();
      expect(bodyOf(universe.extract())).toBe(GLIDER);
      expect(universe.bounds()).toEqual(rect(1, 1, 3, 3));
      expect([universe.isAlive(2n, 1n), universe.isAlive(1n, 1n), universe.isAlive(1n << 80n, 1n)]).toEqual([
        true,
        false,
        false,
      ]);
      expect(worldOf(universe)).toEqual(jasmine.objectContaining({ rule: CONWAY, surface, generation: 4n }));
    });

    it('advances a + b as it advances a and then b', () => {
      fc.assert(
        fc.property(planeRule, anySoup, generations(90), generations(90), (rule, cells, a, b) => {
          const atOnce = create(surface, cells, rule);
          const inTwo = create(surface, cells, rule);
          atOnce.advance(BigInt(a + b));
          inTwo.advance(BigInt(a));
          inTwo.advance(BigInt(b));
          expect(samePattern(atOnce.extract(), inTwo.extract())).toBeTrue();
          [atOnce, inTwo].forEach((universe) => universe.dispose());
        }),
        { numRuns: 40 },
      );
    });

    it('gets the same cells in slices whose deadline has already passed', () => {
      fc.assert(
        fc.property(planeRule, anySoup, generations(200), (rule, cells, count) => {
          const sliced = create(surface, cells, rule);
          const whole = create(surface, cells, rule);
          while (!sliced.advance(BigInt(count) - sliced.generation, 0)) expect(sliced.generation < count).toBeTrue();
          whole.advance(BigInt(count));
          expect(sliced.generation).toBe(BigInt(count));
          expect(samePattern(sliced.extract(), whole.extract())).toBeTrue();
          [sliced, whole].forEach((universe) => universe.dispose());
        }),
        { numRuns: 25 },
      );
    });

    it('counts the births and deaths of a step, until an edit', () => {
      const before = soupOf(140, 90, 7);
      const after = evolved(CONWAY, surface, before);
      const universe = create(surface, before);
      expect(universe.turnover()).toBeNull();
      universe.advance(1n);
      const [births, deaths] = [lacking(after, before), lacking(before, after)].map((cells) => BigInt(cells.length));
      expect(universe.turnover()).toEqual({ births, deaths });
      universe.paste(patternOf('o!'));
      expect(universe.turnover()).toBeNull();
    });

    it('extracts, clears, pastes and erases the cells of any rectangle', () => {
      const cells = soupOf(140, 12, 8);
      const box = fc.tuple(fc.integer({ min: -90, max: 70 }), fc.integer({ min: -8, max: 5 }), fc.nat(99), fc.nat(9));
      fc.assert(
        fc.property(box, ([left, top, width, height]) => {
          const inside = cells.filter(([x, y]) => x >= left && x < left + width && y >= top && y < top + height);
          const universe = create(surface, cells);
          const shown = () => cellsOf(universe.extract()).join(' ');
          const part = universe.extract(rect(left, top, width, height));
          expect(cellsOf(part).join(' ')).toBe(inside.join(' '));
          universe.clear(rect(left, top, width, height));
          expect(shown()).toBe(lacking(cells, inside).join(' '));
          universe.paste(part);
          expect(shown()).toBe(cells.join(' '));
          universe.erase(part);
          expect(universe.population()).toBe(BigInt(cells.length - inside.length));
          universe.dispose();
        }),
        { numRuns: 60 },
      );
    });

    it('pictures cells as they are, merged, and from very far', () => {
      const universe = glider();
      expect([...universe.render(raster(0, 3, 3))]).toEqual([0, 255, 0, 0, 0, 255, 255, 255, 255]);
      expect([...universe.render(raster(0, 4, 2))]).toEqual([64, 64, 128, 64]);
      expect([...universe.render(raster(-3e15, 4e15, 2))]).toEqual([0, 0, 0, 1]);
      expect([...universe.render(raster(500, 2, 2))]).toEqual([0, 0, 0, 0]);
    });

    it('opens a checkpoint any number of times, after the universe has gone', () => {
      const universe = glider();
      universe.advance(8n);
      const checkpoint = universe.checkpoint();
      universe.advance(4n);
      expect(universe.matches(checkpoint)).toBeFalse();
      universe.dispose();
      const first = checkpoint.open();
      const second = checkpoint.open();
      first.advance(40n);
      expect([first.generation, second.generation]).toEqual([48n, 8n]);
      expect([first.bounds(), second.bounds()]).toEqual([rect(12, 12, 3, 3), rect(2, 2, 3, 3)]);
      expect(second.matches(checkpoint)).toBeTrue();
      expect(checkpoint.bytes).toBeGreaterThan(0);
    });

    it('reaches the last generation and refuses to go past it, or backward', () => {
      const pattern = patternOf('3o!');
      const universe = engine.create({ rule: CONWAY, surface, generation: MAX_GENERATION - 1n, pattern });
      expect(() => universe.advance(2n)).toThrowError(Refusal, /10\^1000/);
      expect(() => universe.advance(-1n)).toThrowError(Refusal, /negative/);
      universe.advance(1n);
      expect([universe.generation, bodyOf(universe.extract())]).toEqual([MAX_GENERATION, 'o$o$o!']);
    });
  });
}
