import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { engine } from '../../../testing/engine';
import { GLIDER } from '../../../testing/known-patterns';
import { bodyOf } from '../../../testing/patterns';
import { DRIFT_RULE, patternOfStateCells, stateCellsOf, stateSoup } from '../../../testing/reference-states';
import { inSubcells } from '../display/camera';
import { evolved } from '../engine/evolve';
import { paceOf } from '../exhibit';
import { boundsOf, populationOf } from '../pattern/pattern';
import { compiled } from '../rules/compiled';
import { parseRule } from '../rules/parse-rule';
import { ruleOfFile } from '../rules/rule-file';
import { PLANE } from '../rules/surface';
import { scriptOf } from '../script/script';
import { soupCells } from './hash-soup';
import { writePost } from './post';
import { readPattern } from './read';
import { OnlyRuleFiles, readRuleFile } from './rule-files';

const TABLE =
  'n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\nvar a={0,1,2}\nvar b=a\nvar c=a\nvar d=a\n0,1,a,b,c,1\n1,a,b,c,d,2\n2,a,b,c,d,0';
const RULE = `@RULE Tide\n@TABLE\n${TABLE}`;
const PATTERN = '#N Wave\nx = 3, y = 1, rule = Tide\n3A!';

/** Golly has 20 cells after two generations. */
function expectWave({ world }: ReturnType<typeof readPattern>) {
  expect([world.info.name, populationOf(evolved(engine, world, 2n))]).toEqual(['Wave', 20n]);
}

describe('a post with a rule file', () => {
  const POSTS = {
    'the rule first': `${RULE}\n\n${PATTERN}`,
    'the rule first, with colors': `${RULE}\n@COLORS\n1 255 0 0\n${PATTERN}`,
    'each in tags': `Look: [code]${PATTERN}[/code] and the rule: [code]${RULE}[/code] Thanks, all.`,
    'the rule first, in tags': `[code]\n${RULE}\n[/code]\nIt makes waves:\n[code]\n${PATTERN}\n[/code]`,
    'each in backticks': `\`\`\`\n${RULE}\n\`\`\`\n\`\`\`\n${PATTERN}\n\`\`\``,
    'prose around both': `Here is a rule.\n${RULE}\nIt has 3 states, and this is a wave:\n${PATTERN}\nEnjoy!`,
    'prose after the rule': `${PATTERN}\nThe rule:\n${RULE}\n\nWell, what do you think?\nBob`,
    'another rule before it': `${DRIFT_RULE}\n${RULE}\n${PATTERN}`,
  };
  for (const [name, post] of Object.entries(POSTS)) it(`opens with ${name}`, () => expectWave(readPattern(post)));

  it('names the line of a fault in the post, and does not take a faulty last line for prose', () => {
    expect(() => readPattern(`Hello\n${RULE}\n2,a,z,c,d,0\n${PATTERN}`)).toThrowError(
      /Tide.rule, line 14: The variable z/,
    );
    expect(() => readPattern(`${RULE}\n2,a,b\n${PATTERN}`)).toThrowError(/line 13: A transition needs 6/);
  });

  it('is only a rule file when its description quotes a pattern', () => {
    expect(() => readPattern(`@RULE Tide\nTry this:\n${PATTERN}\n@TABLE\n${TABLE}`)).toThrowError(OnlyRuleFiles);
  });
});

