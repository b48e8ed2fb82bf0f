import fc from 'fast-check';
import { engine } from '../../../testing/engine';
import { BLINKER, BLOCK, GLIDER, LWSS, PULSAR } from '../../../testing/known-patterns';
import { cellsOf, patternOf } from '../../../testing/patterns';
import { evolved } from '../../../testing/reference-life';
import { together, worldWith } from '../../../testing/worlds';
import lexicon from '../../../assets/library/lexicon.json';
import { namesByApgcode } from '../library/search';
import { parseBirthSurvival } from '../rules/birth-survival';
import { parseRule } from '../rules/parse-rule';
import { CONWAY } from '../rules/rule';
import { passes, toggled, transitionsIn } from '../rules/transitions';
import { runBatch } from '../search/batch';
import { singleChanges } from '../search/explore';
import { sumOf, unsettledGroups } from '../search/result';
import { readSearch, writeSearch } from '../search/stored';
import { describeVerdict } from './describe';
import { examine } from './examine';
import { inSandbox } from './sandbox';
import { usedTransitions } from './used-transitions';
import type { Periodic } from './verdict';

const verdictOf = (cells: string, rule?: string) => examine(engine, worldWith(cells, rule)).verdict;
const SPACE_RAKE =
  '11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!';

describe('examine', () => {
  it('gives the mod, the heat and the volatilities that LifeWiki lists', () => {
    const measuresOf = (cells: string) => {
      const { mod, heat, volatility, strictVolatility } = verdictOf(cells) as Required<Periodic>;
      return [mod, ...[heat, volatility, strictVolatility].map((value) => Number(value.toFixed(2)))];
    };
    expect([BLOCK, BLINKER, PULSAR, GLIDER, LWSS].map(measuresOf)).toEqual([
      [1, 0, 0, 0],
      [1, 4, 0.8, 0.8],
      [3, 42.67, 0.73, 0.73],
      [2, 4, 1, 1],
      [2, 11, 1, 1],
    ]);
  });

  it('finds the period of each cell', () => {
    const { verdict, cycle } = examine(engine, worldWith(together(patternOf(PULSAR), patternOf(BLINKER, 20, 5))));
    expect(cycle!.cellPeriods.map(({ period, count }) => [period, count])).toEqual([
      [1, 25],
      [2, 4],
      [3, 64],
    ]);
    expect(cellsOf(cycle!.cellPeriods[1].cells)).toEqual([
      [21, 4],
      [20, 5],
      [22, 5],
      [21, 6],
    ]);
    expect(verdict).toEqual(jasmine.objectContaining({ period: 6, strictVolatility: 0 }));
  });

  it('gives the rules in which a glider works', () => {
    const range = { minRule: 'B3aijn/S2ae3jnr', maxRule: 'B2ikn34-r5-n678/S0234-k5678' };
    expect(verdictOf(GLIDER)).toEqual(jasmine.objectContaining(range));
    expect(verdictOf(GLIDER, 'B36/S23History')).toEqual(jasmine.objectContaining(range));
    expect(verdictOf('2o$2o!', '23/3/3')).not.toEqual(jasmine.objectContaining({ minRule: jasmine.anything() }));
  });

  it('has a transition in the range just when changing it changes nothing, on the plane and across edges', () => {
    const cases = fc.constantFrom(
      [LWSS, 'B3/S23'],
      [PULSAR, 'B3/S23'],
      [GLIDER, 'B3/S23:T6,6'],
      ['4o!', 'B3/S23:K5*,4'],
      ['2o!', 'B2/S34H'],
    );
    fc.assert(
      fc.property(cases, fc.nat(), ([cells, notation], pick) => {
        const world = worldWith(patternOf(cells, -2, -2), notation);
        const rule = parseBirthSurvival(notation.replace(/:.*/, ''))!;
        const used = inSandbox(engine, world, {}, (sandbox) => usedTransitions(sandbox, world, 6));
        const transitions = transitionsIn(rule.neighborhood);
        const changed = toggled(rule, transitions[1 + (pick % (transitions.length - 1))]);
        const historyUnder = (under: typeof rule) =>
          [1, 2, 3, 4, 5, 6]
            .map((count) => evolved(under, world.surface, cellsOf(world.pattern), count).join(' '))
            .join();
        const isOffered = singleChanges(rule, used).some((candidate) => candidate.rule.key === changed.key);
        expect(isOffered).toBe(historyUnder(changed) === historyUnder(rule));
      }),
    );
  });

  it('says how a rake grows, and nothing of what grows faster', () => {
    const rake = examine(engine, worldWith(SPACE_RAKE), { effort: 1 / 8 }).verdict;
    expect(rake).toEqual(jasmine.objectContaining({ kind: 'unknown', growth: { period: 20, cells: 5 } }));
    expect(describeVerdict(rake, () => undefined)).toContain('grows by 5 cells every 20 generations');
    expect('growth' in examine(engine, worldWith('o!', 'B12345678/S012345678'), { effort: 1 / 8 }).verdict).toBeFalse();
  });
});

describe('names under other rules', () => {
  it('go to the objects that work there as under Conway’s rule', () => {
    const namesUnder = (rule: string) =>
      ['xs4_33', 'xp2_7', 'xq4_153'].map((code) => namesByApgcode(lexicon, parseRule(rule)).get(code));
    expect(namesUnder('HighLife')).toEqual(['block', 'blinker', 'glider']);
    expect(namesUnder('tlife')).toEqual(['block', undefined, 'glider']);
    expect(namesUnder('Star Wars')).toEqual([undefined, undefined, undefined]);
  });
});

describe('isotropic transitions', () => {
  it('are 102, of which Conway’s rule has 26', () => {
    const all = transitionsIn('moore');
    expect([all.length, all.filter((each) => passes(CONWAY, each)).length]).toEqual([102, 26]);
  });
});

describe('a search', () => {
  it('groups its unsettled soups by how they grow, through sums and files', () => {
    const settings = { rule: 'B3/S23', symmetry: 'C1', seed: 'k_test', shortest: 0 };
    const [first, second] = [95146, 190306].map((soup) => runBatch({ ...settings, range: [soup, 1] }));
    const result = readSearch(writeSearch(sumOf([second, first])));
    expect(unsettledGroups(result)).toEqual([
      { heading: 'Growing by 16 cells every 144 generations', soups: [95146, 190306] },
    ]);
  });
});
