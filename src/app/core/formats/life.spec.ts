import { GLIDER } from '../../../testing/known-patterns';
import { cellsIn, cornerIn, expectUnreadable, noticesOn } from '../../../testing/files';
import { readPattern } from './read';

describe('reading Life 1.05', () => {
  it('places each block, in any order', () => {
    const file = '#Life 1.05\n#D Small\n#N\n#P -1 1\n***\n\n#P -1 -1\n.*\n#D Between\n..*\n';
    expect(cellsIn(file)).toBe(GLIDER);
    expect(cornerIn(file)).toEqual([-1n, -1n]);
    expect(readPattern(file)).toEqual(jasmine.objectContaining({ namesRule: true, notices: [] }));
    expect(readPattern(file).world.info.comments).toEqual(['Small']);
  });

  it('takes its rule, a bare #P, and a file without the first line', () => {
    expect(readPattern('#Life 1.05\n#R 23/36\n#P\n**').world.rule.notation).toBe('B36/S23');
    expect(cornerIn('#P 4 5\n.*\n')).toEqual([5n, 5n]);
  });

  it('reads a dot or a blank line as an empty row', () => {
    expect(cellsIn('#Life 1.05\n#P 0 0\n*\n.\n\n*')).toBe('o3$o!');
    expect(noticesOn('#Life 1.05\n#P 0 0\n*\n\n*')).toMatch(/Blank lines/);
  });

  it('refuses with the line of the fault', () => {
    expectUnreadable('#Life 1.05\n#P 0 0\n*?*', /Line 3/);
    expectUnreadable('#Life 1.05\n#P 0\n*', /Line 2/);
    expectUnreadable('#Life 1.05\n#P 9999999999 0\n*', /limit/);
  });
});

describe('reading Life 1.06', () => {
  it('keeps the coordinates, in any order and with repeats', () => {
    const file = '#Life 1.06\n12 -5\n11 -7\n\n  12\t-6\n10, -5\n+11 −5 # here\n12 -5';
    expect(cellsIn(file)).toBe(GLIDER);
    expect(cornerIn(file)).toEqual([10n, -7n]);
  });

  it('takes a bare list, and a list under the wrong first line', () => {
    expect(cellsIn('0 0\n2 0\n')).toBe('obo!');
    expect(cellsIn('#Life 1.05\n0 0\n2 0\n')).toBe('obo!');
  });

  it('refuses with the line of the fault', () => {
    for (const line of ['1', '1 2 3', '1.5 2', 'a b']) expectUnreadable(`#Life 1.06\n0 0\n${line}\n`, /Line 3/);
    expectUnreadable('#Life 1.06\n0 0\n0 -99999999999\n', /Line 3.*limit/);
  });
});
