// Chooses between HashLife on the tree and stepping on tiles. Timing decides only how soon an answer comes, never what
// it is.
//
// The time that tiles need can be predicted from a short trial. That of HashLife cannot: it starts slowly, and may then
// finish at any moment. So HashLife is given an allowance of time, in proportion to what the tiles would need, and the
// tiles run once that is spent.

import { SpeedGauge } from './speed-gauge';

export type Form = 'tree' | 'tiles';

/** Which form is to work now, and for how long at most. */
export interface Turn {
  readonly form: Form;
  readonly ms: number;
  /** Whether to go on from the generation that the tiles have reached, though that discards an unfinished leap. */
  readonly adoptsTiles: boolean;
}

export interface PatternSize {
  /** The distinct nodes of its tree. */
  readonly nodes: number;
  /** The tiles that would hold it, counted no further than the nodes. */
  readonly tiles: number;
  population(): number;
}

export interface Situation {
  readonly generation: bigint;
  /** The generations to go. */
  readonly count: number;
  /** How many of them the tiles have computed, without having handed them over. */
  readonly tilesAhead: number;
  /** About how many of them HashLife's unfinished leap has done. */
  readonly leapt: number;
  /** It walks the tree, so it is called seldom. */
  size(): PatternSize;
}

export interface Pacer {
  turn(situation: Situation): Turn;
  /** Hears how many generations the turn completed. An unfinished leap counts as none. */
  record(generations: number, ms: number): void;
  /** Hears that the tiles cannot hold the pattern. */
  forfeit(): void;
}

export type PacerFactory = () => Pacer;

/** Trials of the slower form cost at most this share of the time spent on the faster. */
const TRIAL_SHARE = 1 / 16;
/** A trial must be seen on a coarse clock, and outlast HashLife's slow start or the loading of the tiles. */
const LEAST_TRIAL_MS = { any: 1, perNode: 0.004, perTile: 0.002 };
/** The first turn loads the tiles, and the second times them. */
const TURNS_PER_TIMING = 2;
/** While HashLife keeps ahead, the tiles are timed again ever more seldom, but at least this often, since the pattern changes. */
const RETIMING_MS = 2000;
/** HashLife may save up this much of what it gains, and its trials grow to this length or that of its slow start. */
const MOST_SAVED_MS = 128;

/** Where no square repeats, a tile takes four or five nodes. A pattern with fewer than this many repeats itself. */
const REPETITIVE = { nodesPerTile: 2.25, leastTiles: 64 };
/** Loading the tiles is repaid by so many generations, or by so many nodes × generations. */
const LEAST_FOR_TILES = { generations: 1 << 9, work: 1 << 12 };
/** A pattern that has had more cells than this in each tile is likely a soup. */
const DENSE_CELLS_PER_TILE = 256;
/** The choice is made again each time that a form's work has grown by this share. */
const TURN_GROWTH = 1 / 4;
/**
 * An unfinished leap is kept until the tiles have led for this many times as long as it has worked, or for so long that
 * the user should see their progress.
 */
const LEAP_KEPT = { timesItsWork: 2, mostMs: 250 };

/** The pattern is measured again after this many times the length of a trial of the tiles. */
const SIZE_LASTS = 32;

/** What the pacer makes of a pattern's size. */
interface Profile {
  readonly isRepetitive: boolean;
  readonly wasDense: boolean;
  /** The least that a trial of each form can last. */
  readonly trialMs: Readonly<Record<Form, number>>;
  /** The time that has been spent since it was made. */
  ageMs: number;
}

export class MeasuringPacer implements Pacer {
  private situation!: Situation;
  private profile!: Profile;
  private form: Form = 'tiles';
  /** The time of each form since the universe last moved on. */
  private invested = { tree: 0, tiles: 0 };
  /** Whether the present turn of the tiles only times them. It then does not count as invested. */
  private isTiming = false;

  private tilesSpeed = new SpeedGauge();
  /** Whether the tiles have had no turn since HashLife's last. */
  private followsTree = true;
  /** How long HashLife is to run before the tiles are timed. */
  private msToTiming = 0;
  private forfeits = 0;

  private allTreeMs = 0;
  /** What HashLife has gained over the tiles, and their share for trials, less what it has lost. */
  private balanceMs = 0;
  /** The allowance that HashLife needs to begin again. It doubles each time that one is spent in vain. */
  private leastAllowanceMs = 0;

  turn(situation: Situation): Turn {
    this.observe(situation);
    const { tree, tiles } = this.invested;
    const { trialMs } = this.profile;
    const treeMs = this.msForTree();
    if (treeMs === 0 && this.form === 'tree') {
      this.leastAllowanceMs = Math.min(MOST_SAVED_MS, 2 * Math.max(this.leastAllowanceMs, tree));
    }
    this.isTiming = treeMs > 0 && this.msToTiming <= 0;
    this.form = treeMs > 0 && !this.isTiming ? 'tree' : 'tiles';

    const tilesMs = this.isTiming ? trialMs.tiles : Math.max(trialMs.tiles, tiles * TURN_GROWTH);
    const leapKeptMs = Math.min(LEAP_KEPT.timesItsWork * tree, LEAP_KEPT.mostMs);
    return {
      form: this.form,
      ms: this.form === 'tree' ? Math.min(treeMs, this.msToTiming) : tilesMs,
      adoptsTiles: tiles > Math.max(leapKeptMs, TURNS_PER_TIMING * trialMs.tiles),
    };
  }

