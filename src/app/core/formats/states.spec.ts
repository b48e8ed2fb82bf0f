import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expectRefusal, expectSameWork, expectUnreadable, namedWorld } from '../../../testing/files';
import { anyStateSoup, DRIFT_RULE, patternOfStateCells, stateCellsOf } from '../../../testing/reference-states';
import { SAVED_V2 } from '../../../testing/stored-forms';
import { Engine, fetchEnginesFor } from '../engine/engine';
import { PLAIN } from '../exhibit';
import { literal } from '../library/literal';
import { transformed } from '../pattern/transform';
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
    await fetchEnginesFor([DRIFTING]);
    const svg = writeSvg(
      stripOf(new Engine(), DRIFTING, figure, () => undefined),
      colors,
      DRIFTING.info,
    );
    expect(svg.match(/rgb\(.*?\)/g)).toEqual(['rgb(200,0,100)', 'rgb(1,2,3)']);
  });

  it('keep History marks only when asked', () => {
    const file = 'x = 6, y = 1, rule = LifeHistory\nABCDEF!';
    expect([statesIn(file), statesIn(file, { marks: true })]).toEqual([
      [1, 1, 1],
      [1, 2, 3, 4, 5, 6],
    ]);
    expect(statesIn(file, { marks: true, rule: parseRule('B36/S23') })).toEqual([1, 1, 1]);
    expect(readPattern('x = 1, y = 1\no!', { rule: parseRule('LifeHistory') }).world.rule.notation).toBe('B3/S23');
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

  it('is refused with the line of a fault', () => {
    expectUnreadable(file.replace('Generations', 'Cyclic CA'), /Line 2: .*Cyclic CA/);
    expectUnreadable(file.replace('.aA', '?'), /Line 8: "\?"/);
  });
});
