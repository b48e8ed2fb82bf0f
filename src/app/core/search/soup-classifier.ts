import { boundsFor } from '../analysis/bounds';
import { patternFrom } from '../analysis/cells';
import { census } from '../analysis/census';
import { Sandbox } from '../analysis/sandbox';
import { Engine } from '../engine/engine';
import type { Cell } from '../geometry';
import { lcm } from '../numbers';
import { EMPTY_PATTERN } from '../pattern/pattern';
import { Refusal } from '../refusal';
import type { Rule } from '../rules/rule';
import { PLANE } from '../rules/surface';
import type { World } from '../world';
import { type Ash, firstMeeting, settlingOf } from './ash';
import { Escapees } from './escapees';
import { SoupRunner } from './soup-runner';
import { SAMPLE_GENERATIONS, PopulationLog } from './population-log';
import { type Piece, ObjectCache } from './object-cache';

/** What becomes of a soup. One that `explodes` passes the bound on cells. One that is `restless` has not settled. */
export type SoupOutcome = Settled | { readonly kind: 'explodes' | 'grows' | 'restless' };

export interface Settled {
  readonly kind: 'settles';
  /** Of each object that is left. */
  readonly apgcodes: readonly string[];
  /** It has settled by this generation. */
  readonly seenAt: number;
  /** The generation at which it does, which costs another run. */
  generation(): number;
}

const ENGINE_MEMORY_MB = 64;
const QUICK_EFFORT = 1 / 8;
/**
 * After each check that fails, a cluster is followed for more generations, up to this or the period of the population.
 */
const LONGEST_STUDY = 1024;
/** Few soups that will settle are still growing by then. */
const FIRST_FORECAST = 8192;
const LEAP = 256n;

/** Runs soups to their ends, and finds in each the objects that the census would, far sooner. */
export class SoupClassifier {
  private readonly engine = new Engine({ memoryMb: ENGINE_MEMORY_MB });
  private readonly runner: SoupRunner;
  private readonly sandbox: Sandbox;
  private readonly shapes: ObjectCache;
  private readonly world: World;
  private readonly isQuick: boolean;
  private readonly generations: number;
  private readonly population: number;

  /**
   * It gives up at the same bounds as the census. A quick classifier gives up sooner, and never falls back on the
   * census.
   */
  constructor(rule: Rule, { isQuick = false } = {}) {
    this.isQuick = isQuick;
    this.runner = new SoupRunner(rule);
    this.sandbox = new Sandbox(this.engine, rule);
    this.shapes = new ObjectCache(this.sandbox);
    this.world = { rule, surface: PLANE, generation: 0n, pattern: EMPTY_PATTERN };
    const { generations, population } = boundsFor(this.world, isQuick ? QUICK_EFFORT : 1);
    this.generations = Number(generations);
    this.population = Number(population);
  }

  /** A soup that does not settle on the tiles is handed to the census, which also recognizes long periods and guns. */
  outcomeOf(soup: readonly Cell[]): SoupOutcome {
    try {
      const outcome = this.run(soup);
      if (outcome.kind !== 'restless' || this.isQuick) return outcome;
      const found = census(this.engine, { ...this.world, pattern: patternFrom(soup) });
      const apgcodes = found.objects.flatMap(({ apgcode, count }) => new Array<string>(count).fill(apgcode));
      const seenAt = Number(found.generation);
      return { kind: 'settles', apgcodes, seenAt, generation: () => seenAt };
    } catch (error) {
      if (error instanceof Refusal) return { kind: 'restless' };
      throw error;
    }
  }

  private run(soup: readonly Cell[]): SoupOutcome {
    const { runner } = this;
    const populations = new PopulationLog();
    const escapees = new Escapees(runner, this.shapes);
    runner.start(soup);
    for (let nextLook = 0, failures = 0, nextForecast = FIRST_FORECAST; runner.generation < this.generations;) {
      if (runner.generation >= nextForecast) {
        const isGrowing = populations.isGrowing();
        const outcome = isGrowing && this.forecast(soup);
        if (outcome) return outcome;
        nextForecast *= isGrowing ? Infinity : 2;
      }
      escapees.update();
      runner.advance(SAMPLE_GENERATIONS);
      populations.add(runner.population() + escapees.population);
      if (populations.latest > this.population) return { kind: 'explodes' };
      const period = runner.generation < nextLook ? 0 : populations.period();
      if (period === 0) continue;
      escapees.putAllBack();
      const patience = period * 2 ** Math.floor(failures++ / 2);
      const ash = this.look(populations, period, Math.max(period, Math.min(patience, LONGEST_STUDY)));
      if (ash && 'pieces' in ash) return this.settled(soup, ash);
      nextLook = ash?.meetsAt ?? 0;
      nextLook = Math.max(nextLook, runner.generation + patience - period);
    }
    return { kind: populations.isGrowing() ? 'grows' : 'restless' };
  }

  /**
   * Uses HashLife, for which puffers and replicators are cheap, to see whether the soup passes a bound. Null if it may
   * yet settle.
   */
  private forecast(soup: readonly Cell[]): SoupOutcome | null {
    const universe = this.sandbox.open(patternFrom(soup));
    const populations = new PopulationLog();
    try {
      while (universe.generation < this.generations) {
        this.sandbox.advance(universe, LEAP);
        populations.add(Number(universe.population()));
        if (populations.latest > this.population) return { kind: 'explodes' };
      }
      return populations.isGrowing() && populations.period() === 0 ? { kind: 'grows' } : null;
    } finally {
      this.sandbox.free(universe);
    }
  }

  /**
   * Traces one period, and takes the cells apart. Clusters that stay apart through a multiple of their own periods do
   * so for ever if they move alike, and the paths of the others are compared.
   */
  private look(populations: PopulationLog, period: number, longestPeriod: number): Ash | { meetsAt: number } | null {
    const { runner } = this;
    const seenAt = runner.generation;
    const population = populations.latest;
    if (seenAt + period > this.generations) return null;
    runner.beginTrace();
    while (runner.generation < seenAt + period) {
      runner.advanceTracing(SAMPLE_GENERATIONS);
      populations.add(runner.population());
      if (populations.latest > this.population) return null;
    }
    const pieces = populations.latest === population ? this.piecesOfTrace(longestPeriod) : null;
    if (!pieces) return null;
    if (pieces.some(({ shape }) => period % shape.part.period !== 0)) {
      return this.look(
        populations,
        Number(lcm([period, ...pieces.map(({ shape }) => shape.part.period)])),
        longestPeriod,
      );
    }
    const meetsAt = seenAt + firstMeeting(pieces);
    return meetsAt === Infinity ? { pieces, seenAt } : { meetsAt };
  }

  private piecesOfTrace(longestPeriod: number): Piece[] | null {
    const clusters = this.runner.clusters();
    const pieces: Piece[] = [];
    for (const cluster of clusters ?? []) {
      const inside = this.shapes.piecesOf(cluster.key, longestPeriod);
      if (!inside) return null;
      for (const { shape, left, top } of inside)
        pieces.push({ shape, left: cluster.left + left, top: cluster.top + top });
    }
    return clusters && pieces;
  }

  private settled(soup: readonly Cell[], ash: Ash): Settled {
    const apgcodes: string[] = [];
    for (const { shape } of ash.pieces) apgcodes.push(...shape.apgcodes);
    return {
      kind: 'settles',
      apgcodes,
      seenAt: ash.seenAt,
      generation: () => settlingOf(this.runner, this.shapes, soup, ash),
    };
  }
}
