import fc from 'fast-check';
import { anyRule } from '../../../../testing/arbitraries';
import { parseRule } from '../../rules/parse-rule';
import { CONWAY } from '../../rules/rule';
import { type Apply, type Circuit, OPERATIONS, outputOf, rowWires } from './netlist';
import { synthesize } from './synthesis';

const onBits: Apply<bigint> = (operation, left, right) => OPERATIONS[operation](left, right);

function tableOf(circuit: Circuit): string {
  return Array.from({ length: 512 }, (_, cells) => {
    const cell = (bit: number) => BigInt((cells >> bit) & 1);
    const inputs = [8, 5, 2].flatMap((west) => rowWires(onBits, cell(west), cell(west - 1), cell(west - 2)));
    return outputOf(circuit, onBits, inputs) ^ BigInt(circuit.inverted);
  }).join('');
}

const gatesFor = (notation: string) => synthesize(parseRule(notation)).gates.length;

describe('A circuit', () => {
  it('gives the rule’s outcome for every neighborhood', () => {
    fc.assert(
      fc.property(anyRule, (rule) => void expect(tableOf(synthesize(rule))).toBe(rule.table.join(''))),
      { numRuns: 30 },
    );
  });

  it('can be a constant, or the cell itself', () => {
    expect(tableOf(synthesize(parseRule('B/S')))).toBe('0'.repeat(512));
    expect(tableOf(synthesize(parseRule('B012345678/S012345678')))).toBe('1'.repeat(512));
    expect(gatesFor('B/S012345678')).toBe(0);
  });

  it('is small for the rules that people run', () => {
    expect(synthesize(CONWAY).gates.length).toBeLessThanOrEqual(14);
    expect(gatesFor('B3678/S34678')).toBeLessThanOrEqual(21);
    expect(gatesFor('B2-a/S12')).toBeLessThanOrEqual(30);
  });
});
