import { BLOCK } from '../../../testing/known-patterns';
import { bodyOf, patternOf, patternOfCells } from '../../../testing/patterns';
import { together } from '../../../testing/worlds';
import { readPattern } from '../formats/read';
import type { Pattern } from '../pattern/pattern';
import { parseRule } from '../rules/parse-rule';
import { apgcodeOf } from './apgcode';

const still = (pattern: Pattern, rule = 'B3/S23') => apgcodeOf(parseRule(rule), { period: 1, dx: 0, dy: 0 }, [pattern]);
const twoBlocks = (gap: number) => together(patternOf(BLOCK), patternOf(BLOCK, 2 + gap, 0));

describe('apgcodeOf', () => {
  it('takes the shortest spelling, and then the first', () => {
    expect(still(patternOf('b2o$o2bo$b2o!'))).toBe('xs6_696');
    expect(still(patternOf('2o$o$b3o$3bo!'))).toBe('xs7_178c');
  });

  it('abbreviates gaps of any width', () => {
    const codes = [2, 3, 4, 39, 40, 82].map((gap) => still(twoBlocks(gap)));
    expect(codes).toEqual(['xs8_33w33', 'xs8_33x33', 'xs8_33z66', 'xs8_33yz33', 'xs8_33yz033', 'xs8_33yzyzy033']);
    expect(bodyOf(readPattern(codes[5]).world.pattern)).toBe(bodyOf(twoBlocks(82)));
  });

  it('turns a pattern only as the rule allows', () => {
    const rising = patternOf('bo$o!');
    const falling = patternOf('o$bo!');
    expect([still(rising), still(falling)]).toEqual(['xs2_12', 'xs2_12']);
    expect([still(rising, 'B/S01H'), still(falling, 'B/S01H')]).toEqual(['xs2_14', 'xs2_3']);
    expect(still(falling, 'B/S012345678')).toBe('xs2_12');
  });

  it('gives hexagons one code in all twelve orientations', () => {
    const orientations: [number, number][][] = [
      [
        [0, 0],
        [1, 0],
        [2, 0],
        [2, 1],
        [5, 1],
      ],
    ];
    while (orientations.length < 6) orientations.push(orientations.at(-1)!.map(([x, y]) => [x - y, x]));
    const patterns = orientations.flatMap((cells) => [
      patternOfCells(cells),
      patternOfCells(cells.map(([x, y]) => [y, x])),
    ]);
    expect(new Set(patterns.map(bodyOf)).size).toBe(12);
    expect(new Set(patterns.map((pattern) => still(pattern, 'B2/S34H'))).size).toBe(1);
    expect(still(patternOf('o100000bo!'), 'B/S0H')).toBe('ov_s2');
  });

  it('names only the kind of an oversized object', () => {
    expect(still(twoBlocks(1_000_000))).toBe('ov_s8');
  });
});
