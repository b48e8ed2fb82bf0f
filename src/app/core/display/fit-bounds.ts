import type { Engine } from '../engine/engine';
import { evolved } from '../engine/evolve';
import { type Rect, grown } from '../geometry';
import { boundsOf, cropped, translated, without } from '../pattern/pattern';
import { isTwoStateWorld } from '../rules/rule-on-surface';
import type { World } from '../world';

/** How far gliders and the common spaceships go in four generations. */
const FLIGHTS = [[1n, 1n], [1n, -1n], [-1n, 1n], [-1n, -1n], [2n, 0n], [-2n, 0n], [0n, 2n], [0n, -2n]]; // prettier-ignore
const MARGIN = 20n;
/** Trees with more rows of leaves, or children of nodes, take too long to compare. */
const MOST_ENTRIES = 100_000;

/** The box that Fit shows on the plane: all cells but the spaceships that have left the rest behind. */
export function fitBounds(engine: Engine, world: World): Rect | null {
  const { pattern } = world;
  const bounds = boundsOf(pattern);
  if (!bounds || !isTwoStateWorld(world) || Math.max(pattern.leaves.length, pattern.nodes.length) > MOST_ENTRIES)
    return bounds;
  // A world at the last generation could go no further.
  const later = evolved(engine, { ...world, generation: 0n }, 4n);
  const flights = FLIGHTS.map(([dx, dy]) => ({
    dx,
    dy,
    cells: without(pattern, without(pattern, translated(later, -dx, -dy))),
  }));
  const staying = boundsOf(flights.reduce((rest, { cells }) => without(rest, cells), pattern));
  if (!staying) return bounds;
  const near = grown(staying, MARGIN);
  // Only spaceships that are leaving are left out. Those that approach the rest stay in view.
  const departed = flights.map(({ dx, dy, cells }) => {
    const [x, width] = notPast(near.x, near.width, bounds.x, bounds.width, dx);
    const [y, height] = notPast(near.y, near.height, bounds.y, bounds.height, dy);
    return without(cells, cropped(cells, { x, y, width, height }));
  });
  return boundsOf(departed.reduce((rest, cells) => without(rest, cells), pattern));
}

/** The part of `whole` that lies behind the far end of `near`, for something that flies in a direction. */
function notPast(near: bigint, nearLength: bigint, whole: bigint, wholeLength: bigint, direction: bigint): bigint[] {
  const start = direction < 0n ? near : whole;
  return [start, (direction > 0n ? near + nearLength : whole + wholeLength) - start];
}
