import type { Checkpoint, Universe } from '../engine/universe';
import { max } from '../geometry';
import { type Peak, type Sample, Series } from './series';

/** Replay from a checkpoint takes about this long, until memory runs short. */
const REPLAY_MS = 25;
/** Checkpoints are spaced so that taking them costs at most this share of a run. */
const CHECKPOINT_SHARE = 1 / 25;
const BYTES_PER_HANDLE = 4096;

/** Every generation since one edit: checkpoints, from which the rest can be replayed, and the counters. */
export class Timeline {
  series: Series;
  private checkpoints: Checkpoint[];
  private checkpointBytes: number;
  private spacingMs = REPLAY_MS;
  private checkpointMs = 0;
  private workMs = 0;

  /** `earlierPeak` is that of the generations before the edit, if there were any. */
  constructor(
    universe: Universe,
    private readonly earlierPeak: Peak | null,
  ) {
    this.checkpoints = [universe.checkpoint()];
    this.checkpointBytes = bytesOf(this.origin);
    this.series = new Series({ ...sampleOf(universe), turnover: null });
  }

  /** The state just after the edit. */
  get origin(): Checkpoint {
    return this.checkpoints[0];
  }

  get bytes(): number {
    return this.checkpointBytes + this.series.bytes;
  }

  /** What thinning could free. */
  get spareBytes(): number {
    return this.checkpointBytes - bytesOf(this.origin);
  }

  /** The latest checkpoint at or before a generation, or else the origin. */
  checkpointBefore(generation: bigint): Checkpoint {
    return this.checkpoints.findLast((checkpoint) => checkpoint.generation <= generation) ?? this.origin;
  }

  /** Notes the generation that `workMs` of evolution led to. Says whether it took a checkpoint. */
  record(universe: Universe, workMs: number): boolean {
    this.series.record(sampleOf(universe));
    this.workMs += workMs;
    if (this.workMs < Math.max(this.spacingMs, this.checkpointMs / CHECKPOINT_SHARE)) return false;
    this.keep(universe);
    return true;
  }

  /** A checkpoint of the universe, which is somewhere on this timeline. */
  keep(universe: Universe): Checkpoint {
    this.workMs = 0;
    const before = this.checkpointBefore(universe.generation);
    if (before.generation === universe.generation) return before;
    const started = performance.now();
    const checkpoint = universe.checkpoint();
    // One slow checkpoint, such as one that met a garbage collection, must not leave a long stretch bare.
    this.checkpointMs = Math.min(performance.now() - started, 2 * this.checkpointMs + 1);
    this.checkpoints.splice(this.checkpoints.indexOf(before) + 1, 0, checkpoint);
    this.checkpointBytes += bytesOf(checkpoint);
    return checkpoint;
  }

  /** Forgets what lies beyond the universe's generation. */
  cutAt(universe: Universe): void {
    this.series = this.series.cutAt(sampleOf(universe));
    this.keepOnly((checkpoint) => checkpoint.generation <= universe.generation);
  }

  /** Drops every second checkpoint, and spaces later ones to match. */
  thin(): void {
    this.keepOnly((_, index) => index % 2 === 0);
    this.spacingMs *= 2;
  }

  /** The highest population up to the universe's generation, before the edit too. */
  peakUpTo(universe: Universe): Peak {
    const own = this.series.peakUpTo(sampleOf(universe));
    const earlier = this.earlierPeak ?? own;
    return { population: max(own.population, earlier.population), exact: own.exact && earlier.exact };
  }

  /**
   * The highest population so far, for the timeline that an edit would start. Populations between edits of one
   * generation do not count.
   */
  peakBeforeEdit(universe: Universe): Peak | null {
    return universe.generation === this.origin.generation ? this.earlierPeak : this.peakUpTo(universe);
  }

  release(): void {
    for (const checkpoint of this.checkpoints) checkpoint.release();
  }

  private keepOnly(isKept: (checkpoint: Checkpoint, index: number) => boolean): void {
    for (const dropped of this.checkpoints.filter((checkpoint, index) => !isKept(checkpoint, index))) {
      this.checkpointBytes -= bytesOf(dropped);
      dropped.release();
    }
    this.checkpoints = this.checkpoints.filter(isKept);
  }
}

function bytesOf(checkpoint: Checkpoint): number {
  return checkpoint.bytes + BYTES_PER_HANDLE;
}

export function sampleOf(universe: Universe): Sample {
  return { generation: universe.generation, population: universe.population(), turnover: universe.turnover() };
}
