import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expectRefusal, expectSameWork, expectUnreadable, namedWorld } from '../../../testing/files';
import { bodyOf } from '../../../testing/patterns';
import { anyStateSoup, DRIFT_RULE, patternOfStateCells, stateCellsOf } from '../../../testing/reference-states';
import { SAVED_V2 } from '../../../testing/stored-forms';
import { Engine } from '../engine/engine';
import { PLAIN } from '../exhibit';
import { literal } from '../library/literal';
import { transformed } from '../pattern/transform';
import { ruleFileOf } from '../rules/families';
import { parseRule } from '../rules/parse-rule';
import { ruleOfFile } from '../rules/rule-file';
import { decodeLink, encodeLink } from './link';
import { stripOf } from './pictures/strip';
import { writeSvg } from './pictures/svg';
import { readPattern, type ReadOptions } from './read';
import { decodeSaved, encodeSaved } from './saved';
import { writePattern } from './write';

const statesIn = (file: string | Uint8Array, options?: ReadOptions) =>
  stateCellsOf(readPattern(file, options).world.pattern).map(([, , state]) => state);

const DRIFTING = namedWorld({ rule: ruleOfFile(DRIFT_RULE), pattern: literal(['BBA2$bA!', -1, 5]), generation: 7n });

describe('many states in files', () => {
  it('come back from RLE, macrocell, the saved form and a link', () => {
    const property = fc.property(anyStateSoup(256), (cells) => {
      const world = namedWorld({ rule: parseRule('23/3/256'), pattern: patternOfStateCells(cells) });
      for (const format of ['rle', 'macrocell'] as const)
        expectSameWork(readPattern(writePattern(world, format)).world, world);
      expectSameWork(decodeSaved(encodeSaved(world)), world);
      expectSameWork(decodeLink(encodeLink({ ...PLAIN, world })).world, world);
    });
    fc.assert(property, { numRuns: 30 });
  });

  it('keep their states when turned', () => {
    expect(stateCellsOf(transformed(literal(['AB$C!']), 'rotate-right')).join(' ')).toBe('0,0,3 1,0,1 1,1,2');
  });

  it('have Golly’s letters', () => {
    expect(statesIn('x = 0, y = 0, rule = 23/3/256\nA.2XpAp\nB$ob yO!')).toEqual([1, 24, 24, 25, 26, 1, 255]);
    expect(statesIn('[M2]\n#R WireWorld\n1 1 0 2 3\n2 0 0 0 1')).toEqual([1, 2, 3]);
    expectUnreadable('x = 2, y = 1, rule = /2/3\nA\nD!', /Line 3: A cell has state 4/);
    expectUnreadable('x = 2, y = 1, rule = /2/3\nAz!', /Line 2: "z"/);
    expectUnreadable('[M2]\n#R WireWorld\n1 1 0 2 4', /Line 3: A cell has state 4/);
  });

  it('are refused by a format that cannot hold them', () => {
    for (const format of ['cells', 'life106', 'txt', 'csv', 'json'] as const) {
      expectRefusal(() => writePattern(DRIFTING, format), /more than two states.*Use RLE/);
    }
  });

  it('are drawn in their own colors', async () => {
    const colors = { background: '#ffffff', creature: '#010203', grid: '#cccccc' };
    const figure = { area: null, cellSize: 10, colors, gridLines: false, showsChanges: false, frames: 1, stride: 1n };
    const svg = writeSvg(
      stripOf(new Engine(), DRIFTING, figure, () => undefined),
      colors,
      DRIFTING.info,
    );
    expect(svg.match(/rgb\(.*?\)/g)).toEqual(['rgb(200,0,100)', 'rgb(1,2,3)']);
  });

  it('keep the marks of History and Super, unless the rule that is chosen lacks them', () => {
    const file = 'x = 6, y = 1, rule = LifeHistory\nABCDEF!';
    expect([statesIn(file), statesIn('x = 2, y = 1, rule = B36/S23Super\nXpA!')]).toEqual([
      [1, 2, 3, 4, 5, 6],
      [24, 25],
    ]);
    const { world, notices } = readPattern(file, { rule: parseRule('B36/S23') });
    expect([bodyOf(world.pattern), notices]).toEqual(['obobo!', [jasmine.stringContaining('live cells were kept')]]);
  });

  it('open from the apgcode that Identify gives them', () => {
    expect(statesIn('xq1_33_3', { rule: parseRule('/2/3') })).toEqual([2, 1, 2, 1]);
    expectUnreadable('xq1_33_3', /state 2/);
    expectUnreadable('xq1_33_7/g3b2s', /first part/);
  });

  it('say where Golly starts from other cells under birth on 0 on a grid', () => {
    const noticeOf = (rule: string) => readPattern(`x = 1, y = 1, rule = ${rule}:T8,8\no!`).notices.join();
    expect(noticeOf('B03/S238')).toContain('holes');
    expect(noticeOf('B03/S23')).toContain('starts from the same cells');
  });

  it('say what the cells are under birth on 0', () => {
    expect(readPattern('x = 1, y = 1, rule = B03/S23\no!').notices.join()).toContain('differ from the background');
  });
});

