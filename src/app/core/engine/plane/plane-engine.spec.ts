import fc from 'fast-check';
import { anySoup, planeRule, soupOf } from '../../../../testing/arbitraries';
import { solidSquare } from '../../../../testing/arbitrary-cells';
import { engineWithForms } from '../../../../testing/pacers';
import { bodyOf, patternOf, patternOfCells } from '../../../../testing/patterns';
import { MAX_GENERATION } from '../../limits';
import { EMPTY_PATTERN, type Pattern, samePattern } from '../../pattern/pattern';
import { OutOfMemory } from '../../refusal';
import { parseRule } from '../../rules/parse-rule';
import { CONWAY } from '../../rules/rule';
import { PLANE } from '../../rules/surface';
import { Engine } from '../engine';
import type { Universe } from '../universe';

const GLIDER = patternOf('bo$2bo$3o!');
const ACORN = patternOf('bo$3bo$2o2b3o!');
const GUN = patternOf(
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
);
const ALREADY_PAST = 0;

const roomy = new Engine();
const plane = (pattern: Pattern, engine = roomy, rule = CONWAY) =>
  engine.create({ rule, surface: PLANE, generation: 0n, pattern });

function after(count: bigint, universe: Universe): Universe {
  universe.advance(count);
  return universe;
}

const sameCells = (a: Universe, b: Universe) => samePattern(a.extract(), b.extract());

describe('The plane', () => {
  it('counts what Gosper’s gun has fired, exactly', () => {
    expect(after(1_000_000n, plane(GUN)).population()).toBe(166_713n);
    expect(after(2n ** 100n, plane(GUN)).population()).toBe(211275100038038233582783867604n);
  });

  it('keeps count to the last generation, at five cells in thirty generations', () => {
    const fired = (MAX_GENERATION - 1_000_000n) / 30n;
    expect(after(MAX_GENERATION, plane(GUN)).population()).toBe(166_713n + 5n * fired);
  });

  it('knows where a glider is, however far it has flown, and draws beside it', () => {
    const far = 10n ** 40n;
    const universe = after(4n * far, plane(GLIDER));
    universe.paste(patternOf('o!', far + 5n, far));
    expect(universe.bounds()).toEqual({ x: far, y: far, width: 6n, height: 3n });
    expect(bodyOf(universe.extract())).toBe('bo3bo$2bo$3o!');
  });

  it('advances when empty', () => {
    const universe = after(2n ** 200n + 3n, plane(EMPTY_PATTERN));
    expect([universe.generation, universe.population(), universe.bounds()]).toEqual([2n ** 200n + 3n, 0n, null]);
  });

  it('counts births and deaths past 2^53', () => {
    // Of a solid square only the corners survive, and all but two cells along each side get a newborn neighbor.
    const side = 2n ** 60n;
    const universe = after(1n, plane(solidSquare(60)));
    expect(universe.turnover()).toEqual({ births: 4n * (side - 2n), deaths: side * side - 4n });
  });

  it('has no turnover after a leap', () => expect(after(2n, plane(GLIDER)).turnover()).toBeNull());

  it('keeps the results of different rules apart', () => {
    const replicator = patternOf('2b3o$bo2bo$o3bo$o2bo$3o!');
    const populations = [CONWAY, parseRule('B36/S23'), CONWAY].map((rule) =>
      after(12n, plane(replicator, roomy, rule)).population(),
    );
    expect(populations[1]).toBe(24n);
    expect(populations[0]).toBe(populations[2]);
    expect(populations[0]).not.toBe(24n);
  });
});

