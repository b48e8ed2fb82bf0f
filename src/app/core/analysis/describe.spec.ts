import { describeVerdict } from './describe';
import type { Verdict } from './verdict';

const NAMES: Record<string, string> = { xq4_153: 'glider', xp2_7: 'blinker' };
const say = (verdict: Verdict) => describeVerdict(verdict, (apgcode) => NAMES[apgcode]);
const ship = (period: number, dx: number, dy: number) => say({ kind: 'spaceship', period, dx, dy, apgcode: 'code' });

describe('describeVerdict', () => {
  it('names what it can', () => {
    expect(say({ kind: 'oscillator', period: 2, dx: 0, dy: 0, apgcode: 'xp2_7' })).toBe(
      'Blinker: an oscillator with period 2.',
    );
    expect(say({ kind: 'still-life', period: 1, dx: 0, dy: 0, apgcode: 'xs6_bd' })).toBe('A still life.');
  });

  it('gives a spaceship’s direction and speed', () => {
    expect(ship(4, 1, 1)).toBe('A spaceship with period 4, moving southeast at c/4 diagonal.');
    expect(ship(4, -2, 0)).toContain('west at c/2 orthogonal');
    expect(ship(5, 0, -2)).toContain('north at 2c/5 orthogonal');
    expect(ship(1, 1, 0)).toContain('east at c orthogonal');
    expect(ship(6, -1, -2)).toContain('northwest at (2,1)c/6 oblique');
  });

  it('says what a gun fires', () => {
    expect(say({ kind: 'gun', period: 30, fires: ['xq4_153'] })).toBe('A period-30 gun that fires gliders.');
    expect(say({ kind: 'gun', period: 46, fires: ['xq4_153', 'xq4_6frc'] })).toContain(
      'gliders and spaceships xq4_6frc',
    );
  });

  it('says when a pattern ends', () => {
    expect(say({ kind: 'dies', generation: 130n, population: 0n })).toBe('Dies at generation 130.');
    expect(say({ kind: 'settles', generation: 1103n, population: 116n })).toBe(
      'Settles at generation 1103 with 116 cells.',
    );
  });

  it('does not date an end that may lie before the search began', () => {
    const since = (first: bigint, kind: 'dies' | 'settles', generation: bigint) =>
      describeVerdict({ kind, generation, population: kind === 'dies' ? 0n : 12n }, () => undefined, first);
    expect(since(200n, 'dies', 200n)).toBe('Already dead at generation 200.');
    expect(since(200n, 'settles', 200n)).toBe('Already settled at generation 200, with 12 cells.');
    expect(since(100n, 'dies', 130n)).toBe('Dies at generation 130.');
    expect(since(0n, 'settles', 0n)).toBe('Settles at generation 0 with 12 cells.');
  });

  it('says how far it looked', () => {
    const unknown = { kind: 'unknown', generation: 768n, population: 50_000n } as const;
    expect(say({ ...unknown, bound: 'population', limit: 40_005 })).toMatch(/generation 768.*50,000 cells.*40,005/);
    expect(say({ ...unknown, bound: 'generations', limit: 65_536 })).toContain('65,536 generations');
  });
});
