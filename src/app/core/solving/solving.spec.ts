import fc from 'fast-check';
import { anyGrid, planeRule } from '../../../testing/arbitraries';
import { engine } from '../../../testing/engine';
import { BLOCK, GLIDER, GOSPER_GUN } from '../../../testing/known-patterns';
import { cellsOf, patternOf, patternOfCells } from '../../../testing/patterns';
import { type Cell, cellsOfGrid, evolved } from '../../../testing/reference-life';
import { later, worldWith } from '../../../testing/worlds';
import { identify } from '../analysis/identify';
import { boundsOf, EMPTY_PATTERN, merged, type Pattern, populationOf, samePattern } from '../pattern/pattern';
import { transformed } from '../pattern/transform';
import { CONWAY, type Rule, range, type TwoStateRule } from '../rules/rule';
import { PLANE } from '../rules/surface';
import { find, smallerFind } from './find';
import { orderOf, type Wish } from './order';
import { reverse, smallerPredecessor } from './reverse';
import { SHRINKING_WORK } from './smaller';

const LIMIT = { seconds: 20 };
const STILL = { x: 0, y: 0 };
const side = fc.integer({ min: 1, max: 4 });

const cellsIn = (columns: number, rows: number): Cell[] =>
  range(0, columns * rows - 1).map((at) => [at % columns, Math.floor(at / columns)]);
const chosen = (cells: Cell[], bits: number) => cells.filter((_, at) => (bits >> at) & 1);

/** For brute force: a box's cells as bits, a generation on. Null if a cell is born outside. */
function stepperOf({ table }: TwoStateRule, columns: number, rows: number, { x: dx, y: dy } = STILL) {
  return (bits: number) => {
    const isIn = (x: number, y: number) => x >= 0 && x < columns && y >= 0 && y < rows;
    const rowOf = (y: number) => (y >= 0 && y < rows ? (bits >> (y * columns)) & ((1 << columns) - 1) : 0);
    let next = 0;
    for (let y = -1; y <= rows; y++) {
      for (let x = -1; x <= columns; x++) {
        let around = 0;
        for (let at = 0; at < 9; at++)
          around = 2 * around + (((rowOf(y + Math.floor(at / 3) - 1) << 2) >> (x + (at % 3) + 1)) & 1);
        if (!table[around]) continue;
        if (!isIn(x - dx, y - dy)) return null;
        next |= 1 << ((y - dy) * columns + x - dx);
      }
    }
    return next;
  };
}

function findWith(wish: Partial<Wish>, cells = '!', earlier: Pattern[] = []) {
  const order = orderOf(worldWith(cells), { period: 1, move: STILL, ...wish });
  const answer = find(engine, order, LIMIT, earlier);
  return answer.found && smallerFind(engine, order, answer.pattern, SHRINKING_WORK.awaited, earlier);
}
const square = (cells: number) => ({ columns: cells, rows: cells });
const verdictOn = (pattern: Pattern | false | null) => identify(engine, worldWith(pattern as Pattern));

describe('the solver, beside brute force on boxes of up to 4×4,', () => {
  function expectBothAnswers(property: (note: (found: unknown) => void) => fc.IProperty<unknown>, numRuns: number) {
    const answers = new Set<unknown>();
    fc.assert(
      property((found) => answers.add(found)),
      { numRuns },
    );
    expect(answers).toEqual(new Set([true, false]));
  }

  it('says whether a pattern on the plane has a predecessor', () => {
    const cases = fc.tuple(planeRule, side, side, fc.nat(0xffff), fc.integer({ min: 1, max: 2 }));
    expectBothAnswers(
      (note) =>
        fc.property(cases, ([rule, columns, rows, seed, generations]) => {
          const box = cellsIn(columns, rows);
          // Two corners are alive, so that the pattern's box is this one.
          const target = (seed % 2 ** box.length) | 1 | (1 << (box.length - 1));
          const step = stepperOf(rule as TwoStateRule, columns, rows);
          const once = range(0, 2 ** box.length - 1).map(step);
          const ends = generations === 1 ? once : once.map((bits) => bits && once[bits]);
          const world = { rule, surface: PLANE, generation: 0n, pattern: patternOfCells(chosen(box, target)) };
          const { found } = reverse(engine, { world, generations, margin: 0 }, LIMIT);
          note(found);
          return found === ends.includes(target);
        }),
      60,
    );
  });

  it('says whether a pattern on any grid has one', () => {
    const tiny = anyGrid.map((grid) => ({ ...grid, columns: 1 + (grid.columns % 3), rows: 1 + (grid.rows % 3) }));
    expectBothAnswers(
      (note) =>
        fc.property(planeRule, tiny, fc.nat(511), (rule: Rule, surface, seed) => {
          const cells = cellsOfGrid(surface);
          const target = chosen(cells, seed | 1);
          const becomes = (bits: number) => evolved(rule, surface, chosen(cells, bits)).join() === target.join();
          const world = { rule, surface, generation: 0n, pattern: patternOfCells(target) };
          const { found } = reverse(engine, { world, generations: 1, margin: 0 }, LIMIT);
          note(found);
          return found === range(0, 2 ** cells.length - 1).some(becomes);
        }),
      150,
    );
  });

  it('says whether there is a pattern of a period, a move and a population', () => {
    const move = fc.constantFrom(STILL, STILL, STILL, { x: 1, y: 0 }, { x: -1, y: 1 });
    const population = fc.option(fc.integer({ min: 1, max: 7 }), { nil: undefined, freq: 2 });
    const wishes = fc.record({ period: side, move, population, size: fc.record({ columns: side, rows: side }) });
    expectBothAnswers(
      (note) =>
        fc.property(planeRule, wishes, (rule, wish) => {
          const { columns, rows } = wish.size;
          const box = cellsIn(columns, rows);
          const [step, stepBack] = [STILL, wish.move].map((by) => stepperOf(rule as TwoStateRule, columns, rows, by));
          const fits = (start: number) => {
            let now: number | null = start;
            for (let time = 1; time < wish.period && now; time++) {
              now = step(now);
              if (now === start) return false;
            }
            return (
              now &&
              stepBack(now) === start &&
              chosen(box, start).length === (wish.population ?? chosen(box, start).length)
            );
          };
          const { found } = find(engine, orderOf({ rule, surface: PLANE, pattern: EMPTY_PATTERN }, wish), LIMIT);
          note(found);
          return found === range(1, 2 ** box.length - 1).some(fits);
        }),
      80,
    );
  });
});

