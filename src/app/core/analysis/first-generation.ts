import type { Universe } from '../engine/universe';
import type { Lab } from './lab';

/**
 * Runs universes in step to the first generation at which `holds` does, given that it holds ever after, and at the
 * latest at generation `limit` of the first. It frees the universes that it is given, and returns their successors.
 */
export function runUntil(lab: Lab, start: Universe[], limit: bigint, holds: (now: Universe[]) => boolean): Universe[] {
  if (holds(start)) return start;
  let behind = start;
  // The stride doubles until it overshoots, and then halves.
  for (let stride = 1n, overshot = false; stride > 0n; stride = overshot ? stride / 2n : stride * 2n) {
    const ahead = behind[0].generation + stride < limit ? behind.map((universe) => lab.ahead(universe, stride)) : [];
    if (ahead.length === 0 || holds(ahead)) {
      overshot = true;
      lab.free(...ahead);
    } else {
      lab.free(...behind);
      behind = ahead;
    }
  }
  for (const universe of behind) lab.advance(universe, 1n);
  return behind;
}