describe('a pattern’s rule file', () => {
  const pattern = 'x = 2, y = 1, rule = Drift\nBA!\n';

  it('is found after it, in its zip, or where the caller looks', () => {
    const zip = zipSync({ 'a.rle': strToU8(pattern), 'Rules/Drift.rule': strToU8(DRIFT_RULE) });
    const readings = [
      readPattern(pattern + DRIFT_RULE),
      readPattern(zip),
      readPattern(pattern, { ruleFiles: () => DRIFT_RULE }),
    ];
    for (const { world, notices } of readings)
      expect([world.rule.key, world.info.comments, notices]).toEqual([DRIFTING.rule.key, [], []]);
    expectUnreadable(pattern, /Drift\.rule/);
    expectUnreadable(pattern + DRIFT_RULE.replace('1,a,b,2', '1,a,2'), /Drift\.rule, line 10/);
  });

  it('wins over a built-in name, and may have a long name or one that starts like a notation', () => {
    for (const name of ['Maze', 'B2mix', 'W31', 'T'.repeat(250)]) {
      const file = `x = 2, y = 1, rule = ${name}\nBA!\n`;
      const { rule } = readPattern(file, { ruleFiles: () => DRIFT_RULE.replace('Drift', name) }).world;
      expect([rule.kind, rule.notation]).toEqual(['tree', name]);
    }
    expectUnreadable('x = 1, y = 1, rule = B2mix\nA!', /needs its file, B2mix\.rule/);
  });

  it('does not take the place of Life or LifeHistory', () => {
    const kinds = ['Life', 'LifeHistory'].map((name) => parseRule(name, () => ruleOfFile(DRIFT_RULE)).kind);
    expect(kinds).toEqual(['two-state', 'history']);
  });

  it('goes along, icons and all, in every format that names its rule', () => {
    const source = `${DRIFT_RULE}\n\n# A comment\n@ICONS\ncircles`;
    const world = namedWorld({ rule: ruleOfFile(source), pattern: literal(['3o!']) });
    for (const format of ['rle', 'macrocell', 'cells', 'life106'] as const) {
      const reading = readPattern(writePattern(world, format));
      expect([ruleFileOf(reading.world.rule), reading.world.info.comments])
        .withContext(format)
        .toEqual([source, []]);
    }
    const linked = decodeLink(encodeLink({ ...PLAIN, world })).world.rule;
    expect([linked.key, ruleFileOf(linked).includes('circles')]).toEqual([world.rule.key, false]);
  });

  it('brings no control characters along', () => {
    const world = namedWorld({ rule: ruleOfFile(`${DRIFT_RULE}\n# \x1b]0;title\x07\x9b2J`) });
    expect(new TextDecoder().decode(writePattern(world, 'rle'))).not.toMatch(/[^\P{Cc}\n]/u);
  });

  it('goes along in RLE, the saved form and links', () => {
    expect(readPattern(writePattern(DRIFTING, 'rle')).world.rule.key).toBe(DRIFTING.rule.key);
    expectSameWork(decodeLink(encodeLink({ ...PLAIN, world: DRIFTING })).world, DRIFTING);
  });
});

describe('the saved form of many states', () => {
  it('opens version 2', () => {
    expectSameWork(decodeSaved(Uint8Array.from(SAVED_V2.match(/../g)!, (digits) => parseInt(digits, 16))), DRIFTING);
  });

  it('leaves two states at version 1', () => {
    const versionUnder = (rule: string) => encodeSaved(namedWorld({ rule: parseRule(rule) }))[3];
    expect(['B3/S23', 'B03/S23', 'Bosco', '/2/3', 'WireWorld'].map(versionUnder)).toEqual([1, 1, 1, 2, 2]);
  });
});

describe('MCell', () => {
  const file =
    '#MCell 4.20\r\n#GAME Generations\r\n#RULE 2/13/30\r\n#BOARD 10x8\r\n#WRAP 1\r\n#D Sparks\r\n#L A.B$2\r\n#L .aA\r\n';

  it('gives the rule, the board and the cells in its middle', () => {
    const { rule, surface, pattern, info } = readPattern(file).world;
    expect([rule.notation, surface, info.comments]).toEqual([
      '2/13/30',
      { edges: 'torus', columns: 10, rows: 8 },
      ['Sparks'],
    ]);
    expect(stateCellsOf(pattern).join(' ')).toBe('-1,-1,1 1,-1,2 1,0,25');
    expect(readPattern(file.replace('WRAP 1', 'WRAP 0')).world.surface.edges).toBe('walls');
  });

  it('centers as Golly does, has walls without #WRAP, and takes colors for live cells', () => {
    const { surface, pattern } = readPattern('#MCell 4.20\n#RULE 23/3\n#BOARD 9x9\n#L C..D$.B').world;
    expect([surface.edges, stateCellsOf(pattern).join(' ')]).toEqual(['walls', '-1,0,1 2,0,1 0,1,1']);
  });

  it('is refused with the line of a fault', () => {
    expectUnreadable(file.replace('Generations', 'Cyclic CA'), /Line 2: .*Cyclic CA/);
    expectUnreadable(file.replace('.aA', '?'), /Line 8: "\?"/);
  });
});
