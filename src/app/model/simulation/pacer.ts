const LONGEST_LULL_MS = 500;

/** Runs a recurring chore when it is asked for, but waits in proportion to its cost, so that it never hogs the worker. */
export class Pacer {
  private finishedAt = -Infinity;
  private costMs = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly chore: () => void) {}

  /** Runs the chore once it has rested `share` times as long as it last took, and at least `leastMs`. */
  afterRest(share: number, leastMs = 0): void {
    this.runIn(this.finishedAt + Math.max(leastMs, this.costMs * share) - performance.now());
  }

  /** Runs the chore once nobody has asked for it for as long as it last took. */
  afterLull(): void {
    this.runIn(Math.min(this.costMs, LONGEST_LULL_MS));
  }

  /** Runs the chore now if it is waiting. */
  flush(): void {
    if (this.timer !== undefined) this.runIn(0);
  }

  private runIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = ms > 0 ? setTimeout(() => this.runIn(0), ms) : undefined;
    if (ms > 0) return;
    const started = performance.now();
    this.chore();
    this.finishedAt = performance.now();
    this.costMs = this.finishedAt - started;
  }
}
