import fc from 'fast-check';
import { anyGrid, anyRule, soupOf } from '../../../../testing/arbitraries';
import { engine } from '../../../../testing/engine';
import { expectRefusal } from '../../../../testing/files';
import { engineWithForms } from '../../../../testing/pacers';
import { cellsOf, patternOfCells } from '../../../../testing/patterns';
import { evolved as evolvedPlainly } from '../../../../testing/reference-life';
import {
  anyStateSoup,
  nextCells,
  patternOfStateCells,
  type StateCell,
  stateCellsOf,
  stateSoup,
} from '../../../../testing/reference-states';
import { rectOf } from '../../../../testing/sessions';
import { later, worldWith } from '../../../../testing/worlds';
import { literal } from '../../library/literal';
import { boundsOf, cropped, merged, populationOf, samePattern, translated, without } from '../../pattern/pattern';
import { OutOfMemory } from '../../refusal';
import { bornFromNothing } from '../../rules/families';
import { generationsOver } from '../../rules/many-states';
import { parseRule } from '../../rules/parse-rule';
import { type Rule, type TwoStateRule } from '../../rules/rule';
import { ruleOfFile } from '../../rules/rule-file';
import { whyNotOn } from '../../rules/rule-on-surface';
import { type Grid, PLANE, rectOfGrid, type Surface } from '../../rules/surface';
import { Engine } from '../engine';
import { withUniverse } from '../universe';

const anyNearRule = fc.oneof<fc.Arbitrary<Rule>[]>(
  fc
    .tuple(anyRule, fc.constantFrom(3, 4, 17, 256))
    .map(([base, states]) => generationsOver(base as TwoStateRule, states)),
  fc.constantFrom('LifeHistory', 'B2-a/S12History', 'WireWorld').map((name) => parseRule(name)),
);

const anyWideRule = fc
  .constantFrom('R2,C0,M1,S5..9,B6..8,NM', 'R3,C4,S3,7-13,B7-9,15,NN', 'R4,C3,M0,S15..30,B15..22,NC', 'R2,C2,S,B3')
  .map((notation) => parseRule(notation));

function expectPlainRun(own: Engine, rule: Rule, surface: Surface, cells: StateCell[], strides: number[]) {
  withUniverse(own.create({ rule, surface, generation: 0n, pattern: patternOfStateCells(cells) }), (universe) => {
    for (const stride of strides) {
      const before = universe.extract();
      for (let step = 0; step < stride; step++) cells = nextCells(rule, surface, cells);
      universe.advance(BigInt(stride));
      const now = universe.extract();
      expect(stateCellsOf(now).join(' ')).toBe(cells.join(' '));
      expect([universe.population(), universe.bounds()]).toEqual([BigInt(cells.length), boundsOf(now)]);
      const [births, deaths] = [without(now, before), without(before, now)].map(populationOf);
      if (stride === 1) expect(universe.turnover()).toEqual({ births, deaths });
    }
  });
}

