// Chooses between the plane's two forms by their measured speed. The clock decides only how soon an answer comes.

export type Form = 'tree' | 'tiles';

/** Which form is to work now, and for how long at most. */
export interface Turn {
  readonly form: Form;
  readonly ms: number;
}

export interface Pacer {
  /** The form that has been faster, once any has run. */
  readonly leader?: Form;
  /** `count` is the generations to go. `countNodes` walks the tree, so it is called seldom. */
  turn(count: number, countNodes: () => number): Turn;
  /** Hears what the turn brought. */
  record(generations: number, ms: number): void;
  /** Hears that the tiles cannot hold the pattern. */
  forfeit(): void;
}

/** Makes a universe's pacer. One that is opened from a checkpoint starts with the leader of that time. */
export type PacerFactory = (leader?: Form) => Pacer;

/** The leader runs this many times as long as the trial of the other form that follows. */
const SPELL_PER_TRIAL = 16;
/** A trial lasts long enough to visit each node, and to be seen on a coarse clock. */
const TRIAL_MS = { least: 1, perNode: 0.0005, most: 128 };
/** With nothing measured yet, tiles go first unless the work is a long leap, or too small to repay loading them. */
const TILES_FIRST = { mostGenerations: 1 << 14, leastNodeSteps: 1 << 12 };

const otherThan = (form: Form): Form => (form === 'tree' ? 'tiles' : 'tree');

/** Lets the leader run for a spell, then tries the other form. Each lost trial doubles the next spell and trial. */
export class MeasuringPacer implements Pacer {
  private onTrial = false;
  private backoff = 1;
  /** 0 between rounds. */
  private trialMs = 0;
  private leaderSpeed = 0;
  private generations = 0;
  private ms = 0;

  constructor(public leader?: Form) {}

  turn(count: number, countNodes: () => number): Turn {
    if (this.trialMs === 0) {
      const nodes = countNodes();
      const suitsTiles = count <= TILES_FIRST.mostGenerations && count * nodes >= TILES_FIRST.leastNodeSteps;
      this.leader ??= suitsTiles ? 'tiles' : 'tree';
      const least = Math.max(TRIAL_MS.least, nodes * TRIAL_MS.perNode);
      this.trialMs = Math.max(least, Math.min(least * this.backoff, TRIAL_MS.most));
    }
    return { form: this.onTrial ? otherThan(this.leader!) : this.leader!, ms: this.allottedMs() - this.ms };
  }

  record(generations: number, ms: number): void {
    this.generations += generations;
    this.ms += ms;
    if (this.ms < this.allottedMs()) return;
    const speed = this.generations / this.ms;
    if (this.onTrial) return this.endRound(speed > this.leaderSpeed ? otherThan(this.leader!) : this.leader!);
    this.leaderSpeed = speed;
    this.onTrial = true;
    this.generations = this.ms = 0;
  }

  forfeit(): void {
    this.endRound('tree');
  }

  private allottedMs(): number {
    return this.onTrial ? this.trialMs : this.trialMs * SPELL_PER_TRIAL;
  }

  private endRound(winner: Form): void {
    this.backoff = winner === this.leader ? Math.min(this.backoff * 2, TRIAL_MS.most) : 1;
    this.leader = winner;
    this.onTrial = false;
    this.trialMs = this.generations = this.ms = 0;
  }
}
