/** Runs a recurring chore when it is asked for, but rests between runs so that it takes a bounded share of the time. */
export class Pacer {
  private finishedAt = -Infinity;
  private costMs = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly chore: () => void,
    private readonly restPerMs: number,
  ) {}

  /** Runs the chore now if it has rested enough, and otherwise when it has. */
  request(leastRestMs = 0): void {
    const wait = this.finishedAt + Math.max(leastRestMs, this.costMs * this.restPerMs) - performance.now();
    clearTimeout(this.timer);
    this.timer = undefined;
    if (wait > 0) this.timer = setTimeout(() => this.run(), wait);
    else this.run();
  }

  /** Runs the chore now if it is waiting. */
  flush(): void {
    if (this.timer !== undefined) this.run();
  }

  private run(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const started = performance.now();
    this.chore();
    this.finishedAt = performance.now();
    this.costMs = this.finishedAt - started;
  }
}
