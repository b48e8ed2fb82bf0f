const LONGEST_LULL_MS = 500;

/**
 * Runs a recurring task, such as sending a frame, no more often than its cost allows, so that it never slows a run
 * much.
 */
export class Throttle {
  private finishedAt = -Infinity;
  private costMs = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly task: () => void) {}

  /** Runs the task once `share` times its last duration has passed since it last ran, and at least `leastMs`. */
  afterRest(share: number, leastMs = 0): void {
    this.runIn(this.finishedAt + Math.max(leastMs, this.costMs * share) - performance.now());
  }

  /** Runs the task once it has not been asked for during a time as long as its last duration. */
  afterLull(): void {
    this.runIn(Math.min(this.costMs, LONGEST_LULL_MS));
  }

  /** Runs the task now if it is waiting. */
  flush(): void {
    if (this.timer !== undefined) this.runIn(0);
  }

  private runIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = ms > 0 ? setTimeout(() => this.runIn(0), ms) : undefined;
    if (ms > 0) return;
    const started = performance.now();
    this.task();
    this.finishedAt = performance.now();
    this.costMs = this.finishedAt - started;
  }
}
