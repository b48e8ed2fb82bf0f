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
import { Dish } from './dish';
import { BEAT, Pulse } from './pulse';
import { type Piece, Shapes } from './shapes';

/** What becomes of a soup. One that `explodes` passes the bound on cells. One that is `restless` has not settled. */
export type Fate = Settled | { readonly kind: 'explodes' | 'grows' | 'restless' };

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
/** A cluster is followed for longer after each look that fails, up to this or the period of the population. */
const LONGEST_STUDY = 1024;
/** Few soups that will settle are still growing by then. */
const FIRST_FORECAST = 8192;
const LEAP = 256n;

/** Runs soups to their ends, and finds in each the objects that the census would, far sooner. */
export class Incubator {
  private readonly engine = new Engine({ memoryMb: ENGINE_MEMORY_MB });
  private readonly dish: Dish;
  private readonly sandbox: Sandbox;
  private readonly shapes: Shapes;
  private readonly world: World;
  private readonly isQuick: boolean;
  private readonly generations: number;
  private readonly population: number;

  /** The bounds are those of the census. A quick incubator has a fraction of them, and never asks the census. */
  constructor(rule: Rule, { isQuick = false } = {}) {
    this.isQuick = isQuick;
    this.dish = new Dish(rule);
    this.sandbox = new Sandbox(this.engine, rule);
    this.shapes = new Shapes(this.sandbox);
    this.world = { rule, surface: PLANE, generation: 0n, pattern: EMPTY_PATTERN };
    const { generations, population } = boundsFor(this.world, isQuick ? QUICK_EFFORT : 1);
    [this.generations, this.population] = [Number(generations), Number(population)];
  }

  /** A soup that is restless on the tiles goes to the census, which knows more ways to have settled. */
  fateOf(soup: readonly Cell[]): Fate {
    try {
      const fate = this.run(soup);
      if (fate.kind !== 'restless' || this.isQuick) return fate;
      const found = census(this.engine, { ...this.world, pattern: patternFrom(soup) });
      const apgcodes = found.objects.flatMap(({ apgcode, count }) => new Array<string>(count).fill(apgcode));
      const seenAt = Number(found.generation);
      return { kind: 'settles', apgcodes, seenAt, generation: () => seenAt };
    } catch (error) {
      if (error instanceof Refusal) return { kind: 'restless' };
      throw error;
    }
  }

  private run(soup: readonly Cell[]): Fate {
    const { dish } = this;
    const pulse = new Pulse();
    dish.start(soup);
    for (let nextLook = 0, failures = 0, nextForecast = FIRST_FORECAST; dish.generation < this.generations;) {
      if (dish.generation >= nextForecast) {
        const isGrowing = pulse.isGrowing();
        const fate = isGrowing && this.forecast(soup);
        if (fate) return fate;
        nextForecast *= isGrowing ? Infinity : 2;
      }
      dish.advance(BEAT);
      pulse.add(dish.population());
      if (pulse.latest > this.population) return { kind: 'explodes' };
      const period = dish.generation < nextLook ? 0 : pulse.period();
      if (period === 0) continue;
      const patience = period * 2 ** Math.floor(failures++ / 2);
      const ash = this.look(pulse, period, Math.max(period, Math.min(patience, LONGEST_STUDY)));
      if (ash && 'pieces' in ash) return this.settled(soup, ash);
      nextLook = ash?.meetsAt ?? 0;
      nextLook = Math.max(nextLook, dish.generation + patience - period);
    }
    return { kind: pulse.isGrowing() ? 'grows' : 'restless' };
  }

  /** Leaps to the bounds with HashLife, which puffers and replicators cost little. Null if the soup may yet settle. */
  private forecast(soup: readonly Cell[]): Fate | null {
    const universe = this.sandbox.open(patternFrom(soup));
    const pulse = new Pulse();
    try {
      while (universe.generation < this.generations) {
        this.sandbox.advance(universe, LEAP);
        pulse.add(Number(universe.population()));
        if (pulse.latest > this.population) return { kind: 'explodes' };
      }
      return pulse.isGrowing() && pulse.period() === 0 ? { kind: 'grows' } : null;
    } finally {
      this.sandbox.free(universe);
    }
  }

  /**
   * Traces one period, and takes the cells apart. Clusters that stay apart through a multiple of their own periods do
   * so for ever if they move alike, and the paths of the others are compared.
   */
  private look(pulse: Pulse, period: number, longestPeriod: number): Ash | { meetsAt: number } | null {
    const { dish } = this;
    const [seenAt, population] = [dish.generation, pulse.latest];
    if (seenAt + period > this.generations) return null;
    dish.beginTrace();
    while (dish.generation < seenAt + period) {
      dish.advanceTracing(BEAT);
      pulse.add(dish.population());
      if (pulse.latest > this.population) return null;
    }
    const pieces = pulse.latest === population ? this.piecesOfTrace(longestPeriod) : null;
    if (!pieces) return null;
    if (pieces.some(({ shape }) => period % shape.part.period !== 0)) {
      return this.look(pulse, Number(lcm([period, ...pieces.map(({ shape }) => shape.part.period)])), longestPeriod);
    }
    const meetsAt = seenAt + firstMeeting(pieces);
    return meetsAt === Infinity ? { pieces, seenAt } : { meetsAt };
  }

  private piecesOfTrace(longestPeriod: number): Piece[] | null {
    const clusters = this.dish.clusters();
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
      generation: () => settlingOf(this.dish, this.shapes, soup, ash),
    };
  }
}
