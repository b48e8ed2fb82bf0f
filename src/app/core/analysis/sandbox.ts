import type { Engine } from '../engine/engine';
import { advanceWithProgress, evolved, type OnProgress, PROGRESS_MS } from '../engine/evolve';
import type { Checkpoint, Universe } from '../engine/universe';
import type { Pattern } from '../pattern/pattern';
import { isTwoStateWorld } from '../rules/rule-on-surface';
import { type Rule, type TwoStateRule, twoStateRule } from '../rules/rule';
import { PLANE, type Surface } from '../rules/surface';
import type { World } from '../world';

export interface AnalysisOptions {
  /** Multiplies the bounds of the search. It is 1 by default. */
  readonly effort?: number;
  /** Hears, several times a second, how much of the bounded search is done. */
  readonly onProgress?: OnProgress;
}

/** Runs copies under one rule, from generation 0 unless told, and frees them all at the end. The clock only paces reports. */
export class Sandbox {
  /** What the next progress report will say. */
  fraction = 0;
  private nextReport = 0;
  private readonly held = new Set<Universe | Checkpoint>();

  constructor(
    private readonly engine: Engine,
    private readonly anyRule: Rule,
    private readonly onProgress?: OnProgress,
  ) {}

  /** For the work that reads a rule's table. */
  get rule(): TwoStateRule {
    return twoStateRule(this.anyRule, 'Taking a pattern apart');
  }

  /** Whether the rule is one under which objects and spaceships are found. */
  get takesPatternsApart(): boolean {
    return isTwoStateWorld({ rule: this.anyRule, surface: PLANE });
  }

  open(pattern: Pattern, surface: Surface = PLANE, generation = 0n): Universe {
    return this.hold(this.engine.create({ rule: this.anyRule, surface, generation, pattern }));
  }

  checkpoint(universe: Universe): Checkpoint {
    return this.hold(universe.checkpoint());
  }

  restore(checkpoint: Checkpoint): Universe {
    return this.hold(checkpoint.open());
  }

  /** A second universe, `count` generations ahead of this one. */
  ahead(universe: Universe, count: bigint): Universe {
    const checkpoint = this.checkpoint(universe);
    const copy = this.restore(checkpoint);
    this.free(checkpoint);
    this.advance(copy, count);
    return copy;
  }

  /** What the pattern becomes, alone on the plane. */
  evolved(pattern: Pattern, count: bigint): Pattern {
    this.report();
    const world = { rule: this.anyRule, surface: PLANE, generation: 0n, pattern };
    return count === 0n ? pattern : evolved(this.engine, world, count, () => this.report());
  }

  /** The pattern's universe 1, 2, 3... up to `count` generations on. */
  *steps(pattern: Pattern, count: number, surface?: Surface, from = 0n): Generator<Universe> {
    if (count === 0) return;
    const universe = this.open(pattern, surface, from);
    try {
      while (universe.generation - from < count) {
        this.advance(universe, 1n);
        yield universe;
      }
    } finally {
      this.free(universe);
    }
  }

  advance(universe: Universe, count: bigint): void {
    this.report();
    advanceWithProgress(universe, count, () => this.report());
  }

  report(): void {
    if (performance.now() < this.nextReport) return;
    this.onProgress?.(this.fraction);
    this.nextReport = performance.now() + PROGRESS_MS;
  }

  free(...things: readonly (Universe | Checkpoint)[]): void {
    for (const thing of things) {
      if (!this.held.delete(thing)) continue;
      if ('dispose' in thing) thing.dispose();
      else thing.release();
    }
  }

  close(): void {
    this.free(...this.held);
  }

  private hold<T extends Universe | Checkpoint>(thing: T): T {
    this.held.add(thing);
    return thing;
  }
}

/** Lends a sandbox, and gives the engine back whatever memory it took, however the work ends. */
export function inSandbox<T>(
  engine: Engine,
  world: Pick<World, 'rule'>,
  options: AnalysisOptions,
  work: (sandbox: Sandbox) => T,
): T {
  const sandbox = new Sandbox(engine, world.rule, options.onProgress);
  try {
    return work(sandbox);
  } finally {
    sandbox.close();
  }
}

/**
 * Runs universes in step to the first generation at which `holds` does, given that it holds ever after, and at the
 * latest at generation `limit` of the first. It frees the universes that it is given, and returns their successors.
 */
export function runUntil(
  sandbox: Sandbox,
  start: Universe[],
  limit: bigint,
  holds: (now: Universe[]) => boolean,
): Universe[] {
  if (holds(start)) return start;
  let behind = start;
  // The stride doubles until it overshoots, and then halves.
  for (let stride = 1n, overshot = false; stride > 0n; stride = overshot ? stride / 2n : stride * 2n) {
    const ahead =
      behind[0].generation + stride < limit ? behind.map((universe) => sandbox.ahead(universe, stride)) : [];
    if (ahead.length === 0 || holds(ahead)) {
      overshot = true;
      sandbox.free(...ahead);
    } else {
      sandbox.free(...behind);
      behind = ahead;
    }
  }
  for (const universe of behind) sandbox.advance(universe, 1n);
  return behind;
}
