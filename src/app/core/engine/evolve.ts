import type { Pattern } from '../pattern/pattern';
import type { World } from '../world';
import type { Engine } from './engine';
import { type Universe, withUniverse } from './universe';

/** Hears how much of some work is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

export const PROGRESS_MS = 100;

/** Advances all the way, and reports several times a second if that takes long. */
export function advanceWithProgress(universe: Universe, count: bigint, onProgress?: OnProgress): void {
  const [from, target] = [universe.generation, universe.generation + count];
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
  return withUniverse(engine.create(world), (universe) => {
    advanceWithProgress(universe, count, onProgress);
    return universe.extract();
  });
}