describe('rule files as people have them', () => {
  const SLIPS = [
    ['{0,1,2}', '{0,1,2]'],
    ['n_states:3', 'n_states:9\nn_states: 3 states'],
    ['1,a,b,c,d,2', '1, a, b, c, d, 2; the crest'],
    ['2,a,b,c,d,0', '2,a,b,c,d,0,0'],
    ['0,1,a,b,c,1', '0,1,{0,1,2},b,c,1'],
  ];
  for (const [right, slip] of SLIPS) {
    it(`reads ${JSON.stringify(slip)}`, () =>
      expectWave(readPattern(PATTERN, { ruleFiles: () => RULE.replace(right, slip) })));
  }

  it('takes an older table or tree by the name of its file', () => {
    expectWave(readPattern(zipSync({ 'wave.rle': strToU8(PATTERN), 'Rules/Tide.table': strToU8(TABLE) })));
    const tree = 'num_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3';
    expect(readRuleFile(tree, 'Stay')).toEqual(jasmine.objectContaining({ notation: 'Stay', states: 2 }));
    expect(() => readRuleFile(`${TABLE}\n0,9,0,0,0,1`, 'Tide')).toThrowError(/line 11: There is no state 9/);
  });

  it('runs a table that is too large for a tree just as a small one, under each symmetry', () => {
    const layouts = fc.constantFrom(
      ['Moore', 'rotate4reflect', 8],
      ['Moore', 'permute', 8],
      ['vonNeumann', 'rotate4', 4],
      ['hexagonal', 'rotate3', 6],
    );
    const field = fc.constantFrom('0', '0', '0', '1', '2', 'a', 'b', 'c', 'c');
    const lines = fc.array(fc.tuple(fc.array(field, { minLength: 9, maxLength: 9 }), fc.nat(2)), {
      minLength: 5,
      maxLength: 9,
    });
    fc.assert(
      fc.property(layouts, lines, fc.nat(), ([neighborhood, symmetry, neighbors], transitions, seed) => {
        const size = Number(neighbors);
        const written = transitions.map(([fields, next]) => [...fields.slice(0, size), 1, next].join());
        const table = ['var a={0,1,2}', 'var b={1,2}', 'var c={0,1}', ...written].join('\n');
        // This line has 9,409 transitions, for states that no cell here has.
        const unused = `var u={${Array.from({ length: 97 }, (_, i) => i + 3)}}\nvar v=u\nu,${new Array(size).fill('u').fill('v', 0, size > 4 ? size : 4)},u`;
        const [small, large] = [
          [3, ''],
          [256, unused],
        ].map(([states, more]) =>
          ruleOfFile(
            `@RULE Test\n@TABLE\nn_states:${states}\nneighborhood:${neighborhood}\nsymmetries:${symmetry}\n${table}\n${more}`,
          ),
        );
        expect(['rows' in compiled(small), 'rows' in compiled(large)]).toEqual([false, true]);
        const world = { surface: PLANE, generation: 0n, pattern: patternOfStateCells(stateSoup(9, 9, 3, seed)) };
        const [ours, expected] = [large, small].map((rule) => stateCellsOf(evolved(engine, { ...world, rule }, 3n)));
        expect(ours).toEqual(expected);
      }),
      { numRuns: 8 },
    );
  });
});

describe('other programs’ names', () => {
  it('are known for rules', () => {
    const names = ['Faders', 'Prairie on fire', 'Ebb&Flow II', 'r5b34t45s34t58', 'g3r2b4t5s4t8', 'r2b00000cs000011z'];
    expect(names.map((name) => parseRule(name).notation)).toEqual([
      '2/2/25',
      '345/34/6',
      '012468/37/18',
      'R5,C0,M1,S34..58,B34..45,NM',
      'R2,C3,M1,S4..8,B4..5,NM',
      'R2,C2,S0-1,5,B3-4',
    ]);
  });

  it('are known for soups', () => {
    const soupOf = (kind: string) =>
      readPattern(`https://catagolue.hatsya.com/hashsoup/${kind}/k_test0/b3s23`).world.pattern;
    const sizeOf = (kind: string) => [boundsOf(soupOf(kind))!.height, populationOf(soupOf(kind))];
    expect(['G1', 'H4_+2'].map((kind) => bodyOf(soupOf(kind)))).toEqual(
      ['C1', 'D4_+2'].map((kind) => bodyOf(soupOf(kind))),
    );
    expect(['8x32', '1x256', 'iC1', 'D2_+1_gO1s0'].map(sizeOf)).toEqual([
      [8n, 131n],
      [1n, 131n],
      [32n, 524n],
      [33n, 262n],
    ]);
    expect(soupCells('k_test0', '2x128').at(-1)).toEqual({ x: soupCells('k_test0', 'C1').at(-1)!.x + 112, y: 1 });
    expect(() => soupOf('D12')).toThrowError(/hexagonal soups/);
  });
});

describe('writePost', () => {
  const view = { middle: { x: inSubcells(11), y: inSubcells(-2) }, zoom: 8, pace: paceOf(20), caption: '' };

  it('has the view, the facts and the rule file, and opens again whole', () => {
    const { world } = readPattern(`#C [[ ZOOM 2 LABEL 1 1 8 "crest" ]] See [/code].\n${PATTERN}\n${RULE}`);
    const post = writePost({ ...view, world, facts: ['It grows.'] });
    expect(post).toMatch(/^\[code\]\n#N Wave\n#C Identify: It grows.\n#C \[\[ X 10 Y -2 ZOOM 8 GPS 20 \]\]\n/);
    expect(post.split('[/code]').length).toBe(2);
    const again = readPattern(post);
    expectWave(again);
    expect([again.notices, scriptOf(again.world.info.comments).annotations.length]).toEqual([[], 1]);
  });

  it('writes the view and the facts anew when it is posted again', () => {
    const first = writePost({ ...view, world: readPattern(GLIDER).world, facts: ['A spaceship.'] });
    expect(writePost({ ...view, world: readPattern(first).world, facts: ['A spaceship.'] })).toBe(first);
  });
});