describe('many states', () => {
  it('go as the plain rule does, on every grid', () => {
    const property = fc.property(fc.oneof(anyNearRule, anyWideRule), anyGrid, fc.nat(), (rule, grid, seed) => {
      fc.pre(!whyNotOn(grid, rule) && grid.columns * grid.rows < 3000);
      expectPlainRun(engine, rule, grid, stateSoup(grid.columns, grid.rows, rule.states, seed), [1, 3]);
    });
    fc.assert(property, { numRuns: 100 });
  });

  it('go as the plain rule does on the plane, whichever form takes each turn', () => {
    let turns = 0;
    const own = engineWithForms(() => (turns++ % 3 === 0 ? 'tree' : 'tiles'));
    const worlds = fc
      .oneof(anyNearRule, anyWideRule)
      .filter((rule) => !bornFromNothing(rule))
      .chain((rule) => fc.tuple(fc.constant(rule), anyStateSoup(rule.states)));
    fc.assert(
      fc.property(worlds, ([rule, cells]) => expectPlainRun(own, rule, PLANE, cells, [1, 4, 1])),
      { numRuns: 40 },
    );
  });

  it('count in sums of every width', () => {
    // A lone cell is the one neighbor of all in range, and a solid square's middle alone has every neighbor.
    for (const range of [7, 8, 10, 11, 127, 128, 180, 181, 500]) {
      const side = 2 * range + 1;
      const area = (2 * range + 1) ** 2;
      const populationAfter = (body: string, rule: string) =>
        populationOf(later(engine, worldWith(body, rule), 1).pattern);
      expect(populationAfter('o!', `R${range},C2,S,B1`)).toBe(BigInt(area - 1));
      expect(populationAfter(`${side}o$`.repeat(side), `R${range},C2,S${area - 1},B`)).toBe(1n);
      expect(populationAfter('o!', `R${range},C2,S,B1,NN`)).toBe(BigInt(2 * range * (range + 1)));
    }
  });

  it('count diamonds in bytes and in words as the plain rule does', () => {
    for (const range of [2, 5, 10, 11]) {
      const third = Math.round((2 * range * (range + 1)) / 3);
      const rule = parseRule(`R${range},C2,S${third}-${2 * third},B${third}-${third + range},NN`);
      const grid: Grid = { edges: 'torus', columns: 27 + range, rows: 23 };
      expectPlainRun(engine, rule, grid, stateSoup(grid.columns, grid.rows, 2, range), [1, 1]);
    }
  });

  it('stop inside a long generation, and go on from there', () => {
    // 126,309 cells lie within 200½ cells of the middle one, itself included.
    for (const suffix of ['', ':T600,600']) {
      withUniverse(engine.create(worldWith('o!', `R200,C2,S,B1,NC${suffix}`)), (universe) => {
        let calls = 1;
        for (; !universe.advance(1n, 0); calls++) expect(universe.population()).toBe(1n);
        expect(calls).toBeGreaterThan(20);
        expect(universe.population()).toBe(126_308n);
      });
    }
  });

  it('get on when two universes interrupt each other’s generations', () => {
    const universes = ['o!', '2o!'].map((body) => engine.create(worldWith(body, 'R100,C2,S,B1,NC:T300,300')));
    const unfinished = () => universes.filter(({ generation }) => generation === 0n);
    for (let round = 0; round < 100; round++) unfinished().forEach((universe) => universe.advance(1n, 0));
    expect(unfinished()).toEqual([]);
    universes.forEach((universe) => universe.dispose());
  });

  it('leap far on the plane, and round a grid’s cycle', () => {
    const ship = literal(['BA$BA!']);
    expect(
      samePattern(later(engine, worldWith(ship, '/2/3'), 2n ** 90n).pattern, translated(ship, 2n ** 90n, 0n)),
    ).toBeTrue();
    const lapped = later(engine, worldWith(ship, '/2/3:T10,10'), 10n ** 18n + 1n);
    expect(samePattern(lapped.pattern, translated(ship, 1n, 0n))).toBeTrue();
  });

  it('build Langton’s highway, which adds 12 cells every 104 steps', () => {
    const populationAt = (generation: bigint) =>
      populationOf(later(engine, worldWith(literal(['B!']), 'Langtons-Ant'), generation).pattern);
    expect(populationAt(12_000n + 104n * 10n ** 9n) - populationAt(12_000n)).toBe(12n * 10n ** 9n);
  });

  it('are edited as patterns are, and come back from a checkpoint', () => {
    const surfaces = fc.constantFrom<Surface>(PLANE, { edges: 'torus', columns: 70, rows: 9 });
    const property = fc.property(
      anyStateSoup(256),
      anyStateSoup(256),
      surfaces,
      fc.integer({ min: -90, max: 90 }),
      (a, b, surface, dx) => {
        const first = patternOfStateCells(a);
        const second = translated(patternOfStateCells(b), BigInt(dx), 1n);
        const onSurface = (cells = first) => (surface === PLANE ? cells : cropped(cells, rectOfGrid(surface as Grid)));
        withUniverse(engine.create({ ...worldWith(first, '23/3/256'), surface }), (universe) => {
          const start = universe.checkpoint();
          const rect = rectOf(-3, -2, 9, 5);
          universe.paste(second);
          const both = onSurface(merged(first, second));
          expect(samePattern(universe.extract(), both)).toBeTrue();
          expect(samePattern(universe.extract(rect), cropped(both, rect))).toBeTrue();
          expect(universe.matches(start)).toBe(samePattern(both, onSurface()));
          universe.erase(first);
          universe.clear(rect);
          expect(samePattern(universe.extract(), without(without(both, first), cropped(both, rect)))).toBeTrue();
          expect(
            samePattern(
              withUniverse(start.open(), (copy) => copy.extract()),
              onSurface(),
            ),
          ).toBeTrue();
          start.release();
        });
      },
    );
    fc.assert(property, { numRuns: 40 });
  });

  it('are pictured by their states, and never lost in a wide view', () => {
    withUniverse(engine.create(worldWith(literal(['AbC$bB!']), 'WireWorld')), (universe) => {
      const span = (start: bigint, cells: bigint, samples: number) => ({ start, cells, samples });
      expect([...universe.render({ x: span(0n, 3n, 3), y: span(0n, 2n, 2) })]).toEqual([1, 0, 3, 0, 2, 0]);
      const far = universe.render({ x: span(-1500n, 3000n, 3), y: span(-500n, 1000n, 1) });
      expect([...far].map(Boolean)).toEqual([false, true, false]);
    });
  });

  it('stay whole through collections, and are refused past the memory cap', () => {
    const soup = worldWith(patternOfStateCells(stateSoup(40, 40, 3, 1)), 'B3/S23History');
    expect(
      samePattern(later(new Engine({ memoryMb: 1 }), soup, 300).pattern, later(engine, soup, 300).pattern),
    ).toBeTrue();
    expect(() => later(new Engine({ memoryMb: 1 }), worldWith('o!', 'R9,C2,S0-360,B1-360'), 500)).toThrowError(
      OutOfMemory,
      /1 MB/,
    );
  });

  it('refuse a state that the rule lacks, and a table that fills the plane', () => {
    expectRefusal(
      () => engine.create(worldWith(literal(['AD!']), '/2/3')),
      /state 4, but \/2\/3 has only states 0 to 2/,
    );
    const rule = ruleOfFile('@RULE Fill\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0001');
    expectRefusal(() => engine.create({ ...worldWith('o!'), rule }), /Fill has birth on 0/);
  });
});

describe('birth on 0 on the plane', () => {
  it('has the cells that differ from the background of a large torus', () => {
    let turns = 0;
    const own = engineWithForms(() => (turns++ % 2 === 0 ? 'tree' : 'tiles'));
    const torus: Grid = { edges: 'torus', columns: 24, rows: 24 };
    const all = patternOfCells(evolvedPlainly(parseRule('B0/S'), torus, []));
    const property = fc.property(
      anyRule.filter(bornFromNothing),
      fc.nat(),
      fc.nat(3),
      fc.nat(3),
      (rule, seed, first, second) => {
        const world = { ...worldWith(patternOfCells(soupOf(6, 6, seed))), rule };
        const differing = (cells = all, generation = 0) =>
          (rule as TwoStateRule).table[511] || generation % 2 ? without(all, cells) : cells;
        const truth = evolvedPlainly(rule, torus, cellsOf(differing(world.pattern)), first + second);
        const ours = later(own, later(own, world, first), second).pattern;
        expect(cellsOf(ours)).toEqual(cellsOf(differing(patternOfCells(truth), first + second)));
      },
    );
    fc.assert(property, { numRuns: 40 });
  });
});
