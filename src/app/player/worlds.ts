import type { Picture } from '../core/display/paint';
import { type Tracking, type Viewport, rasterOf, tracked } from '../core/display/viewport';
import { type Engine } from '../core/engine/engine';
import type { Universe } from '../core/engine/universe';
import type { Rect } from '../core/geometry';
import { messageOf } from '../core/refusal';
import type { World } from '../core/world';

/** Asks for a picture so many generations on, from `world` if one is given. Without a viewport, it frees the world. */
export interface FrameRequest {
  readonly id: number;
  readonly world?: World;
  readonly count?: bigint;
  readonly viewport?: Viewport;
  readonly tracking?: Tracking | null;
}

/** A world as it is in a picture. */
export interface Tally {
  readonly generation: bigint;
  readonly population: bigint;
  readonly bounds: Rect | null;
}

/** `undone` is the part of the count that there was no time for. */
export type FrameReply = { readonly id: number } & (
  (Tally & { readonly picture: Picture; readonly undone: bigint }) | { readonly failure: string }
);

/** No world keeps the others waiting for longer. What it has not done by then is left out. */
const TURN_MS = 20;
const LEAD_MS = 200;

/** The player's half in a worker: many universes, with no history. */
export function servePlayer(port: MessagePort, engine: Engine): void {
  const universes = new Map<number, Universe>();
  port.onmessage = ({ data }: MessageEvent<FrameRequest>): void => answer(data);

  function answer({ id, world, count = 0n, viewport, tracking }: FrameRequest): void {
    if (world || !viewport) universes.get(id)?.dispose();
    if (!viewport) return void universes.delete(id);
    try {
      if (world) universes.set(id, engine.create(world));
      const universe = universes.get(id)!;
      const target = universe.generation + count;
      universe.advance(count, performance.now() + (world ? LEAD_MS : TURN_MS));
      const seen = tracked(viewport, tracking, universe.generation);
      const picture = { viewport: seen, shades: universe.render(rasterOf(seen)), tints: null };
      const tally = { generation: universe.generation, population: universe.population(), bounds: universe.bounds() };
      port.postMessage({ id, picture, ...tally, undone: target - tally.generation } satisfies FrameReply);
    } catch (error) {
      port.postMessage({ id, failure: messageOf(error) } satisfies FrameReply);
    }
  }
}
