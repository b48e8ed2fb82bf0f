import fc from 'fast-check';
import { anySoup, planeRule, soupOf } from '../../../../testing/arbitraries';
import { solidSquare } from '../../../../testing/arbitrary-cells';
import { engineWithForms } from '../../../../testing/pacers';
import { cellsOf, patternOf, patternOfCells } from '../../../../testing/patterns';
import { evolved } from '../../../../testing/reference-life';
import { merged, type Pattern, samePattern, translated } from '../../pattern/pattern';
import { OutOfMemory } from '../../refusal';
import { parseRule } from '../../rules/parse-rule';
import { CONWAY } from '../../rules/rule';
import { PLANE } from '../../rules/surface';
import type { Engine } from '../engine';
import type { Form } from '../tree/pacer';

const GLIDER = patternOf('bo$2bo$3o!');
const ACORN = patternOf('bo$3bo$2o2b3o!');
const ALREADY_PAST = 0;

let form: Form = 'tiles';
const switching = engineWithForms(() => form);
const onTiles = engineWithForms(() => 'tiles');
const onTree = engineWithForms(() => 'tree');
const anyForm = fc.constantFrom<Form>('tiles', 'tree');

const plane = (engine: Engine, pattern: Pattern, rule = CONWAY) =>
  engine.create({ rule, surface: PLANE, generation: 0n, pattern });

function after(count: bigint, engine: Engine, pattern: Pattern, rule = CONWAY) {
  const universe = plane(engine, pattern, rule);
  universe.advance(count);
  return universe;
}

describe('Tiles', () => {
  it('match Life a cell at a time, with the form switched at any generations', () => {
    const stages = fc.array(fc.tuple(anyForm, fc.integer({ min: 1, max: 5 })), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(planeRule, anySoup, stages, (rule, cells, stages) => {
        const universe = plane(switching, patternOfCells(cells), rule);
        for (const [next, count] of stages) {
          form = next;
          universe.advance(BigInt(count));
        }
        const expected = evolved(rule, PLANE, cells, Number(universe.generation));
        expect(cellsOf(universe.extract()).join(' ')).toBe(expected.join(' '));
        universe.dispose();
      }),
      { numRuns: 30 },
    );
  });

  it('match the tree in cells and turnover, through edits and switches in the middle of leaps', () => {
    const stage = fc.record({
      count: fc.oneof(fc.constant(1n), fc.bigInt(2n, 130n)),
      forms: fc.array(anyForm, { minLength: 1, maxLength: 5 }),
      edited: fc.boolean(),
    });
    fc.assert(
      fc.property(planeRule, anySoup, fc.array(stage, { minLength: 1, maxLength: 4 }), (rule, cells, stages) => {
        const both = [switching, onTree].map((engine) => plane(engine, patternOfCells(cells), rule));
        const [mixed, tree] = both;
        for (const { count, forms, edited } of stages) {
          if (edited) both.forEach((universe) => universe.paste(ACORN));
          tree.advance(count);
          for (let turn = 0; mixed.generation < tree.generation; turn++) {
            form = forms[turn % forms.length];
            mixed.advance(tree.generation - mixed.generation, ALREADY_PAST);
          }
          expect(samePattern(mixed.extract(), tree.extract())).toBeTrue();
          if (count === 1n) expect(mixed.turnover()).toEqual(tree.turnover());
        }
        both.forEach((universe) => universe.dispose());
      }),
      { numRuns: 40 },
    );
  });

  it('sleep and wake without losing a cell, wherever their edges fall', () => {
    fc.assert(
      fc.property(fc.nat(), fc.bigInt(0n, 31n), fc.bigInt(0n, 31n), (seed, x, y) => {
        const soup = merged(patternOf('2o$2o!', -200, -200), translated(patternOfCells(soupOf(70, 70, seed)), x, y));
        expect(samePattern(after(1501n, onTiles, soup).extract(), after(1501n, onTree, soup).extract())).toBeTrue();
      }),
      { numRuns: 12 },
    );
  });

  it('keep the phase of a blinker while all of them sleep', () => {
    const universe = after(1_000_000_001n, onTiles, patternOf('3o!'));
    expect(universe.bounds()).toEqual({ x: 1n, y: -1n, width: 1n, height: 3n });
    universe.advance(1n);
    expect(universe.turnover()).toEqual({ births: 2n, deaths: 2n });
  });

  it('do not bring back cells that died in their first generation', () => {
    expect(after(2n, onTiles, patternOf('o!')).population()).toBe(0n);
  });

  it('are freed behind a glider', () => {
    const engine = engineWithForms(() => 'tiles');
    const universe = after(4n, engine, GLIDER);
    const bytes = engine.memoryBytes();
    universe.advance(400_000n);
    expect(universe.bounds()).toEqual({ x: 100_001n, y: 100_001n, width: 3n, height: 3n });
    expect(engine.memoryBytes()).toBe(bytes);
  });

  it('serve two universes in turn', () => {
    const both = [ACORN, GLIDER].map((pattern) => plane(onTiles, pattern));
    for (let round = 0; round < 10; round++) both.forEach((universe) => universe.advance(521n));
    expect(both.map((universe) => universe.population())).toEqual([633n, 5n]);
  });

  it('leave to the tree a long leap, and patterns too large or too wide to list', () => {
    expect(after(2n ** 100n, onTiles, GLIDER).bounds()?.x).toBe(2n ** 98n);
    expect(after(1n, onTiles, solidSquare(30)).population()).toBe(4n * (2n ** 30n - 1n));
    expect(after(4n, onTiles, merged(GLIDER, translated(GLIDER, 10n ** 12n, 0n))).population()).toBe(10n);
  });

  it('hand a pattern that outgrows them to the tree, which stops at an exact generation', () => {
    const seeds = parseRule('B2/S');
    const soup = patternOfCells(soupOf(20, 20, 1));
    const universe = plane(
      engineWithForms(() => 'tiles', 0.25),
      soup,
      seeds,
    );
    expect(() => {
      while (universe.generation < 5000n) universe.advance(16n);
    }).toThrowError(OutOfMemory, /memory limit of 0.25 MB/);
    expect(samePattern(universe.extract(), after(universe.generation, onTiles, soup, seeds).extract())).toBeTrue();
  });
});