describe('running backward', () => {
  it('finds a parent of the Gosper gun, and then a smaller one', () => {
    const reversal = { world: worldWith(GOSPER_GUN), generations: 1, margin: 2 };
    const { pattern: first } = reverse(engine, reversal, LIMIT) as { pattern: Pattern };
    const smaller = smallerPredecessor(engine, reversal, first, SHRINKING_WORK.watched);
    expect(populationOf(smaller)).toBeLessThan(populationOf(first));
    expect(cellsOf(later(engine, worldWith(smaller), 1).pattern)).toEqual(cellsOf(reversal.world.pattern));
  });

  it('keeps near the pattern on a large grid', () => {
    const world = worldWith(GOSPER_GUN, 'B3/S23:T120,80');
    const { pattern } = reverse(engine, { world, generations: 1, margin: 2 }, LIMIT) as { pattern: Pattern };
    expect(boundsOf(pattern)!.height).toBeLessThanOrEqual(9n + 2n * 2n);
  });

  it('leaves the cells around a selection as they would be alone', () => {
    const rest = patternOf(BLOCK, 5, 0);
    const reversal = { world: worldWith(GLIDER), rest, generations: 2, margin: 4 };
    const { pattern } = reverse(engine, reversal, LIMIT) as { pattern: Pattern };
    const end = later(engine, worldWith(merged(pattern, rest)), 2).pattern;
    expect(cellsOf(end)).toEqual(cellsOf(merged(patternOf(GLIDER), rest)));
  });

  it('calls no pattern a Garden of Eden that only lacks room', () => {
    const world = worldWith('bo2bo$o2b3o$2b2obo$ob2o$2ob3o$2bobo!');
    expect(reverse(engine, { world, generations: 1, margin: 0 }, LIMIT)).toEqual({
      found: false,
      isGardenOfEden: false,
    });
  });

  it('is out of time, and not impossible, when it is cut short', () => {
    const reversal = { world: worldWith(GOSPER_GUN), generations: 9, margin: 4 };
    expect(reverse(engine, reversal, { seconds: 0.01 })).toEqual({ found: null });
  });

  it('refuses other rules by name, and more than 100,000 cells', () => {
    const ask = (rule: string, generations = 1) =>
      reverse(engine, { world: worldWith(BLOCK, rule), generations, margin: 4 }, LIMIT);
    for (const rule of ['345/2/4', 'B03/S23', 'WireWorld', 'LifeHistory'])
      expect(() => ask(rule)).toThrowError(new RegExp(rule));
    expect(() => ask('B3/S23', 1001)).toThrowError(/100,100 cells.*limit of 100,000/);
    expect(() => ask('B3/S23:T400,400')).toThrowError(/400×400/);
  });
});

describe('finding', () => {
  it('gives the glider and the lightweight spaceship', () => {
    expect(verdictOn(findWith({ period: 4, move: { x: -1, y: 1 }, size: square(5) }))).toEqual(
      jasmine.objectContaining({ apgcode: 'xq4_153', dx: -1, dy: 1 }),
    );
    expect(verdictOn(findWith({ period: 4, move: { x: 2, y: 0 }, size: { columns: 7, rows: 5 } }))).toEqual(
      jasmine.objectContaining({ apgcode: 'xq4_6frc' }),
    );
  });

  it('does not take a glider for a spaceship of period 8', () => {
    expect(findWith({ period: 8, move: { x: 2, y: 2 }, size: square(5) })).toBeFalse();
  });

  it('lists the five still lifes of six cells once each, and then no more', () => {
    const finds: Pattern[] = [];
    for (let next; (next = findWith({ size: square(5), population: 6 }, '!', finds));) finds.push(next);
    expect(finds.map((pattern) => (verdictOn(pattern) as { apgcode: string }).apgcode)).toEqual(
      jasmine.arrayWithExactContents(['xs6_696', 'xs6_356', 'xs6_25a4', 'xs6_bd', 'xs6_39c']),
    );
  });

  it('keeps the given cells, and has the symmetry', () => {
    const table = findWith({ margin: 3 }, '4o$o2bo!') as Pattern;
    expect(cellsOf(table)).toEqual(jasmine.arrayContaining(cellsOf(patternOf('4o$o2bo!'))));
    const turning = findWith({ period: 2, size: square(9), symmetry: 'C4_1' }) as Pattern;
    expect(samePattern(transformed(turning, 'rotate-right'), turning)).toBeTrue();
  });

  it('finds what lives only on a grid', () => {
    const surface = { edges: 'torus', columns: 5, rows: 2 } as const;
    const order = orderOf({ rule: CONWAY, surface, pattern: patternOf('5o!', -2, 0) }, { period: 1, move: STILL });
    expect(cellsOf((find(engine, order, LIMIT) as { pattern: Pattern }).pattern).length).toBe(5);
  });
});
