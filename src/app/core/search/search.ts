import type { Batch } from './batch';
import type { Progress } from './progress';
import { explodes, type SearchResult, shortestKept, type SoupRange, sumOf } from './result';

/** Runs a batch, on a thread of its own. It gives nothing if it was cancelled, and is then given no more. */
export type BatchRunner = (batch: Batch) => Promise<SearchResult | undefined>;

/** A rule is judged on so many soups. If it explodes, a new search ends there, unless it is short anyway. */
const TRIAL_SOUPS = 32;
const SHORT_SEARCH = 100;

const FIRST_BATCH = 4;
const LARGEST_BATCH = 2048;
/** Batches grow or shrink toward this time, which is about what stopping loses. */
const BATCH_MS = 200;
const MOST_GROWTH = 8;
/** Adding up costs as much as the whole result is large, so batches wait until they are asked for, or are so many. */
const MOST_UNADDED = 64;

/**
 * A search under way. It hands out batches, and counts them in that order whenever they come back, so that at any moment
 * it has a result for whole ranges of soups.
 */
export class Search {
  /** Of all the soups to count, those that are still to be. */
  remaining: number;
  private readonly gaps: SoupRange[];
  private readonly handedOut: { readonly batch: Batch; result?: SearchResult }[] = [];
  private soupsHandedOut: number;
  private sum: SearchResult;
  private unadded: SearchResult[] = [];
  private readonly isOnTrial: boolean;
  private readonly started = performance.now();

  /** It counts those soups of the `goal` that the `earlier` result lacks. */
  constructor(
    private readonly earlier: SearchResult,
    goal: SoupRange,
  ) {
    this.sum = earlier;
    this.gaps = without(goal, earlier.ranges);
    this.remaining = this.gaps.reduce((total, [, count]) => total + count, 0);
    this.soupsHandedOut = earlier.soups;
    this.isOnTrial = earlier.soups < TRIAL_SOUPS && this.remaining > SHORT_SEARCH;
  }

  /** Whether it has ended early, because the rule explodes. */
  get isCutShort(): boolean {
    return this.isOnTrial && this.sum.soups === TRIAL_SOUPS && explodes(this.sum);
  }

  progress(): Progress {
    const { soups, seconds } = this.result();
    return { soups, remaining: this.remaining, rate: (soups - this.earlier.soups) / (seconds - this.earlier.seconds) };
  }

  result(): SearchResult {
    this.addUp();
    return { ...this.sum, seconds: this.earlier.seconds + (performance.now() - this.started) / 1000 };
  }

  /** Keeps each runner busy, and ends when no more is to be counted. Runners may still be at work then. */
  async run(runners: readonly BatchRunner[]): Promise<void> {
    const keepBusy = async (runner: BatchRunner): Promise<void> => {
      for (let size = FIRST_BATCH, batch; (batch = this.take(Math.min(size, this.unclaimed / runners.length)));) {
        const start = performance.now();
        const result = await runner(batch);
        if (!result) return;
        this.count(batch, result);
        const growth = Math.min(MOST_GROWTH, BATCH_MS / (performance.now() - start));
        size = Math.min(size * growth, LARGEST_BATCH);
      }
    };
    const busy = runners.map(keepBusy);
    if (busy.length > 0) await Promise.race(busy);
    if (!this.isCutShort) await Promise.all(busy);
  }

  /** Counts everything on the caller's thread. */
  runWith(runBatch: (batch: Batch) => SearchResult): void {
    for (let batch; (batch = this.take(LARGEST_BATCH));) this.count(batch, runBatch(batch));
  }

  private get unclaimed(): number {
    return this.remaining - this.handedOut.reduce((total, { batch }) => total + batch.range[1], 0);
  }

  private take(size: number): Batch | null {
    if (this.gaps.length === 0 || this.isCutShort) return null;
    const [from, available] = this.gaps[0];
    const toTrial = this.soupsHandedOut < TRIAL_SOUPS ? TRIAL_SOUPS - this.soupsHandedOut : Infinity;
    const count = Math.min(Math.ceil(size), available, toTrial);
    if (count === available) this.gaps.shift();
    else this.gaps[0] = [from + count, available - count];
    this.soupsHandedOut += count;
    const { rule, symmetry, seed, longest } = this.sum;
    const batch = { rule, symmetry, seed, range: [from, count] as const, shortest: shortestKept(longest) };
    this.handedOut.push({ batch });
    return batch;
  }

  private count(batch: Batch, result: SearchResult): void {
    this.handedOut.find((entry) => entry.batch === batch)!.result = result;
    while (this.handedOut[0]?.result && !this.isCutShort) {
      const next = this.handedOut.shift()!.result!;
      this.unadded.push(next);
      this.remaining -= next.soups;
      if (next.longest.length > 0 || this.sum.soups <= TRIAL_SOUPS || this.unadded.length > MOST_UNADDED) this.addUp();
    }
  }

  private addUp(): void {
    if (this.unadded.length > 0) this.sum = sumOf([this.sum, ...this.unadded]);
    this.unadded = [];
  }
}

/** The parts of a range that lie in none of the others, which are in order. */
function without([from, count]: SoupRange, others: readonly SoupRange[]): SoupRange[] {
  const gaps: SoupRange[] = [];
  let start = from;
  for (const [first, length] of [...others, [Infinity, 0]]) {
    const end = Math.min(first, from + count);
    if (end > start) gaps.push([start, end - start]);
    start = Math.max(start, first + length);
  }
  return gaps;
}
