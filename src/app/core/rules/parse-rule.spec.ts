import { expectRefusal } from '../../../testing/files';
import { NAMED_RULES } from './named-rules';
import { parseRule } from './parse-rule';
import { bitCount, CONWAY, MASKS, range } from './rule';
import { lettersFor } from './shapes';

/** The neighborhoods in which a dead cell is born. */
function births(rule: string): number[] {
  const { table } = parseRule(rule);
  return range(0, 511).filter((cells) => !(cells & 16) && table[cells]);
}

describe('parseRule', () => {
  it("reads every spelling of Conway's rule", () => {
    const spellings = [
      'b3/s23',
      '23/3',
      'S23/B3',
      'B3/S32',
      'b3s23',
      'B3_S23',
      ' B3 / S23 ',
      'B3/23',
      '23/B3',
      '23/3/2',
    ];
    for (const spelling of [...spellings, 'Life', "conway's life"]) {
      expect(parseRule(spelling)).withContext(spelling).toEqual(CONWAY);
    }
  });

  it('prints rules as bgolly does', () => {
    const printed = {
      B234: 'B234/S',
      '/2': 'B2/S',
      '/': 'B/S',
      'B3/2a34': 'B3/S2a34',
      'B2nic/S': 'B2cin/S',
      'B2cekin/S12': 'B2-a/S12',
      'B4-qjrtwz/S': 'B4aceikny/S',
      'B2-3/S': 'B23/S',
      'B2-aceikn3/S': 'B3/S',
      'B1-c/S7-e': 'B1e/S7c',
      'b2/s43h': 'B2/S34H',
      'b2/s013v': 'B2/S013V',
      'mapARYXfz==': 'MAPARYXfz',
      w110: 'W110',
    };
    for (const [spelling, notation] of Object.entries(printed)) expect(parseRule(spelling).notation).toBe(notation);
  });

  it('finds rules by name, in any case', () => {
    for (const { name, notation } of NAMED_RULES) expect(parseRule(name.toUpperCase()).notation).toBe(notation);
    expect(parseRule('DayAndNight').notation).toBe('B3678/S34678');
  });

  it("gives Hensel's letters their shapes", () => {
    expect(births('B2i/S')).toEqual([0b000_101_000, 0b010_000_010]);
    expect(births('B2n/S')).toEqual([0b001_000_100, 0b100_000_001]);
    expect(births('B4c/S')).toEqual([0b101_000_101]);
    expect(births('B6i/S')).toEqual([0b101_101_101, 0b111_000_111]);
  });

  it('gives each arrangement of neighbors exactly one letter', () => {
    for (const [mask, suffix] of [
      [MASKS.moore, ''],
      [MASKS.hexagonal, 'H'],
    ] as const) {
      for (const count of range(1, bitCount(mask) - 1)) {
        const tables = lettersFor(count, mask).map((letter) => parseRule(`B${count}${letter}/S${suffix}`).table);
        const sums = range(0, 511).map((cells) => tables.reduce((sum, table) => sum + table[cells], 0));
        expect(sums).toEqual([...parseRule(`B${count}/S${suffix}`).table]);
      }
    }
  });

  it('leaves NE and SW out of a hexagonal rule, and the corners out of a von Neumann one', () => {
    expect(births('B6/SH')).toEqual([0b110_101_011, 0b110_101_111, 0b111_101_011, 0b111_101_111]);
    expect(births('B4/SV').length).toBe(16);
    expect(births('B2p/SH').filter((cells) => !(cells & ~MASKS.hexagonal))).toEqual([
      0b000_101_000, 0b010_000_010, 0b100_000_001,
    ]);
  });

  it('reads MAP rules of all three sizes', () => {
    const life = 'MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA';
    expect(parseRule(life).table).toEqual(CONWAY.table);
    expect(parseRule('MAPgAAAAA').table).toEqual(parseRule('B0/SV').table);
    expect(parseRule(`MAP${'A'.repeat(21)}Q`).table).toEqual(parseRule('B/S6H').table);
  });

  it('grows a Wolfram rule from the row above', () => {
    const above = range(0, 7).map((cells) => parseRule('W30').table[cells << 6]);
    expect(above).toEqual([0, 1, 1, 1, 1, 0, 0, 0]);
  });

  it('refuses by name what it cannot run', () => {
    expectRefusal(() => parseRule('constructor'), /"constructor" is unknown/);
    expectRefusal(() => parseRule('B9/S'), /counts 9 neighbors/);
    expectRefusal(() => parseRule('B7/SH'), /has 6/);
    expectRefusal(() => parseRule('B1a/S'), /"a" after 1, where only c, e/);
    expectRefusal(() => parseRule('MAPabc'), /86/);
    expectRefusal(() => parseRule('W31'), /even/);
    expectRefusal(() => parseRule(' '), /empty/);
  });
});
