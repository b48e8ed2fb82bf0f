import { brief, counted, grouped, parseGeneration, parseInteger } from './numbers';

describe('numbers', () => {
  it('are read as people type them', () => {
    for (const text of ['1000000', ' 1,000,000 ', '1 000 000', '1e6', '1E+6', '10^6', '0.1e7', '1.0e6', '+1000000']) {
      expect(parseInteger(text)).withContext(text).toBe(1_000_000n);
    }
    expect(parseInteger('−2^3')).toBe(-8n);
  });

  it('are refused when they are not whole, ambiguous, or absurdly large', () => {
    for (const text of ['', 'abc', '2.5', '1,5', '1.000', '1e-3', '1.25e1', '--1', '9^999999', '0x10', '1\n2']) {
      expect(parseInteger(text)).withContext(text).toBeNull();
    }
  });

  it('name a generation, from here when signed', () => {
    const read = (text: string) => parseGeneration(text, 100n);
    expect(['2^100', '+500', '-40', '10^1000'].map(read)).toEqual([2n ** 100n, 600n, 60n, 10n ** 1000n]);
    for (const text of ['-101', '+1e1000', 'soon']) expect(() => read(text)).toThrowError(/10\^1000/);
  });

  it('are printed with grouping, or briefly', () => {
    expect([grouped(-1234567), grouped(999n), brief(2n ** 100n), brief(123456n, 6)]).toEqual([
      '-1,234,567',
      '999',
      '1.26e30',
      '123,456',
    ]);
    expect([counted(1n, 'cell'), counted(2000, 'cell')]).toEqual(['1 cell', '2,000 cells']);
  });
});
