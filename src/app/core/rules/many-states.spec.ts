import { engine } from '../../../testing/engine';
import { expectRefusal } from '../../../testing/files';
import { DRIFT_RULE, stateCellsOf } from '../../../testing/reference-states';
import { later, worldWith } from '../../../testing/worlds';
import { finderIn, readRuleFile } from '../formats/rule-files';
import { literal } from '../library/literal';
import { parseRule } from './parse-rule';
import { range, sameRule } from './rule';
import { checkSurface } from './rule-on-surface';
import { PLANE } from './surface';

describe('rules of many states and wide neighborhoods', () => {
  it('have one notation for all their spellings', () => {
    const spellings = {
      '345/2/4': ['B2/S345/C4', 'B2/S345/4', 'b2/s345/g4', 'g4b2s345', 'Star Wars', 'StarWars'],
      '/2/3': ['B2/S/C3', 'Brian’s Brain', 'BriansBrain'],
      '2/26/4H': ['B26/S2H/4', 'g4b26s2h'],
      'MAPARYXfw/5': ['MAPARYXfw==/5'],
      'B3/S23': ['23/3/2'],
      'R5,C0,M1,S34..58,B34..45,NM': ['Bosco', '5,34,45,34,58', 'r5, c2, m1, s34..58, b34..45, nm'],
      'R2,C3,S3,7-12,B7,NN': ['R2,C3,S7-9,10-12,3,B7-7,NN'],
      LifeHistory: ['B3/S23History', 'lifehistory'],
      'B36/S23History': ['HighLifeHistory'],
      'Langtons-Ant': ["Langton's Ant"],
    };
    for (const [notation, others] of Object.entries(spellings)) {
      for (const spelling of [notation, ...others])
        expect(parseRule(spelling).notation).withContext(spelling).toBe(notation);
    }
    expect(sameRule(parseRule('R5,C2,S33-57,B34-45'), parseRule('Bosco'))).toBeTrue();
  });

  it('are refused with the cause', () => {
    const causes = {
      '23/3/257': /2 to 256 states/,
      'R501,C0,M1,S3..4,B3..3,NM': /1 to 500/,
      'R1,C2,S2-3,B3,NW123401323': /weighted neighborhood/,
      'R1,C2,S2-30,B3': /has 9 cells/,
      'R1,C2,S3-2,B3': /backward/,
      'R1,C2,B3': /should read like/,
      Nobili32: /Nobili32 is one of the three von Neumann rules/,
      Sample: /Sample\.rule/,
      '../Sample': /is unknown\. Write/,
    };
    for (const [text, cause] of Object.entries(causes)) expectRefusal(() => parseRule(text), cause);
    expectRefusal(() => checkSurface(PLANE, parseRule('1/0/3')), /needs a bounded grid/);
    expectRefusal(() => checkSurface({ edges: 'klein', columns: 50, rows: 50 }, parseRule('Bosco')), /twisted/);
    expectRefusal(() => checkSurface({ edges: 'torus', columns: 50, rows: 4 }, parseRule('Bosco')), /at least/);
  });
});

