import { risesEvenly } from '../analysis/growth';

/** Generations between counts of the population. Nearly all that soups leave has a period that divides it. */
export const SAMPLE_GENERATIONS = 12;

/** So many equal counts in a row suggest that a soup has settled. */
const STEADY_SAMPLES = 4;
/** Longer periods are looked for once in so many samples, and must have held for at least as many. */
const SLOW_SAMPLES = 16;
/** Steady growth from nothing doubles the mean from one stretch to the next, twice as long. */
const GROWTH = 1.15;

/**
 * A soup's population at regular intervals. When that repeats, the soup may have settled, and its cells are worth
 * checking.
 */
export class PopulationLog {
  private readonly counts: number[] = [];

  add(population: number): void {
    this.counts.push(population);
  }

  get length(): number {
    return this.counts.length;
  }

  get latest(): number {
    return this.counts[this.counts.length - 1];
  }

  /** The generations after which the population has lately been repeating itself, or 0. */
  period(): number {
    const { length } = this.counts;
    if (this.repeats(1, STEADY_SAMPLES - 1)) return SAMPLE_GENERATIONS;
    if (length % SLOW_SAMPLES !== 0) return 0;
    for (let lag = 2; 3 * lag < length; lag++)
      if (this.repeats(lag, Math.max(lag, SLOW_SAMPLES))) return lag * SAMPLE_GENERATIONS;
    return 0;
  }

  /** The generations in which the population has lately been rising by the same number each time, or 0. */
  growthPeriod(): number {
    const { length } = this.counts;
    for (let lag = 1; 2 * lag < length; lag++) {
      const rise = this.latest - this.counts[length - 1 - lag];
      if (rise > 0 && this.repeats(lag, Math.max(lag, SLOW_SAMPLES), rise)) return lag * SAMPLE_GENERATIONS;
    }
    return 0;
  }

  /** Whether the mean of the second half of the run is well above that of the quarter before. */
  isGrowing(): boolean {
    const { length } = this.counts;
    const mean = (from: number, to: number): number =>
      this.counts.slice(from, to).reduce((sum, count) => sum + count, 0) / (to - from);
    return mean(length >> 1, length) > GROWTH * mean(length >> 2, length >> 1);
  }

  isRisingEvenly(): boolean {
    return risesEvenly(this.counts);
  }

  private repeats(lag: number, samples: number, rise = 0): boolean {
    const { counts } = this;
    const first = counts.length - samples;
    if (first < lag) return false;
    for (let at = counts.length - 1; at >= first; at--) if (counts[at] !== counts[at - lag] + rise) return false;
    return true;
  }
}
