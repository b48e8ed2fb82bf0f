import fc from 'fast-check';
import { engine } from '../../../testing/engine';
import { BLINKER, BLOCK, GLIDER, GOSPER_GUN, R_PENTOMINO } from '../../../testing/known-patterns';
import { cellsOf, patternOf } from '../../../testing/patterns';
import { rectOf } from '../../../testing/sessions';
import { later, together, worldWith } from '../../../testing/worlds';
import { census } from '../analysis/census';
import { identify } from '../analysis/identify';
import { landed, type Landing } from '../editing/landing';
import { boundsOf, cornered, cropped, EMPTY_PATTERN, merged, type Pattern } from '../pattern/pattern';
import { randomPattern } from '../pattern/soup';
import { forecast, natureOf } from './forecast';
import { leavesNothing, Tally } from './outcomes';
import { Placer } from './placements';
import { posesOf } from './poses';
import { describeForecast, describePlacement } from './sentences';
import { Workbench } from './workbench';

const EATER = '2o$obo$2bo$2b2o!';
const NAMES: Record<string, string> = {
  xq4_153: 'glider',
  xs7_178c: 'eater1',
  xs4_33: 'block',
  xp2_7: 'blinker',
  xs6_696: 'beehive',
  xs7_2596: 'loaf',
};
const nameOf = (apgcode: string) => NAMES[apgcode];

