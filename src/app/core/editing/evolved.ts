import type { Engine } from '../engine/engine';
import type { Pattern } from '../pattern/pattern';
import type { World } from '../world';

/** The cells of a world some generations on. */
export function evolved(engine: Engine, world: World, count: bigint): Pattern {
  const universe = engine.create(world);
  try {
    universe.advance(count);
    return universe.extract();
  } finally {
    universe.dispose();
  }
}
