import { Injectable, signal } from '@angular/core';
import { type Placement, Tally } from '../core/building/outcomes';
import type { Point } from '../core/geometry';
import { runnerForEachCore } from './jobs/job-runner';
import type { GhostCopy } from './simulation/ghost';

export interface PlacementProgress {
  readonly outcomes: readonly Placement[];
  readonly tried: number;
  /** Unknown until the first batch is back. */
  readonly total: number | null;
  /** Why it could not go on. */
  readonly problem?: string;
}

const BATCH = 64;
const BEGINNING: PlacementProgress = { outcomes: [], tried: 0, total: null };

/** Tries the placements of a ghost on all cores, the nearest first. */
@Injectable({ providedIn: 'root' })
export class PlacementsModel {
  private readonly runners = runnerForEachCore();
  /** The results of the search under way. */
  private tally: Tally | null = null;

  readonly progress = signal(BEGINNING);

  /** Takes the place of any search under way. */
  start(ghost: GhostCopy, middle: Point): void {
    this.stop();
    const tally = new Tally();
    const onFailure = (problem: string): void => this.progress.update((progress) => ({ ...progress, problem }));
    let next = 0;
    this.tally = tally;
    this.progress.set(BEGINNING);
    this.runners.forEach(async (runner) => {
      while (next < (this.progress().total ?? Infinity) && !this.progress().problem) {
        const first = next;
        next += BATCH;
        const batch = await runner.run('placements', [ghost, middle, first, BATCH], { onFailure });
        if (!batch || this.tally !== tally) return;
        const { outcomes, total } = batch;
        const done = Math.max(0, Math.min(BATCH, total - first));
        for (const outcome of outcomes) tally.add(outcome);
        this.progress.update((progress) => ({
          ...progress,
          outcomes: tally.list(),
          tried: progress.tried + done,
          total,
        }));
      }
    });
  }

  stop(): void {
    this.tally = null;
    for (const runner of this.runners) runner.cancel();
  }
}
