import type { Cell } from '../geometry';
import { lcm } from '../numbers';
import { type Ash, firstMeeting } from './ash';
import { Escapees } from './escapees';
import type { ObjectCache, Piece } from './object-cache';
import { PopulationLog, SAMPLE_GENERATIONS } from './population-log';
import type { SoupRunner } from './soup-runner';

export interface RunBounds {
  readonly generations: number;
  readonly population: number;
}

/**
 * After each check that fails, a cluster is followed for more generations, up to this or the period of the population.
 */
const LONGEST_STUDY = 1024;

/** One soup on its way to its ash. It has the runner to itself until another run begins. */
export class SoupRun {
  readonly populations = new PopulationLog();
  private readonly escapees: Escapees;
  private nextLook = 0;
  private failures = 0;

  constructor(
    private readonly runner: SoupRunner,
    private readonly shapes: ObjectCache,
    soup: readonly Cell[],
    private readonly bounds: RunBounds,
  ) {
    this.escapees = new Escapees(runner, shapes);
    runner.start(soup);
  }

  get isAtBound(): boolean {
    return this.runner.generation >= this.bounds.generations;
  }

  /** Goes on until it has settled or passed the bound on cells. Null if it gets to the generation or its bound first. */
  runTo(generation: number): Ash | 'explodes' | null {
    const { runner, populations, escapees } = this;
    while (runner.generation < generation && !this.isAtBound) {
      escapees.update();
      runner.advance(SAMPLE_GENERATIONS);
      populations.add(runner.population() + escapees.population);
      if (populations.latest > this.bounds.population) return 'explodes';
      const period = runner.generation < this.nextLook ? 0 : populations.period();
      if (period === 0) continue;
      this.putEscapeesBack();
      const patience = period * 2 ** Math.floor(this.failures++ / 2);
      const ash = this.look(period, Math.max(period, Math.min(patience, LONGEST_STUDY)));
      if (ash && 'pieces' in ash) return ash;
      this.nextLook = Math.max(ash?.meetsAt ?? 0, runner.generation + patience - period);
    }
    return null;
  }

  /** After this the runner has all of the soup's cells. */
  putEscapeesBack(): void {
    this.escapees.putAllBack();
  }

  /** Goes on for a period while the runner traces it. Says whether it stayed within the bound on cells. */
  trace(period: number): boolean {
    const { runner, populations } = this;
    const end = runner.generation + period;
    runner.beginTrace();
    while (runner.generation < end) {
      runner.advanceTracing(SAMPLE_GENERATIONS);
      populations.add(runner.population());
      if (populations.latest > this.bounds.population) return false;
    }
    return true;
  }

  /**
   * Traces one period, and takes the cells apart. Clusters that stay apart through a multiple of their own periods do
   * so for ever if they move alike, and the paths of the others are compared.
   */
  private look(period: number, longestPeriod: number): Ash | { meetsAt: number } | null {
    const seenAt = this.runner.generation;
    const population = this.populations.latest;
    if (seenAt + period > this.bounds.generations || !this.trace(period)) return null;
    const pieces = this.populations.latest === population ? this.piecesOfTrace(longestPeriod) : null;
    if (!pieces) return null;
    if (pieces.some(({ shape }) => period % shape.part.period !== 0)) {
      const commonPeriod = Number(lcm([period, ...pieces.map(({ shape }) => shape.part.period)]));
      return this.look(commonPeriod, longestPeriod);
    }
    const meetsAt = seenAt + firstMeeting(pieces);
    return meetsAt === Infinity ? { pieces, seenAt, period } : { meetsAt };
  }

  private piecesOfTrace(longestPeriod: number): Piece[] | null {
    const clusters = this.runner.clusters();
    const pieces: Piece[] = [];
    for (const cluster of clusters ?? []) {
      const inside = this.shapes.piecesIn(cluster, longestPeriod);
      if (!inside) return null;
      for (const piece of inside) pieces.push(piece);
    }
    return clusters && pieces;
  }
}
