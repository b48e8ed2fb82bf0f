import { bornFromNothing } from './families';
import { parseRule } from './parse-rule';
import { CONWAY, countsOf, neighborMask, rangesOf, sameRule } from './rule';

describe('a rule', () => {
  it("has Conway's parameters as 3, 3, 2, 3", () => {
    expect(rangesOf(CONWAY)).toEqual({ bmin: 3, bmax: 3, smin: 2, smax: 3 });
    expect(rangesOf(parseRule('B34/S012345678'))).toEqual({ bmin: 3, bmax: 4, smin: 0, smax: 8 });
  });

  it('gives birth on three neighbors and survival on two, by table index', () => {
    expect([0b111_000_000, 0b110_010_000, 0b110_000_000, 0b111_110_000].map((i) => CONWAY.table[i])).toEqual([
      1, 1, 0, 0,
    ]);
  });

  it('has no ranges when its counts have a gap or are empty', () => {
    expect(rangesOf(parseRule('HighLife'))).toBeNull();
    expect(rangesOf(parseRule('Seeds'))).toBeNull();
    expect(countsOf(parseRule('Day & Night'))).toEqual({ birth: [3, 6, 7, 8], survival: [3, 4, 6, 7, 8] });
  });

  it('has no counts when the arrangement of neighbors matters', () => {
    for (const rule of ['B2-a/S12', 'B2/S34H', 'B1/S1V']) expect(countsOf(parseRule(rule))).toBeNull();
  });

  it('knows which neighbors count', () => {
    const masks = ['B3/S23', 'B2/S34H', 'B1/SV', 'MAPARYXfw', `MAP${'A'.repeat(85)}H`]
      .map((notation) => parseRule(notation))
      .map(neighborMask);
    expect(masks).toEqual([0b111_101_111, 0b110_101_011, 0b010_101_010, 0b010_101_010, 0b111_101_111]);
  });

  it('knows B0, and compares by table', () => {
    expect([parseRule('B03/S23'), CONWAY].map(bornFromNothing)).toEqual([true, false]);
    expect(sameRule(CONWAY, { ...CONWAY, notation: 'other' })).toBeTrue();
    expect(sameRule(CONWAY, parseRule('B3/S238'))).toBeFalse();
  });

  it('names its neighborhood, and has one key for all its spellings', () => {
    const rules = ['B3/S23', 'B2/S34H', 'B1/SV', 'MAPARYXfw', 'W30'].map((notation) => parseRule(notation));
    expect(rules.map((rule) => rule.neighborhood)).toEqual([
      'moore',
      'hexagonal',
      'von-neumann',
      'von-neumann',
      'moore',
    ]);
    expect(new Set(rules.map((rule) => rule.key)).size).toBe(5);
    expect(parseRule('MAPAAAAAA').key).toBe(parseRule('B/S').key);
    expect(countsOf(rules[1], 'hexagonal')).toEqual({ birth: [2], survival: [3, 4] });
  });
});