describe('the workbench', () => {
  let bench: Workbench | undefined;

  function benchOf(pattern: Pattern | string, notation?: string) {
    const world = worldWith(pattern, notation);
    return (bench = Workbench.of(engine, world, boundsOf(world.pattern) ?? rectOf(0, 0, 1, 1), bench));
  }

  function forecastOf(world: Pattern | string, cells: Pattern, notation?: string, landing: Landing = 'add') {
    const bench = benchOf(world, notation);
    const { surface, pattern } = bench.world;
    const change = landed(landing, { cells, box: boundsOf(cells)! }, surface, (rect) => cropped(pattern, rect));
    return forecast(bench, change, natureOf(bench, cornered(cells)));
  }

  const sentenceOf = (...given: Parameters<typeof forecastOf>) =>
    describeForecast(forecastOf(...given), { name: '', generation: 0n, nameOf });

  afterAll(() => bench?.close());

  describe('says what a part would do', () => {
    it('to a glider', () => {
      expect(sentenceOf(GLIDER, patternOf(EATER, 10, 10))).toBe('The eater survives. One glider fewer.');
      expect(sentenceOf(GLIDER, patternOf(EATER, 30, 10))).toBe('The eater meets nothing.');
      expect(sentenceOf(patternOf(EATER, 10, 10), patternOf(GLIDER))).toBe(
        'The glider is destroyed. The same objects are left.',
      );
    });

    it('with the generation at which the last cell dies', () => {
      const block = patternOf(BLOCK, 10, 10);
      const verdict = identify(engine, worldWith(together(patternOf(GLIDER), block)));
      expect(verdict.kind).toBe('dies');
      expect(sentenceOf(GLIDER, block)).toBe(
        `Everything is destroyed by generation ${'generation' in verdict && verdict.generation}.`,
      );
    });

    it('by itself', () => {
      expect(sentenceOf(EMPTY_PATTERN, patternOf(R_PENTOMINO))).toBe(
        'Eight blocks, six gliders, four beehives and seven other objects more.',
      );
      expect(forecastOf(EMPTY_PATTERN, patternOf(R_PENTOMINO)).after).toBe(1103);
      expect(sentenceOf(EMPTY_PATTERN, patternOf(GOSPER_GUN))).toBe(
        'The part meets nothing. A stream of gliders goes southeast.',
      );
    });

    it('to the stream of a gun', () => {
      expect(sentenceOf(GOSPER_GUN, patternOf(EATER, 44, 30))).toBe('The eater survives. The stream of gliders stops.');
      expect(sentenceOf(GOSPER_GUN, patternOf(EATER, 70, 30))).toBe('The eater meets nothing.');
    });

    it('without counting an eater that it puts out of work', () => {
      const world = together(patternOf(GOSPER_GUN), patternOf(EATER, 64, 50));
      expect(sentenceOf(world, patternOf(EATER, 44, 30))).toBe('The eater survives. The same objects are left.');
    });

    it('where it erases or replaces cells', () => {
      const world = together(patternOf(BLOCK), patternOf(BLINKER, 10, 0));
      expect(sentenceOf(world, patternOf(BLOCK), undefined, 'erase')).toBe('One block fewer.');
      expect(sentenceOf(world, patternOf(EATER, 9, -1), undefined, 'replace')).toBe(
        'The eater survives. One blinker fewer.',
      );
      expect(sentenceOf(BLOCK, patternOf(BLOCK), undefined, 'toggle')).toBe('Nothing is left.');
    });

    it('on a torus, where a glider comes round', () => {
      const eater = patternOf(EATER, -10, -10);
      expect(sentenceOf(GLIDER, eater, 'B3/S23:T32,32')).toBe('The eater survives. One glider fewer.');
      expect(sentenceOf(GLIDER, eater)).toBe('The eater meets nothing.');
    });

    it('far from the origin', () => {
      const far = 2n ** 80n;
      const { cells, fate } = forecastOf(patternOf(GLIDER, far, 0), patternOf(EATER, far + 10n, 10));
      expect([fate, boundsOf(cells)]).toEqual(['survives', { ...rectOf(0, 10, 4, 4), x: far + 10n }]);
    });

    it('or that it cannot tell', () => {
      const switchEngine = '6bo$4bob2o$4bobo$4bo$2bo$obo!';
      expect(sentenceOf(EMPTY_PATTERN, patternOf(switchEngine))).toMatch(
        /^Cannot tell: it has not settled by generation/,
      );
      expect(() => benchOf(GLIDER, '/2/3')).toThrowError(/for two-state rules/);
      expect(() => benchOf(GLIDER, 'B03/S23')).toThrowError(/without birth on 0/);
      expect(() => forecastOf(GLIDER, patternOf(BLOCK, 10 ** 8, 0))).toThrowError(/millions apart/);
    });

    it('as the census has it', () => {
      fc.assert(
        fc.property(fc.nat(), fc.integer({ min: 7, max: 14 }), (seed, x) => {
          const world = randomPattern(rectOf(0, 0, 6, 6), 0.5, seed);
          const part = patternOf(EATER, x, 2);
          const { generation, objects } = census(engine, worldWith(merged(world, part)));
          const { after, cells } = forecastOf(world, part);
          expect(BigInt(after)).toBe(generation);
          expect(cellsOf(cells)).toEqual(cellsOf(together(EMPTY_PATTERN, ...objects.map((row) => row.cells))));
        }),
        { numRuns: 15 },
      );
    });
  });

  describe('tries placements', () => {
    it('in each pose that looks different', () => {
      const { sandbox } = benchOf(GLIDER);
      const counts = [BLOCK, BLINKER, EATER, GLIDER, R_PENTOMINO, GOSPER_GUN].map(
        (part) => posesOf(sandbox, patternOf(part)).length,
      );
      expect(counts).toEqual([1, 2, 8, 16, 8, 240]);
    });

    it('and finds what two gliders can make, as the census has it', () => {
      const outcomes = new Placer(benchOf(GLIDER), patternOf(GLIDER)).within(rectOf(-12, -12, 25, 25));
      const texts = outcomes.map((outcome) => describePlacement(outcome, nameOf));
      for (const known of ['Nothing is left', 'One block', 'One blinker', 'One eater', 'One glider', 'Four beehives']) {
        expect(texts).toContain(known);
      }
      for (const { objects, cells } of outcomes) {
        const counted = census(engine, worldWith(merged(patternOf(GLIDER), cells))).objects;
        expect(objects).toEqual(Object.fromEntries(counted.map(({ apgcode, count }) => [apgcode, count])));
      }
      expect(outcomes.filter(leavesNothing).length).toBe(1);
      expect(outcomes.some(({ survives }) => survives)).toBeFalse();
    });

    it('and leaves out those that touch the world or never meet it', () => {
      const placer = new Placer(benchOf(BLOCK), patternOf(BLOCK));
      expect(placer.within(rectOf(-8, -8, 17, 17))).toEqual([]);
    });

    it('and finds an eater its place on a stream', () => {
      const [first] = new Placer(benchOf(GOSPER_GUN), patternOf(EATER)).within(rectOf(42, 30, 5, 1));
      expect([first.survives, first.kind, Object.values(first.objects)]).toEqual([true, 'settles', [1]]);
      expect(identify(engine, worldWith(merged(patternOf(GOSPER_GUN), first.cells))).kind).toBe('settles');
    });

    it('in the middle of a stream too, where it must overlap a glider', () => {
      const world = together(later(engine, worldWith(GOSPER_GUN), 150).pattern, patternOf(EATER, 64, 50));
      const [first] = new Placer(benchOf(world), patternOf(EATER)).near({ x: 40n, y: 26n }, 0, 8 * 100).outcomes;
      expect([first.survives, describePlacement(first, nameOf)]).toEqual([true, jasmine.stringMatching(/period-30/)]);
    });

    it('with the same result in any batches', () => {
      const placer = new Placer(benchOf(GLIDER), patternOf(BLOCK));
      const middle = { x: 9n, y: 9n };
      const whole = placer.near(middle, 0, 1000);
      const tally = new Tally();
      for (const first of [300, 0, 150]) placer.near(middle, first, 150).outcomes.forEach((each) => tally.add(each));
      expect(whole.total).toBe(21 * 21);
      expect(whole.outcomes.length).toBeGreaterThan(2);
      expect(tally.list()).toEqual([...whole.outcomes]);
    });
  });
});
