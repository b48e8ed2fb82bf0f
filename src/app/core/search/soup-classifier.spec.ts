import fc from 'fast-check';
import { engine } from '../../../testing/engine';
import * as known from '../../../testing/known-patterns';
import { patternOf } from '../../../testing/patterns';
import { together, worldWith } from '../../../testing/worlds';
import { listCells } from '../analysis/cells';
import { census } from '../analysis/census';
import type { Pattern } from '../pattern/pattern';
import { SOUP_SYMMETRIES } from '../pattern/soup-symmetry';
import { parseRule } from '../rules/parse-rule';
import { soupPattern } from '../formats/hash-soup';
import { SoupClassifier } from './soup-classifier';

const classifiers = new Map<string, SoupClassifier>();

function outcomeOf(pattern: Pattern, rule = 'B3/S23') {
  if (!classifiers.has(rule)) classifiers.set(rule, new SoupClassifier(parseRule(rule)));
  const outcome = classifiers.get(rule)!.outcomeOf(listCells(pattern));
  return outcome.kind === 'settles'
    ? { generation: outcome.generation(), objects: outcome.apgcodes.toSorted() }
    : outcome.kind;
}

function censusOf(pattern: Pattern, rule = 'B3/S23') {
  const { generation, objects } = census(engine, worldWith(pattern, rule));
  const apgcodes = objects.flatMap(({ apgcode, count }) => new Array<string>(count).fill(apgcode));
  return { generation: Number(generation), objects: apgcodes.sort() };
}

describe('SoupClassifier', () => {
  // Each holds WebAssembly memories, of which a page may have only about 120.
  afterAll(() => classifiers.clear());

  it('dates the R-pentomino and diehard as they are known', () => {
    expect(outcomeOf(patternOf(known.R_PENTOMINO))).toEqual(jasmine.objectContaining({ generation: 1103 }));
    expect(outcomeOf(patternOf(known.DIEHARD))).toEqual({ generation: 130, objects: [] });
  });

  it('counts neighbors apart, unless they need each other', () => {
    expect(outcomeOf(patternOf('2ob2o$2ob2o!'))).toEqual({ generation: 0, objects: ['xs4_33', 'xs4_33'] });
    expect(outcomeOf(patternOf('2o$2o2$4o$o2bo!'))).toEqual({ generation: 0, objects: ['xs10_32qr'] });
  });

  it('agrees with the census on long periods, spaceships, and a glider that is far from its crash', () => {
    const { BLOCK, CORDERSHIP, GLIDER, LWSS, PENTADECATHLON, PULSAR, QUEEN_BEE_SHUTTLE, RELAY } = known;
    const patterns = [
      ...[CORDERSHIP, QUEEN_BEE_SHUTTLE, RELAY].map((body) => patternOf(body)),
      together(patternOf(PULSAR), patternOf(PENTADECATHLON, 30, 0), patternOf(LWSS, -20, 0)),
      together(patternOf(GLIDER), patternOf(BLOCK, 900, 900)),
      together(patternOf(GLIDER), patternOf(BLOCK, -6, -6)),
    ];
    for (const pattern of patterns) expect(outcomeOf(pattern)).toEqual(censusOf(pattern));
  });

  it('puts escaped spaceships back in time for what they meet', () => {
    const { BLOCK, GLIDER, R_PENTOMINO } = known;
    // Only spaceships that the classifier has met are taken off, and the R-pentomino keeps the run going meanwhile.
    const restless = patternOf(R_PENTOMINO, -3000, 0);
    const oncoming = patternOf('3o$o$bo!', 250, 252);
    for (const ship of [patternOf(GLIDER), oncoming]) outcomeOf(ship);
    const patterns = [
      together(restless, patternOf(GLIDER, 8, 8), patternOf(BLOCK, 200, 200)),
      together(restless, patternOf(GLIDER, 8, 8), oncoming),
      together(restless, patternOf(GLIDER, 8, 8), patternOf(R_PENTOMINO, 230, 220)),
    ];
    for (const pattern of patterns) expect(outcomeOf(pattern)).toEqual(censusOf(pattern));
  });

  it('agrees with the census on soups of any symmetry, under rules of each neighborhood', () => {
    const rules = fc.constantFrom('B3/S23', 'B3678/S34678', 'B36/S125', 'B2-a/S12', 'B2/S34H', 'B2/S013V', 'B3/S12');
    fc.assert(
      fc.property(rules, fc.constantFrom(...SOUP_SYMMETRIES), fc.nat(), (rule, symmetry, number) => {
        const soup = soupPattern(`k_spec${number}`, symmetry);
        const outcome = outcomeOf(soup, rule);
        if (typeof outcome === 'string') expect(() => censusOf(soup, rule)).toThrowError(/no census/);
        else expect(outcome).toEqual(censusOf(soup, rule));
      }),
      { numRuns: 40 },
    );
  });

  it('tells growth from an explosion', () => {
    expect(outcomeOf(patternOf(known.GOSPER_GUN))).toBe('grows');
    expect(outcomeOf(patternOf(known.REPLICATOR), 'B36/S23')).toBe('grows');
    expect(outcomeOf(soupPattern('k_test0', 'C1'), 'B2/S')).toBe('explodes');
  });
});
