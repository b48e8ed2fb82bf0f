import type { Universe } from '../engine/universe';
import { OutOfMemory } from '../refusal';
import { type Timeline, sampleOf } from './timeline';

/**
 * A gap longer than this is filled only for this many generations from the origin, where most patterns change the
 * most.
 */
const LONGEST_GAP = 100_000n;
const OPENING = 20_000n;
/** How long filling gaps may take, each time that a timeline grows. */
const BUDGET_MS = 3000;

/** Steps a copy through the generations that leaps skipped, to complete a timeline's counters where that is cheap. */
export class GapFiller {
  private job: { timeline: Timeline; last: bigint; spentMs: number } | null = null;
  private copy: Universe | null = null;

  /** Works for about so long. Says whether there is more that is worth doing. */
  fill(timeline: Timeline, ms: number): boolean {
    const last = timeline.series.lastGeneration;
    if (this.job?.timeline !== timeline) this.drop();
    if (this.job?.timeline !== timeline || this.job.last !== last) this.job = { timeline, last, spentMs: 0 };
    const started = performance.now();
    try {
      while (this.job.spentMs < BUDGET_MS && this.stepOnce(timeline, started + ms)) {
        if (performance.now() < started + ms) continue;
        this.job.spentMs += performance.now() - started;
        return true;
      }
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.job.spentMs = BUDGET_MS;
    }
    this.drop();
    return false;
  }

  private stepOnce(timeline: Timeline, deadline: number): boolean {
    const opening = timeline.origin.generation + OPENING;
    const gap = timeline.series.skipped.find(({ from, to }) => to - from < LONGEST_GAP || from < opening);
    if (!gap) return false;
    const { from, to } = gap;
    const checkpoint = timeline.checkpointBefore(from - 1n);
    if (this.copy && (this.copy.generation >= from || this.copy.generation < checkpoint.generation)) this.drop();
    const copy = (this.copy ??= checkpoint.open());
    if (!copy.advance(from - 1n - copy.generation, deadline)) return true;
    // The generation after the gap is known, but not its births and deaths.
    for (const end = from === to ? to + 1n : from; copy.generation < end;) {
      if (!copy.advance(1n, deadline)) break;
      timeline.series.record(sampleOf(copy));
    }
    return true;
  }

  private drop(): void {
    this.copy?.dispose();
    this.copy = null;
  }
}
