import fc from 'fast-check';
import { Series } from './series';

const sample = (generation: number | bigint, population: number) => ({
  generation: BigInt(generation),
  population: BigInt(population),
  turnover: null,
});

describe('a series', () => {
  it('thins a long run to a bounded size without losing a spike or a dip', () => {
    const series = new Series(sample(0, 100));
    const unusual = new Map([[12_345, 900], [77_777, 3], [150_001, 800]]); // prettier-ignore
    for (let generation = 1; generation <= 200_000; generation++) {
      series.record(sample(generation, unusual.get(generation) ?? 100 + (generation % 7)));
    }
    const { samples, highest, thinned, gaps } = series.chart();
    expect(samples.length).toBeLessThan(8200);
    for (const [generation, population] of unusual) expect(samples).toContain(sample(generation, population));
    expect([highest, thinned, gaps, samples.at(-1)!.generation]).toEqual([sample(12_345, 900), true, [], 200_000n]);
  });

  it('notes what leaps skipped, however far they go', () => {
    const series = new Series(sample(0, 5));
    for (const generation of [1n, 100n, 101n, 102n, 103n, 104n, 10n ** 400n]) series.record(sample(generation, 5));
    expect(series.chart().gaps).toEqual([
      { from: 2n, to: 99n },
      { from: 105n, to: 10n ** 400n - 1n },
    ]);
  });

  it('never overstates a peak, and calls it exact only when it is', () => {
    const walks = fc.tuple(fc.nat(), fc.integer({ min: 1, max: 9000 }), fc.nat());
    const property = fc.property(walks, ([phase, length, pick]) => {
      const populations = Array.from({ length }, (_, i) => Math.round(500 + (i / 20) * Math.sin(i * 1.7 + phase)));
      const series = new Series(sample(0, populations[0]));
      populations.forEach((population, generation) => series.record(sample(generation, population)));
      const now = pick % length;
      const truth = Math.max(...populations.slice(0, now + 1));
      const { population, exact } = series.peakUpTo(sample(now, populations[now]));
      expect(exact ? Number(population) === truth : population <= truth && length > 2048).toBeTrue();
    });
    fc.assert(property, { numRuns: 40 });
  });
});
