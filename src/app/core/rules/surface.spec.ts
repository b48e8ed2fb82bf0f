import { expectRefusal } from '../../../testing/files';
import { parseRule } from './parse-rule';
import { CONWAY, range } from './rule';
import { checkSurface } from './rule-on-surface';
import { fullNotation, parseRuleAndSurface, parseSuffix } from './suffix';
import { cellOnGrid, type Grid, PLANE, sameSurface } from './surface';

/** The grid's cells as letters, inside the ring of what its edges show. A dot is dead. */
function withRing(grid: Grid): string {
  const letterAt = (column: number, row: number) => {
    const cell = cellOnGrid(grid, column, row);
    return cell ? String.fromCharCode(65 + cell[1] * grid.columns + cell[0]) : '.';
  };
  const line = (row: number) => range(-1, grid.columns).map((column) => letterAt(column, row));
  return range(-1, grid.rows)
    .map((row) => line(row).join(''))
    .join(' ');
}

describe('cellOnGrid', () => {
  const joined = {
    ':P4,3': '...... .ABCD. .EFGH. .IJKL. ......',
    ':T4,3': 'LIJKLI DABCDA HEFGHE LIJKLI DABCDA',
    ':T4+1,3': 'KLIJKL DABCDA HEFGHE LIJKLI ABCDAB',
    ':T4,3+1': 'HIJKLA LABCDE DEFGHI HIJKLA LABCDE',
    ':K4*,3': 'ILKJIL DABCDA HEFGHE LIJKLI ADCBAD',
    ':K4,3*': 'DIJKLA LABCDI HEFGHE DIJKLA LABCDI',
    ':K4*+1,3': 'LKJILK DABCDA HEFGHE LIJKLI DCBADC',
    ':C4,3': 'ALKJID LABCDI HEFGHE DIJKLA IDCBAL',
    ':S3': 'AADGC AABCG BDEFH CGHII GCFII',
  };
  for (const [suffix, picture] of Object.entries(joined)) {
    it(`joins ${suffix} as bgolly does`, () => expect(withRing(parseSuffix(suffix) as Grid)).toBe(picture));
  }

  it('joins one pair of edges on a cylinder', () => {
    expect(withRing({ edges: 'cylinder-x', columns: 2, rows: 2 })).toBe('.... BABA DCDC ....');
    expect(withRing({ edges: 'cylinder-y', columns: 2, rows: 2 })).toBe('.CD. .AB. .CD. .AB.');
  });
});

describe('a suffix', () => {
  it('is printed as bgolly prints it', () => {
    const printed = {
      ':t10': ':T10,10',
      ':P10,': ':P10,10',
      ':K10,20': ':K10,20*',
      ':K10*-3,20': ':K10*+1,20',
      ':K11*+1,20': ':K11*,20',
      ':T10+13,20': ':T10+3,20',
      ':T10,20-23': ':T10,20-3',
      ':T10+10,20': ':T10,20',
      ':C10': ':C10,10',
      ':s10': ':S10',
      ':T0,0': '',
    };
    for (const [written, suffix] of Object.entries(printed)) {
      expect(fullNotation(CONWAY, parseSuffix(written)!)).toBe(`B3/S23${suffix}`);
    }
  });

  it('may be missing, and cannot spell a cylinder', () => {
    expect(parseRuleAndSurface('Life')).toEqual({ rule: CONWAY, surface: null });
    expect(fullNotation(CONWAY, { edges: 'cylinder-x', columns: 8, rows: 8 })).toBe('B3/S23');
  });

  it('is refused with its fault', () => {
    const faults = {
      ':T0,50': /:T0,50.*infinite tube/,
      ':P30,0': /infinite strip/,
      ':T20000,5': /limit.*16,384/,
      ':S3,4': /square/,
      ':T5+1,5+1': /both/,
      ':K4*,4*': /both/,
      ':K4+1,4*': /twisted/,
      ':T4*,4': /Klein/,
      ':C4+1,4': /shift/,
      ':Q4': /unknown/,
    };
    for (const [suffix, message] of Object.entries(faults)) expectRefusal(() => parseSuffix(suffix), message);
  });
});

describe('a surface', () => {
  const torus: Grid = { edges: 'torus', columns: 8, rows: 8 };

  it('must be bounded for a rule of many states with B0', () => {
    expectRefusal(() => checkSurface(PLANE, parseRule('23/03/3')), /B0/);
    expect(() => checkSurface(torus, parseRule('23/03/3'))).not.toThrow();
  });

  it('needs whole sides from 1 up', () => {
    for (const rows of [0, -5, 2.5, NaN]) expectRefusal(() => checkSurface({ ...torus, rows }), /1 to 16,384/);
  });

  it('is the same as another only by the fields that its edges use', () => {
    expect(sameSurface(torus, { ...torus, axis: 'y', shift: 2 })).toBeTrue();
    expect(sameSurface({ ...torus, edges: 'klein' }, { ...torus, edges: 'klein', axis: 'y' })).toBeFalse();
    expect(sameSurface(torus, PLANE)).toBeFalse();
  });
});