describe('An interrupted leap', () => {
  function interrupted(): Universe {
    const universe = plane(
      ACORN,
      engineWithForms(() => 'tree'),
    );
    expect(universe.advance(4096n, ALREADY_PAST)).toBeFalse();
    return universe;
  }

  it('stays at an exact generation, and reports its progress', () => {
    const universe = interrupted();
    const progress = [universe.pending()];
    expect([universe.generation, universe.population()]).toEqual([0n, 7n]);
    while (!universe.advance(4096n, ALREADY_PAST)) progress.push(universe.pending());
    expect(progress.every((done, i) => done >= (progress[i - 1] ?? 0n) && done <= 4096n)).toBeTrue();
    expect(new Set(progress).size).toBeGreaterThan(3);
    expect(universe.pending()).toBe(0n);
  });

  it('gives way to a shorter one', () => {
    expect(sameCells(after(5n, interrupted()), after(5n, plane(ACORN)))).toBeTrue();
  });

  it('is dropped by an edit', () => {
    const universe = interrupted();
    universe.erase(ACORN);
    universe.paste(GLIDER);
    expect(after(4096n, universe).bounds()).toEqual({ x: 1024n, y: 1024n, width: 3n, height: 3n });
  });

  it('gets on while another universe fills the heap between its slices', () => {
    const engine = engineWithForms(() => 'tree', 0.25);
    const universe = plane(ACORN, engine);
    const soup = patternOfCells(soupOf(200, 200, 1));
    const highLife = parseRule('B36/S23');
    while (!universe.advance(1024n, ALREADY_PAST)) after(32n, after(32n, plane(soup, engine, highLife))).dispose();
    expect(sameCells(universe, after(1024n, plane(ACORN)))).toBeTrue();
  });
});

describe('The memory cap', () => {
  it('changes no answer', () => {
    const tiny = new Engine({ memoryMb: 0.15 });
    const counts = fc.array(fc.bigInt(0n, 60n), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(planeRule, anySoup, counts, (rule, cells, leaps) => {
        const [capped, free] = [tiny, roomy].map((engine) => plane(patternOfCells(cells), engine, rule));
        for (const count of leaps) expect(sameCells(after(count, capped), after(count, free))).toBeTrue();
        [capped, free].forEach((universe) => universe.dispose());
      }),
      { numRuns: 60 },
    );
  });

  it('holds through a long leap, and keeps checkpoints', () => {
    const engine = new Engine({ memoryMb: 0.25 });
    const universe = after(500n, plane(ACORN, engine));
    const checkpoint = universe.checkpoint();
    expect(after(30_011n - 500n, universe).population()).toBe(633n);
    expect(sameCells(checkpoint.open(), after(500n, plane(ACORN)))).toBeTrue();
    expect(engine.memoryBytes()).toBeLessThan(2 ** 20);
  });

  it('keeps what is made and counted between the slices of a collection', () => {
    const engine = engineWithForms(() => 'tree', 2);
    const soup = patternOfCells(soupOf(400, 400, 1));
    const leaping = plane(soup, engine);
    const made: [Universe, Pattern][] = [];
    const countedBytes = () => {
      const checkpoint = leaping.checkpoint();
      const { bytes } = checkpoint;
      checkpoint.release();
      return bytes;
    };
    const bytes = countedBytes();
    while (!leaping.advance(1024n, ALREADY_PAST)) {
      const small = patternOfCells(soupOf(8, 8, made.length));
      made.push([plane(small, engine), small]);
      expect(countedBytes()).toBe(bytes);
    }
    expect(made.every(([universe, pattern]) => samePattern(universe.extract(), pattern))).toBeTrue();
    expect(sameCells(leaping, after(1024n, plane(soup)))).toBeTrue();
  });

  it('stops a pattern that outgrows it at its last generation, which can still be edited and run', () => {
    const seeds = parseRule('B2/S');
    const soup = patternOfCells(soupOf(20, 20, 1));
    const universe = plane(soup, new Engine({ memoryMb: 0.1 }), seeds);
    expect(() => {
      while (universe.generation < 5000n) universe.advance(16n);
    }).toThrowError(OutOfMemory, /memory limit of 0.1 MB/);
    expect(universe.generation > 100n).toBeTrue();
    expect(sameCells(universe, after(universe.generation, plane(soup, roomy, seeds)))).toBeTrue();
    universe.clear({ x: -5000n, y: -5000n, width: 10_000n, height: 10_000n });
    universe.paste(patternOf('2o!'));
    expect(after(1n, universe).population()).toBe(4n);
  });

  it('refuses a pattern that never fitted, and a paste that does not', () => {
    const engine = new Engine({ memoryMb: 0.02 });
    const large = patternOfCells(soupOf(400, 400, 1));
    expect(() => plane(large, engine)).toThrowError(OutOfMemory);
    const universe = plane(GLIDER, engine);
    expect(() => universe.paste(large)).toThrowError(OutOfMemory);
    expect(after(4n, universe).population()).toBe(5n);
  });
});
