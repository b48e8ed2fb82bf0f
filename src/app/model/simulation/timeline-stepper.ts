import { shareDone } from '../../core/engine/evolve';
import { max, min } from '../../core/geometry';
import type { Action } from '../../core/history/history';
import { checkGeneration } from '../../core/limits';
import type { Progress } from './protocol';
import type { Session } from './session';

/** Long work. It yields after every slice, where it may be cancelled and the world is at an exact generation. */
export type Sliced<Result = void> = Generator<Progress | null, Result>;

const SLICE_MS = 12;
/** A request of a run ends after about this long, so that the scheduler stays in charge. */
const BURST_MS = 250;
/** Full speed doubles its stride when a step is quicker than the first, and halves it when slower than the second. */
const QUICK_STEP_MS = 5;
const SLOW_STEP_MS = 60;
/** The stride doubles no faster than this, so that the eye can follow a pattern as it grows. */
const DOUBLING_MS = 60;
const MAX_STRIDE = 1n << 40n;

/** A run goes no further than the generation `stop`. On reaching `loop`, it goes back to the first of its timeline. */
export interface RunLimits {
  readonly stop?: bigint;
  readonly loop?: bigint;
}

/** Moves the world along its timeline, forward or back. */
export class TimelineStepper {
  private pace = { gesture: NaN, stride: 1n, doubledAt: 0 };

  constructor(private readonly session: Session) {}

  /** Goes to a generation, or as far back as the timeline reaches. */
  *goTo(generation: bigint, action: Action): Sliced {
    const target = max(generation, this.session.history.timeline.origin.generation);
    checkGeneration(target);
    if (target === this.generation) return;
    this.session.history.beginMove(action);
    yield* this.reach(target);
  }

  goBy(count: bigint, action: Action): Sliced {
    return this.goTo(this.generation + count, action);
  }

  /**
   * Takes up to `steps` steps, and records each. Those that do not fit in `BURST_MS` are skipped, and not made up
   * later.
   */
  *run(steps: number, stride: bigint, gesture: number, { stop, loop }: RunLimits): Sliced {
    const started = performance.now();
    let sliceStarted = started;
    for (let step = 0; step < steps && performance.now() - started < BURST_MS; step++) {
      if (performance.now() - sliceStarted > SLICE_MS) {
        yield null;
        sliceStarted = performance.now();
      }
      const target = this.generation + this.shortOf(stop, stride);
      const loops = loop !== undefined && target >= loop && target !== stop;
      yield* this.goTo(loops ? this.session.history.timeline.origin.generation : target, { label: 'run', gesture });
    }
  }

  /** Runs at full speed for `BURST_MS`, with a stride short enough for the picture to keep moving. */
  *sprint(gesture: number, stop?: bigint): Sliced {
    if (gesture !== this.pace.gesture) this.pace = { gesture, stride: 1n, doubledAt: 0 };
    const started = performance.now();
    while (performance.now() - started < BURST_MS && this.generation !== stop) {
      const stepStarted = performance.now();
      yield* this.leap(this.shortOf(stop, this.pace.stride), { label: 'run', gesture });
      // The last generation is computed by itself, so that its births and deaths are known. It also makes the total
      // odd, so that blinkers do not look frozen.
      yield* this.goBy(this.shortOf(stop, 1n), { label: 'run', gesture });
      this.adjustPace(performance.now() - stepStarted);
      // Leaping more often than the screen can show the results would only fill the engine's cache.
      if (this.pace.stride === MAX_STRIDE) return;
      yield null;
    }
  }

  /** Ends a run at a generation that it has passed, as part of its undo step, and forgets what came after. */
  *endRunAt(generation: bigint, gesture: number): Sliced {
    // The last generation goes alone, since a leap does not count its births and deaths.
    yield* this.goTo(generation - 1n, { label: 'run', gesture });
    yield* this.goTo(generation, { label: 'run', gesture });
    this.session.history.timeline.cutAt(this.session.universe);
  }

  /** Takes back a gesture that turned out to be something else, leaving nothing to redo. */
  *retract(gesture: number): Sliced {
    if (this.session.history.undoAction?.gesture !== gesture) return;
    yield* this.reach(this.session.retrace('undo'));
    this.session.history.forgetRedo();
  }

  /** Goes to a generation of this timeline, with no undo step. */
  *reach(target: bigint): Sliced {
    const { history } = this.session;
    let from = this.generation;
    if (target < from) from = history.timeline.checkpointBefore(target - 1n).generation;
    while (!history.approach(target, performance.now() + SLICE_MS)) {
      yield { target, fraction: shareDone(history.universe, from, target) };
    }
  }

  private get generation(): bigint {
    return this.session.universe.generation;
  }

  private shortOf(stop: bigint | undefined, count: bigint): bigint {
    return stop === undefined ? count : max(0n, min(count, stop - this.generation));
  }

  /** Advances by one stride, but gives up if that takes far too long. The work done stays in the engine's cache. */
  private *leap(stride: bigint, action: Action): Sliced {
    if (stride === 1n) return;
    const started = performance.now();
    for (const slice = this.goBy(stride, action); !slice.next().done; yield null) {
      if (performance.now() - started > BURST_MS) return;
    }
  }

  private adjustPace(stepMs: number): void {
    const { pace } = this;
    if (stepMs > SLOW_STEP_MS) pace.stride = max(1n, pace.stride / 2n);
    else if (stepMs < QUICK_STEP_MS && performance.now() - pace.doubledAt > DOUBLING_MS) {
      pace.stride = min(pace.stride * 2n, MAX_STRIDE);
      pace.doubledAt = performance.now();
    }
  }
}
