import type { Turnover } from '../engine/universe';

/** The counters at one generation. */
export interface Sample {
  readonly generation: bigint;
  readonly population: bigint;
  readonly turnover: Turnover | null;
}

/** Generations, both ends included, over which a leap passed. */
export interface Gap {
  from: bigint;
  to: bigint;
}

export interface Peak {
  readonly population: bigint;
  /** False when an unseen generation may have been higher. */
  readonly exact: boolean;
}

/** What the graph shows. */
export interface Chart {
  readonly samples: readonly Sample[];
  readonly gaps: readonly Gap[];
  readonly highest: Sample;
  /** Whether some samples were dropped, leaving the extremes of each stretch. */
  readonly thinned: boolean;
}

const MAX_BUCKETS = 2048n;
const BYTES_PER_BUCKET = 600;

/** A bucket keeps the sample that scores highest by each of these. */
const EXTREMES: readonly ((sample: Sample) => bigint)[] = [
  (sample) => sample.population,
  (sample) => -sample.population,
  (sample) => sample.turnover?.births ?? -1n,
  (sample) => sample.turnover?.deaths ?? -1n,
];

/** The counters over time, in bounded memory: equal stretches of generations each keep only their extremes. */
export class Series {
  private buckets = new Map<number, Sample[]>();
  private bucketWidth = 1n;
  private readonly gaps: Gap[] = [];
  private highest: Sample;
  private latest: Sample;

  constructor(private readonly first: Sample) {
    this.highest = this.latest = first;
    this.file(first);
  }

  get lastGeneration(): bigint {
    return this.latest.generation;
  }

  get bytes(): number {
    return this.buckets.size * BYTES_PER_BUCKET;
  }

  record(sample: Sample): void {
    if (sample.generation > this.latest.generation) this.extendTo(sample);
    else this.shrinkGapAt(sample.generation);
    if (isHigher(sample, this.highest)) this.highest = sample;
    this.file(sample);
  }

  /** The generations that leaps passed over, in order. */
  get skipped(): readonly Readonly<Gap>[] {
    return this.gaps;
  }

  /** The series as if it had ended at this sample. What thinning dropped counts as skipped. */
  cutAt(last: Sample): Series {
    const series = new Series(this.first);
    for (const sample of this.chart().samples) if (sample.generation < last.generation) series.record(sample);
    series.record(last);
    return series;
  }

  /** Births and deaths at a generation, if they are still known. */
  turnoverAt(generation: bigint): Turnover | null {
    const kept = this.buckets.get(this.bucketOf(generation));
    return kept?.find((sample) => sample.generation === generation && sample.turnover)?.turnover ?? null;
  }

  /** The highest population from the first generation to that of `now`. */
  peakUpTo(now: Sample): Peak {
    const unbroken = !this.gaps.some((gap) => gap.from <= now.generation);
    if (this.highest.generation <= now.generation) return { population: this.highest.population, exact: unbroken };
    let best = isHigher(now, this.first) ? now : this.first;
    for (const [top] of this.buckets.values()) {
      if (top.generation <= now.generation && isHigher(top, best)) best = top;
    }
    // A later, higher sample in the same bucket may have pushed the true peak out.
    const rival = this.buckets.get(this.bucketOf(now.generation))?.[0] ?? best;
    return { population: best.population, exact: unbroken && rival.population <= best.population };
  }

  chart(): Chart {
    const kept = [...[...this.buckets.values()].flat(), this.first, this.latest];
    const byGeneration = new Map<bigint, Sample>();
    for (const sample of kept) {
      if (!byGeneration.get(sample.generation)?.turnover) byGeneration.set(sample.generation, sample);
    }
    const samples = [...byGeneration.values()].sort((a, b) => (a.generation < b.generation ? -1 : 1));
    return { samples, gaps: this.gaps, highest: this.highest, thinned: this.bucketWidth > 1n };
  }

  private extendTo(sample: Sample): void {
    const skipped = { from: this.latest.generation + 1n, to: sample.generation - 1n };
    const previous = this.gaps.at(-1);
    if (skipped.from <= skipped.to) {
      if (previous && skipped.from - previous.to <= 3n) previous.to = skipped.to;
      else this.gaps.push(skipped);
    }
    this.latest = sample;
    if (sample.generation - this.first.generation >= this.bucketWidth * MAX_BUCKETS) this.widenBuckets();
  }

  private shrinkGapAt(generation: bigint): void {
    const index = this.gaps.findIndex((gap) => gap.from === generation);
    if (index >= 0 && ++this.gaps[index].from > this.gaps[index].to) this.gaps.splice(index, 1);
  }

  private widenBuckets(): void {
    while (this.latest.generation - this.first.generation >= this.bucketWidth * MAX_BUCKETS) this.bucketWidth *= 2n;
    const kept = new Set([...this.buckets.values()].flat());
    this.buckets = new Map();
    for (const sample of kept) this.file(sample);
  }

  private file(sample: Sample): void {
    const index = this.bucketOf(sample.generation);
    const kept = this.buckets.get(index);
    const keep = (score: (sample: Sample) => bigint, i: number): Sample =>
      !kept || score(sample) > score(kept[i]) ? sample : kept[i];
    this.buckets.set(index, EXTREMES.map(keep));
  }

  private bucketOf(generation: bigint): number {
    return Number((generation - this.first.generation) / this.bucketWidth);
  }
}

function isHigher(a: Sample, b: Sample): boolean {
  return a.population > b.population || (a.population === b.population && a.generation < b.generation);
}
