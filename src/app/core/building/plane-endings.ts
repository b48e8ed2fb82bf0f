import { shifted } from '../analysis/cells';
import type { Sandbox } from '../analysis/sandbox';
import type { Cell } from '../geometry';
import { Refusal } from '../refusal';
import { type Ash, settlingOf } from '../search/ash';
import { ObjectCache } from '../search/object-cache';
import { SoupRun } from '../search/soup-run';
import { cellsOfKey, type Cluster, SoupRunner } from '../search/soup-runner';
import { type Ending, type EndingFinder, unknownAt } from './ending';
import { remnantsOf, StreamFinder } from './streams';

/** Long enough to see a period of 46, whose population repeats only in 276 generations as it is sampled. */
const FIRST_LOOK_FOR_STREAMS = 768;
/** A run is given up once it has grown by this many cells. */
const MOST_GROWTH = 8000;

/** Finds endings on the tiles of the soup search, which also takes the ash apart. */
export class PlaneEndings implements EndingFinder {
  private readonly runner: SoupRunner;
  private readonly shapes: ObjectCache;
  private readonly streams: StreamFinder;

  constructor(sandbox: Sandbox) {
    this.runner = new SoupRunner(sandbox.rule);
    this.shapes = new ObjectCache(sandbox);
    this.streams = new StreamFinder(this.shapes);
  }

  endingOf(cells: readonly Cell[], generations: number): Ending {
    const run = new SoupRun(this.runner, this.shapes, cells, { generations, population: cells.length + MOST_GROWTH });
    for (let nextLook = FIRST_LOOK_FOR_STREAMS; !run.isAtBound; nextLook *= 2) {
      const end = run.runTo(nextLook);
      if (end === 'explodes') break;
      const ending = end ? this.settled(cells, end) : this.firing(run);
      if (ending) return ending;
    }
    run.putEscapeesBack();
    return unknownAt(this.runner.generation);
  }

  run(cells: readonly Cell[], generations: number): void {
    this.runner.start(cells);
    this.runner.advance(generations);
  }

  step(): void {
    this.runner.advance(1);
  }

  isAlive({ x, y }: Cell): boolean {
    return this.runner.isAlive(x, y);
  }

  cells(): Cell[] {
    return this.presentClusters().flatMap(({ key, left, top }) => shifted(cellsOfKey(key), left, top));
  }

  private settled(start: readonly Cell[], ash: Ash): Ending {
    return {
      kind: 'settles',
      generation: this.runner.generation,
      period: ash.period,
      streams: [],
      objects: () => ash.pieces.flatMap(remnantsOf),
      reachedAt: () => settlingOf(this.runner, this.shapes, start, ash),
    };
  }

  /** Where the population rises steadily, compares the cells a period apart. */
  private firing(run: SoupRun): Ending | null {
    const period = run.populations.growthPeriod();
    if (period === 0) return null;
    run.putEscapeesBack();
    const before = this.presentClusters();
    const traced = run.trace(period) && this.runner.clusters();
    const streams = traced && this.streams.between(before, this.presentClusters(), period);
    if (!streams) return null;
    const { generation } = this.runner;
    const lanes = new Set<string | undefined>(streams.map(({ lane }) => lane));
    // A gun and its stream are one cluster in the trace, and that does not come back.
    const objects: Ending['objects'] = () =>
      traced
        .flatMap((cluster) => this.shapes.piecesIn(cluster, period) ?? [])
        .flatMap(remnantsOf)
        .filter(({ lane }) => !lanes.has(lane));
    return { kind: 'fires', generation, period, streams, objects, reachedAt: () => generation };
  }

  private presentClusters(): Cluster[] {
    this.runner.beginTrace();
    const clusters = this.runner.clusters();
    if (!clusters) throw new Refusal('Cannot tell what happens: too many cells lie close together.');
    return clusters;
  }
}
