// Chooses between HashLife on the tree and stepping on tiles, by measuring both. The faster so far is the leader. It
// runs for a while, and then the other gets a short trial. Timing decides only how soon an answer comes, never what it
// is.

export type Form = 'tree' | 'tiles';

/** Which form is to work now, and for how long at most. */
export interface Turn {
  readonly form: Form;
  readonly ms: number;
}

export interface Pacer {
  /** The form that has been faster, once any has run. */
  readonly leader?: Form;
  /**
   * `count` is the generations to go, of which the tree's unfinished leap has done about `pending`. `countNodes` walks
   * the tree, so it is called seldom.
   */
  turn(count: number, countNodes: () => number, pending?: number): Turn;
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
/** With nothing measured yet, tiles go first if either generations or nodes × generations would repay loading them. */
const LEAST_FOR_TILES = { generations: 1 << 9, work: 1 << 12 };
/**
 * In a long leap, HashLife starts slowly and then gathers speed. So it goes first: for `leastMs`, and then for a
 * `share` of the time that tiles would need. Tiles take over only if they would end sooner by the factor `margin`.
 */
const LONG_LEAP = { generations: 1 << 14, leastMs: 200, share: 1 / 8, margin: 2 };

const NOTHING = { generations: 0, ms: 0 };

/**
 * Alternates a long run of the leader with a short trial of the other form. Each time the leader stays faster, the
 * next run and trial are twice as long.
 */
export class MeasuringPacer implements Pacer {
  private onTrial = false;
  private backoff = 1;
  /** 0 between rounds. */
  private trialMs = 0;
  private count = 0;
  private pending = 0;
  /** All of HashLife's work on a long leap. Its progress comes in jumps, so a single run would misjudge its speed. */
  private byTree = NOTHING;
  /** Generations a millisecond in each form's latest spell or trial. */
  private speeds: Partial<Record<Form, number>> = {};
  private generations = 0;
  private ms = 0;

  constructor(public leader?: Form) {}

  turn(count: number, countNodes: () => number, pending = 0): Turn {
    if (count > Math.max(this.count, LONG_LEAP.generations)) {
      this.endRound('tree');
      this.backoff = 1;
      this.speeds = {};
      this.byTree = NOTHING;
    }
    // Adopting the tiles' result discards HashLife's unfinished leap, so its measurements start again.
    if (count < this.count && this.leader === 'tiles') this.byTree = NOTHING;
    this.count = count;
    this.pending = pending;
    if (this.trialMs === 0) {
      const nodes = countNodes();
      this.leader ??= count >= LEAST_FOR_TILES.generations || count * nodes >= LEAST_FOR_TILES.work ? 'tiles' : 'tree';
      const least = Math.max(TRIAL_MS.least, nodes * TRIAL_MS.perNode);
      this.trialMs = Math.max(least, Math.min(least * this.backoff, TRIAL_MS.most));
    }
    return { form: this.form, ms: Math.max(0, this.allottedMs() - this.ms) };
  }

  record(generations: number, ms: number): void {
    this.generations += generations;
    this.ms += ms;
    if (this.form === 'tree')
      this.byTree = { generations: this.byTree.generations + generations, ms: this.byTree.ms + ms };
    if (this.ms < this.allottedMs()) return;
    const tilesWereTimed = this.speeds.tiles !== undefined;
    this.speeds[this.form] = this.generations / this.ms;
    this.generations = this.ms = 0;
    this.onTrial = !this.onTrial;
    if (this.onTrial) return;
    const { tree = 0, tiles = 0 } = this.speeds;
    const tilesWin = this.isLongLeap ? tilesWereTimed && this.wouldTilesEndSooner(tiles) : tiles > tree;
    this.endRound(tilesWin ? 'tiles' : 'tree');
  }

  forfeit(): void {
    this.endRound('tree');
  }

  private get form(): Form {
    return (this.leader === 'tree') === this.onTrial ? 'tiles' : 'tree';
  }

  private get isLongLeap(): boolean {
    return this.count > LONG_LEAP.generations;
  }

  /** Tiles would have to compute every remaining generation, and HashLife only the rest of its leap. */
  private wouldTilesEndSooner(tilesSpeed: number): boolean {
    const { count, pending, byTree } = this;
    return (count / tilesSpeed) * LONG_LEAP.margin < ((count - pending) * byTree.ms) / byTree.generations;
  }

  private allottedMs(): number {
    if (this.onTrial) return this.trialMs;
    const spellMs = this.trialMs * SPELL_PER_TRIAL;
    if (!this.isLongLeap || this.leader === 'tiles') return spellMs;
    const { tiles } = this.speeds;
    return Math.max(spellMs, tiles ? (this.count / tiles) * LONG_LEAP.share : LONG_LEAP.leastMs);
  }

  private endRound(winner: Form): void {
    this.backoff = winner === this.leader ? Math.min(this.backoff * 2, TRIAL_MS.most) : 1;
    this.leader = winner;
    this.onTrial = false;
    this.trialMs = this.generations = this.ms = 0;
  }
}
