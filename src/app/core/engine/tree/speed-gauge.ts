/** Measures how long a generation takes, over stretches of work that are long enough for a coarse clock. */
export class SpeedGauge {
  private generations = 0;
  private ms = 0;
  private latest = Infinity;
  private earlier = Infinity;

  /** The better of the last two measurements, since other programs may have slowed one. Infinite if there are none. */
  get msPerGeneration(): number {
    return Math.min(this.latest, this.earlier);
  }

  /** Says whether that completed a measurement of at least `leastMs`. */
  add(generations: number, ms: number, leastMs: number): boolean {
    this.generations += generations;
    this.ms += ms;
    if (this.ms < leastMs) return false;
    this.earlier = this.latest;
    this.latest = this.ms / this.generations;
    this.generations = this.ms = 0;
    return true;
  }
}
