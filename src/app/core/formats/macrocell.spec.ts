import { GLIDER } from '../../../testing/known-patterns';
import { cellsIn, cornerIn, expectUnreadable, noticesOn } from '../../../testing/files';
import { bodyOf } from '../../../testing/patterns';
import { liveCells } from '../marked';
import { isEmpty, populationOf } from '../pattern/pattern';
import { range } from '../rules/rule';
import { readPattern } from './read';

const BLOCK = '.*$..*$***$';

/** A solid square of 2^level cells a side. */
function solid(level: number): string {
  const nodes = range(4, level).map((n) => `${n} ${`${n - 3} `.repeat(4)}`);
  return ['[M2]', '********$'.repeat(8), ...nodes].join('\n');
}

describe('reading macrocell', () => {
  it("takes the rule, the generation and Golly's position", () => {
    const file = `[M2] (golly 3.3)\n#R B36/S23\n#G 12\n#C Small\n${BLOCK}\n4 0 0 0 1\n`;
    const { rule, generation, info } = readPattern(file).world;
    expect([cellsIn(file), rule.notation, generation, info.comments]).toEqual([GLIDER, 'B36/S23', 12n, ['Small']]);
    expect(cornerIn(file)).toEqual([0n, 1n]);
  });

  it('counts 2^80 cells without listing them', () => {
    expect(populationOf(readPattern(solid(40)).world.pattern)).toBe(2n ** 80n);
  });

  it('takes a lone block, empty nodes and an empty file', () => {
    expect(cornerIn(`[M2]\n${BLOCK}`)).toEqual([-4n, -3n]);
    expect(cellsIn(`[M2]\n$\n${BLOCK}\n4 1 1 1 1\n4 1 2 1 1\n5 3 3 4 3`)).toBe(GLIDER);
    expect(isEmpty(readPattern('[M2]\n#R B3/S23\n').world.pattern)).toBeTrue();
  });

  it('takes a LifeHistory file, which builds up from 2×2', () => {
    const { world } = readPattern('[M2]\n#R LifeHistory\n1 2 1 0 4\n1 0 0 3 0\n1 5 1 0 0\n1 1 0 0 0\n2 1 2 3 4\n');
    expect([bodyOf(liveCells(world)), populationOf(world.pattern)]).toEqual([GLIDER, 7n]);
    expectUnreadable('[M2]\n1 2 1 0 0\n', /Line 2.*state 2/);
  });

  it('warns when the root seems to be missing', () => {
    expect(noticesOn(`[M2]\n${BLOCK}\n4 1 0 0 0\n4 0 0 0 1\n`)).toMatch(/cut off/);
  });

  it('refuses with the line of the fault', () => {
    for (const line of [
      '4 7 0 0 1',
      '4 2 0 0 0',
      '6 1 0 0 1',
      '4 0 0',
      '4 0 0 0 -1',
      '*********$',
      '$$$$$$$$*',
      '.*?',
    ]) {
      expectUnreadable(`[M2]\n${BLOCK}\n${line}\n`, /Line 3/);
    }
    expectUnreadable(solid(4097), /limit is 2\^4096/);
  });
});