describe('a rule file', () => {
  const table = (shape: string, symmetry: string, ...lines: string[]) =>
    ['@RULE Made', '@TABLE', 'n_states:3', `neighborhood:${shape}`, `symmetries:${symmetry}`, ...lines].join('\n');
  const after = (source: string, body: string) =>
    stateCellsOf(later(engine, { ...worldWith(literal([body])), rule: readRuleFile(source) }, 1).pattern);

  it('gives its states, colors and names, however it was saved', () => {
    const rule = readRuleFile(new TextEncoder().encode(`\ufeff${DRIFT_RULE}\n@ICONS\nXPM\n`.replaceAll('\n', '\r\n')));
    expect([rule.states, rule.colors, rule.names, rule.source]).toEqual([
      3,
      { 2: [200, 0, 100] },
      { 2: 'trail' },
      `${DRIFT_RULE}\n@ICONS\nXPM`,
    ]);
    expect(readRuleFile(`${table('Moore', 'none')}\n@COLORS\n0 0 255 255 0 0`).colors).toEqual({
      1: [0, 0, 255],
      2: [255, 0, 0],
    });
  });

  it('matches a line in each orientation of its symmetry, and leaves other cells as they are', () => {
    // Each cell of the dominoes is born where it sees 1 to its north and 2 to its northeast, turned or mirrored.
    const births = (symmetry: string, body: string) => after(table('Moore', symmetry, '0120000001'), body).length - 2;
    const symmetries = [
      'none',
      'reflect_horizontal',
      'rotate4',
      'rotate4reflect',
      'rotate8',
      'rotate8reflect',
      'permute',
    ];
    expect(symmetries.map((symmetry) => births(symmetry, 'AB!'))).toEqual([1, 1, 1, 2, 2, 4, 4]);
    expect(symmetries.map((symmetry) => births(symmetry, 'BA!'))).toEqual([0, 1, 1, 2, 2, 4, 4]);
    const hexagons = ['none', 'rotate2', 'rotate3', 'rotate6', 'permute'];
    expect(hexagons.map((symmetry) => after(table('hexagonal', symmetry, '01000001'), 'A!').length - 1)).toEqual([
      1, 2, 3, 6, 6,
    ]);
  });

  it('takes the first line that matches, and one state for a repeated variable', () => {
    const source = table('oneDimensional', 'none', 'var a={1,2}', 'var b={a}', '0,a,a,a', '0,a,b,2');
    expect(after(source, 'AbAbB!').map(([, , state]) => state)).toEqual([1, 1, 1, 2, 2]);
  });

  it('may be a tree', () => {
    // The next state is that of the northern neighbor.
    const nodes = [
      '1 0 0',
      '1 1 1',
      ...[2, 3, 4].flatMap((d) => [0, 1].map((s) => `${d} ${2 * d - 4 + s} ${2 * d - 4 + s}`)),
      '5 6 7',
    ];
    const source = ['@RULE Fall', '@TREE', 'num_states=2', 'num_neighbors=4', 'num_nodes=9', ...nodes].join('\n');
    expect(after(source, 'A!')).toEqual([[0, 1, 1]]);
    expectRefusal(() => readRuleFile(source.replace('5 6 7', '5 6 3')), /line 14: .*depth 4/);
    expectRefusal(() => readRuleFile(source.replace('=9', '=8')), /line 5: .*9 nodes/);
  });

  it('is refused with the line of its fault', () => {
    const faults = {
      '0,1,2': /needs 4/,
      '0,1,q,1': /q has not been defined/,
      '0,1,3,1': /no state 3/,
      '0,1,1,a': /next state is a/,
    };
    for (const [line, cause] of Object.entries(faults)) {
      const source = table('oneDimensional', 'none', 'var a={1,2}', '# A comment', line);
      expectRefusal(() => readRuleFile(source), new RegExp(`^Made.rule, line 8: .*${cause.source}`));
    }
    expectRefusal(() => readRuleFile(table('Moore', 'rotate5')), /line 5: .*rotate5/);
    expectRefusal(() => readRuleFile(table('Margolus', 'none')), /line 4: .*Margolus/);
    expectRefusal(() => readRuleFile('@RULE Made\n@COLORS'), /no @TABLE or @TREE/);
    expectRefusal(() => finderIn(() => '')('Made'), /^Made.rule must start with @RULE/);
  });

  it('is refused if it stands for too many transitions', () => {
    const variables = [...'abcd'].map((name) => `var ${name}={${range(0, 255)}}`);
    const source = table('Moore', 'none', ...variables, '0,a,b,c,d,a,b,c,d,1').replace(':3', ':256');
    expectRefusal(() => readRuleFile(source), /limit is 500,000 transitions/);
  });
});
