import { min } from '../geometry';
import { changedApart, isScattered } from '../pattern/apart';
import type { Pattern } from '../pattern/pattern';
import { isTwoStateWorld } from '../rules/rule-on-surface';
import { isGrid } from '../rules/surface';
import type { World } from '../world';
import type { Engine } from './engine';
import { checkAdvance, type Universe, withUniverse } from './universe';

/** Hears how much of some work is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

export const PROGRESS_MS = 100;

/**
 * Scattered cells are evolved one by one for at most so many generations. Over more, too many of them could reach one
 * another.
 */
const MOST_APART = 1024n;

/** Advances all the way, and reports several times a second if that takes long. */
export function advanceWithProgress(universe: Universe, count: bigint, onProgress?: OnProgress): void {
  const from = universe.generation;
  const target = universe.generation + count;
  while (!universe.advance(target - universe.generation, onProgress && performance.now() + PROGRESS_MS)) {
    onProgress?.(shareDone(universe, from, target));
  }
}

/** How far a universe has got on its way between two generations, from 0 to 1. */
export function shareDone(universe: Universe, from: bigint, target: bigint): number {
  return Number((1000n * (universe.generation + universe.pending() - from)) / (target - from)) / 1000;
}

/** The cells of a world some generations on. */
export function evolved(engine: Engine, world: World, count: bigint, onProgress?: OnProgress): Pattern {
  const ahead = advancedApart(engine, world, count);
  const left = world.generation + count - (ahead ?? world).generation;
  return ahead && left === 0n ? ahead.pattern : evolvedTogether(engine, ahead ?? world, left, onProgress);
}

/**
 * Takes scattered cells on the plane up to `count` generations on without a tree of them all, which would need a dozen
 * nodes for each. It goes no further than `MOST_APART`. Null for any other world.
 */
export function advancedApart(engine: Engine, world: World, count: bigint): World | null {
  if (isGrid(world.surface) || !isTwoStateWorld(world) || !isScattered(world.pattern)) return null;
  checkAdvance(world.generation, count);
  if (count === 0n) return world;
  const taken = min(count, MOST_APART);
  const pattern = changedApart(world.pattern, Number(taken), (part) =>
    evolvedTogether(engine, { ...world, pattern: part }, taken),
  );
  return pattern && { ...world, generation: world.generation + taken, pattern };
}

function evolvedTogether(engine: Engine, world: World, count: bigint, onProgress?: OnProgress): Pattern {
  return withUniverse(engine.create(world), (universe) => {
    advanceWithProgress(universe, count, onProgress);
    return universe.extract();
  });
}
