import type { Raster, Rect } from '../geometry';
import { checkGeneration } from '../limits';
import { type Pattern, samePattern } from '../pattern/pattern';
import { Refusal } from '../refusal';
import type { Rule } from '../rules/rule';
import type { Surface } from '../rules/surface';
import type { World } from '../world';
import type { PacerFactory } from './tree/pacer';

/** What one generation changed. */
export interface Turnover {
  readonly births: bigint;
  readonly deaths: bigint;
}

/** A cheap handle on a universe's whole state, which opens any number of times until it is released. */
export interface Checkpoint {
  readonly generation: bigint;
  /** An upper estimate of the memory that it holds. */
  readonly bytes: number;
  open(): Universe;
  release(): void;
}

/** Cells that evolve under one rule on one surface: a bounded grid or the plane. */
export interface Universe {
  readonly rule: Rule;
  readonly surface: Surface;
  readonly generation: bigint;

  /**
   * Evolves toward `generation + count` and says whether it got there. It returns soon after `deadline`
   * (on the `performance.now()` clock), always at an exact generation; calling again for the rest resumes the work.
   */
  advance(count: bigint, deadline?: number): boolean;
  /** How much of an interrupted leap is done beyond `generation`, in generations. An estimate, for progress bars. */
  pending(): bigint;

  population(): bigint;
  /** Births and deaths in the generation just computed; null after an edit, or a leap that never saw the one before. */
  turnover(): Turnover | null;
  bounds(): Rect | null;
  isAlive(x: bigint, y: bigint): boolean;
  /**
   * One shade a sample, row by row: 0 where no cell lives, else 1 to 255 by density. A full sample is 255. Under a rule
   * of more than two states, a shade is the state of one of the sample's cells.
   */
  render(raster: Raster): Uint8Array<ArrayBuffer>;

  /** The live cells, all or within a rectangle, where they are. */
  extract(rect?: Rect): Pattern;
  /** Gives the pattern's cells their states. A grid ignores those outside it. */
  paste(pattern: Pattern): void;
  /** Kills the pattern's cells. */
  erase(pattern: Pattern): void;
  clear(rect: Rect): void;

  checkpoint(): Checkpoint;
  /** Whether the cells are exactly those of the checkpoint, in the same places. */
  matches(checkpoint: Checkpoint): boolean;
  /** Frees its memory. Its checkpoints stay valid. */
  dispose(): void;
}

export interface EngineOptions {
  readonly capBytes: number;
  readonly newPacer: PacerFactory;
}

/** One of the engines that engine.ts lists. It owns the WebAssembly modules and the memory that its universes share. */
export interface UniverseFactory {
  /** The size of that memory. */
  readonly bytes: number;
  create(world: World): Universe;
}

/** Disposes of the universe once it has been used, however that ends. */
export function withUniverse<T>(universe: Universe, use: (universe: Universe) => T): T {
  try {
    return use(universe);
  } finally {
    universe.dispose();
  }
}

/** Lends a copy of the universe, one generation on. */
export function withNextGeneration<T>(universe: Universe, use: (copy: Universe) => T): T {
  const now = universe.checkpoint();
  try {
    return withUniverse(now.open(), (copy) => {
      copy.advance(1n);
      return use(copy);
    });
  } finally {
    now.release();
  }
}

/** A copy of the universe as plain data. */
export function worldOf(universe: Universe): World {
  const { rule, surface, generation } = universe;
  return { rule, surface, generation, pattern: universe.extract() };
}

/** Compares a universe with a checkpoint that is laid out differently, such as one of another surface. */
export function matchesCellByCell(universe: Universe, checkpoint: Checkpoint): boolean {
  return withUniverse(checkpoint.open(), (other) => samePattern(universe.extract(), other.extract()));
}

/** Refuses to advance backward, or past the last generation. */
export function checkAdvance(generation: bigint, count: bigint): void {
  if (count < 0n) throw new Refusal('The number of generations cannot be negative.');
  checkGeneration(generation + count);
}

export function isPast(deadline: number | undefined): boolean {
  return deadline !== undefined && deadline < Infinity && performance.now() >= deadline;
}
