import { boundsFor } from '../analysis/bounds';
import { patternFrom } from '../analysis/cells';
import { census } from '../analysis/census';
import { growthOf } from '../analysis/growth';
import { Sandbox } from '../analysis/sandbox';
import type { Growth } from '../analysis/verdict';
import { Engine } from '../engine/engine';
import type { Cell } from '../geometry';
import { EMPTY_PATTERN } from '../pattern/pattern';
import { Refusal } from '../refusal';
import type { Rule } from '../rules/rule';
import { PLANE } from '../rules/surface';
import type { World } from '../world';
import { type Ash, settlingOf } from './ash';
import { ObjectCache } from './object-cache';
import { PopulationLog, SAMPLE_GENERATIONS } from './population-log';
import { type RunBounds, SoupRun } from './soup-run';
import { SoupRunner } from './soup-runner';

/** What becomes of a soup. One that `explodes` passes the bound on cells. One that is `restless` has not settled. */
export type SoupOutcome = Settled | { readonly kind: 'explodes' | 'grows' | 'restless'; readonly growth?: Growth };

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
/** Few soups that will settle are still growing by then. */
const FIRST_FORECAST = 8192;
const LEAP = 256;

/** Runs soups to their ends, and finds in each the objects that the census would, far sooner. */
export class SoupClassifier {
  private readonly engine = new Engine({ memoryMb: ENGINE_MEMORY_MB });
  private readonly runner: SoupRunner;
  private readonly sandbox: Sandbox;
  private readonly shapes: ObjectCache;
  private readonly world: World;
  private readonly isQuick: boolean;
  private readonly bounds: RunBounds;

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
    this.bounds = { generations: Number(generations), population: Number(population) };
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
    const run = new SoupRun(this.runner, this.shapes, soup, this.bounds);
    let nextForecast = FIRST_FORECAST;
    for (;;) {
      const end = run.runTo(nextForecast);
      if (end === 'explodes') return this.unsettled(end, soup, run.populations, SAMPLE_GENERATIONS);
      if (end) return this.settled(soup, end);
      const isGrowing = run.populations.isGrowing();
      if (run.isAtBound)
        return isGrowing ? this.unsettled('grows', soup, run.populations, SAMPLE_GENERATIONS) : { kind: 'restless' };
      const outcome = isGrowing && this.forecast(soup);
      if (outcome) return outcome;
      nextForecast *= isGrowing ? Infinity : 2;
    }
  }

  /**
   * Uses HashLife, for which puffers and replicators are cheap, to see whether the soup passes a bound. Null if it may
   * yet settle.
   */
  private forecast(soup: readonly Cell[]): SoupOutcome | null {
    const universe = this.sandbox.open(patternFrom(soup));
    const populations = new PopulationLog();
    try {
      while (universe.generation < this.bounds.generations) {
        this.sandbox.advance(universe, BigInt(LEAP));
        populations.add(Number(universe.population()));
        if (populations.latest > this.bounds.population) return this.unsettled('explodes', soup, populations, LEAP);
      }
      const grows = populations.isGrowing() && populations.period() === 0;
      return grows ? this.unsettled('grows', soup, populations, LEAP) : null;
    } finally {
      this.sandbox.free(universe);
    }
  }

  /** The log has a count every `interval` generations. It rules most soups out before the costly look at their growth. */
  private unsettled(
    kind: 'explodes' | 'grows',
    soup: readonly Cell[],
    log: PopulationLog,
    interval: number,
  ): SoupOutcome {
    if (this.isQuick || !log.isRisingEvenly()) return { kind };
    const universe = this.sandbox.open(patternFrom(soup));
    try {
      const age = log.length * interval;
      this.sandbox.advance(universe, BigInt(age));
      return { kind, growth: growthOf(this.sandbox, universe, age) };
    } finally {
      this.sandbox.free(universe);
    }
  }

  private settled(soup: readonly Cell[], ash: Ash): Settled {
    const apgcodes: string[] = [];
    for (const { shape } of ash.pieces) for (const { apgcode } of shape.objects) apgcodes.push(apgcode);
    return {
      kind: 'settles',
      apgcodes,
      seenAt: ash.seenAt,
      generation: () => settlingOf(this.runner, this.shapes, soup, ash),
    };
  }
}
