/** Steps that are more overdue than this are skipped, so that a stall is not followed by a rush. */
const LONGEST_DEBT_MS = 500;

/** Says how many steps the time that has passed is worth. Ticks come late under load; the clock does not. */
export class StepClock {
  private owed = 0;

  constructor(private lastRead: number) {}

  /** How many whole steps are due by `now`. They are then counted as taken. */
  take(now: number, rate: number): number {
    this.owed = Math.min(this.owed + ((now - this.lastRead) * rate) / 1000, 1 + (LONGEST_DEBT_MS * rate) / 1000);
    this.lastRead = now;
    const steps = Math.floor(this.owed);
    this.owed -= steps;
    return steps;
  }
}
