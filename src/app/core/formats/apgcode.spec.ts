import { cellsIn, expectUnreadable, noticesOn } from '../../../testing/files';
import { bodyOf } from '../../../testing/patterns';
import { readPattern } from './read';

describe('reading an apgcode', () => {
  it('decodes columns, gaps and strips', () => {
    const known = {
      xs7_2596: 'b2o$o2bo$bobo$2bo!',
      xq4_153: '3o$2bo$bo!',
      xp2_1w1x1y01ya1: 'o2bo3bo4bo14bo!',
      xp2_1yz1zz1: 'o39bo10$o!',
    };
    for (const [code, cells] of Object.entries(known)) expect(bodyOf(readPattern(code).world.pattern)).toBe(cells);
  });

  it("takes the code and the rule from one of Catagolue's addresses", () => {
    const address = 'https://example.org/object/xs4_33/b36s23\n';
    expect([cellsIn(address), readPattern(address).world.rule.notation]).toEqual(['2o$2o!', 'B36/S23']);
  });

  it('notices a still life with too few cells, and refuses what holds none', () => {
    expect(noticesOn('xs7_25')).toMatch(/3 cells/);
    expectUnreadable('xp2_7y', /cut off/);
    expectUnreadable('xs4_3?3', /apgcode/);
    expectUnreadable('yl144_1_16_afb5f3db909e60548f086e22ee3353ac', /no cells/);
  });
});