  record(generations: number, ms: number): void {
    if (!this.isTiming) this.invested[this.form] += ms;
    this.profile.ageMs += ms;
    if (this.form === 'tree') this.recordTree(generations, ms);
    else this.recordTiles(generations, ms);
  }

  forfeit(): void {
    this.tilesSpeed = new SpeedGauge();
    this.msToTiming = this.msBetweenTimings() * 2 ** this.forfeits++;
  }

  private observe(situation: Situation): void {
    const isFirst = !this.situation;
    if (isFirst || situation.generation !== this.situation.generation) this.invested = { tree: 0, tiles: 0 };
    this.situation = situation;
    if (!isFirst && this.profile.ageMs < SIZE_LASTS * this.profile.trialMs.tiles) return;

    const size = situation.size();
    this.profile = profileOf(size, !isFirst && this.profile.wasDense);
    // Where the pattern speaks for HashLife, the tiles are not even timed until it has run for a while.
    const { count } = situation;
    const isTiny = count < LEAST_FOR_TILES.generations && count * size.nodes < LEAST_FOR_TILES.work;
    if (isFirst && (this.profile.isRepetitive || isTiny)) this.msToTiming = this.msBetweenTimings();
  }

  /** How long HashLife may work now, which may be not at all. */
  private msForTree(): number {
    const { count, tilesAhead, leapt } = this.situation;
    const { invested, profile } = this;
    const tilesRestMs = (count - tilesAhead) * this.tilesSpeed.msPerGeneration;
    const share = advanceShareFor(count, profile.wasDense);
    const allowanceMs = this.balanceMs + share * (invested.tiles + tilesRestMs);

    if (this.form === 'tiles') {
      // An unfinished leap goes on in steps of a growing length. A new one needs enough for its slow start.
      const toBeginMs = Math.max(profile.trialMs.tree, this.leastAllowanceMs);
      const leastMs = invested.tree > 0 ? Math.max(LEAST_TRIAL_MS.any, invested.tree * TRIAL_SHARE) : toBeginMs;
      return allowanceMs >= leastMs ? allowanceMs : 0;
    }
    if (allowanceMs > 0) return allowanceMs;
    // The allowance is spent, but the rest of the leap may still be quicker than the tiles.
    const leapRestMs = (invested.tree * (count - leapt)) / leapt;
    const isNearlyThere = leapRestMs < tilesRestMs && invested.tree < tilesRestMs;
    return isNearlyThere ? invested.tree * TURN_GROWTH : 0;
  }

  private msBetweenTimings(): number {
    return (TURNS_PER_TIMING * this.profile.trialMs.tiles) / TRIAL_SHARE;
  }

  private recordTree(generations: number, ms: number): void {
    const gainedMs = generations > 0 ? generations * this.tilesSpeed.msPerGeneration : 0;
    this.balanceMs = Math.min(Math.max(MOST_SAVED_MS, this.balanceMs), this.balanceMs + gainedMs - ms);
    this.allTreeMs += ms;
    this.msToTiming -= ms;
    this.followsTree = true;
  }

  private recordTiles(generations: number, ms: number): void {
    const { count, tilesAhead } = this.situation;
    this.balanceMs += ms * TRIAL_SHARE;
    // A turn that mostly loads the tiles would misjudge their speed, unless the steps are so short that each must.
    const wasLoading = this.followsTree && tilesAhead === 0 && generations < count;
    this.followsTree = false;
    if (wasLoading || !this.tilesSpeed.add(generations, ms, this.profile.trialMs.tiles)) return;
    this.msToTiming = Math.max(this.msBetweenTimings(), Math.min(RETIMING_MS, 2 * this.allTreeMs));
  }
}

function profileOf({ nodes, tiles, population }: PatternSize, wasDense: boolean): Profile {
  const isRepetitive = tiles > REPETITIVE.leastTiles && nodes < tiles * REPETITIVE.nodesPerTile;
  return {
    isRepetitive,
    wasDense: wasDense || (!isRepetitive && population() > tiles * DENSE_CELLS_PER_TILE),
    trialMs: {
      tree: Math.max(LEAST_TRIAL_MS.any, nodes * LEAST_TRIAL_MS.perNode),
      tiles: Math.max(LEAST_TRIAL_MS.any, tiles * LEAST_TRIAL_MS.perTile),
    },
    ageMs: 0,
  };
}

/**
 * The share of the tiles' predicted time that HashLife gets in advance. On guns, rakes and circuits it wins about as
 * often as it loses from 2^11 generations on, and mostly past 2^14. On a soup it loses until long after that has settled.
 */
function advanceShareFor(count: number, isSoup: boolean): number {
  if (isSoup) return Math.min(1, count / 2 ** 16) * TRIAL_SHARE;
  return count > 2 ** 14 ? 1 : Math.min(1, count / 2 ** 11) / 2;
}
