import type { Cell } from '../geometry';
import { type Heading, type Lane, laneKey, movedLane } from '../lane';
import { gcd } from '../numbers';
import { boundsOf, type Pattern, populationOf, translated } from '../pattern/pattern';
import { boxOf, groupBy, isListable, listCells, patternFrom, shapeKey } from './cells';
import { asPart, isMoving } from './part';
import type { Sandbox } from './sandbox';
import { findShips, type Ship } from './ships';
import { movedTrack, type Track, trackOf } from './track';

const MOST_CELLS = 20_000n;
/** Enough for a spaceship of a few hundred cells with a period of about a hundred. */
const LARGE_SHIP_WORK = 2 ** 16;

/** The lane of a spaceship with this track and movement. */
export function laneOf({ left, top, right, bottom }: Track, { dx, dy }: Heading): Lane {
  const common = Number(gcd(BigInt(dx), BigInt(dy)));
  const offset = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return { from: { x: 0n, y: 0n }, offset, dx: dx / common, dy: dy / common };
}

/** The lanes of a pattern's spaceships, each from the hindmost one on it. A very large pattern has none. */
export function lanesIn(sandbox: Sandbox, anywhere: Pattern): Lane[] {
  const corner = boundsOf(anywhere);
  if (!corner || populationOf(anywhere) > MOST_CELLS) return [];
  const pattern = translated(anywhere, -corner.x, -corner.y);
  if (!isListable(pattern)) return [];
  const { ships, rest } = findShips(sandbox, listCells(pattern));
  const lanes = groupBy([...ships, ...asLargeShip(sandbox, rest)], ({ cells }) => shapeKey(cells))
    .flatMap((alike) => lanesOfAlike(sandbox, alike))
    .sort((a, b) => progressOf(a) - progressOf(b));
  return groupBy(lanes, laneKey).map(([hindmost]) => movedLane(hindmost, corner));
}

function asLargeShip(sandbox: Sandbox, cells: readonly Cell[]): Ship[] {
  const part = cells.length > 0 && asPart(sandbox, patternFrom(cells), { work: LARGE_SHIP_WORK });
  return part && isMoving(part) ? [{ ...part, cells }] : [];
}

/** Ships of one shape share the work of finding a track. */
function lanesOfAlike(sandbox: Sandbox, ships: readonly Ship[]): Lane[] {
  const [first] = ships;
  const track = trackOf(sandbox, { ...first, pattern: patternFrom(first.cells) });
  const origin = boxOf(first.cells);
  return ships.map((ship) => {
    const { left, top } = boxOf(ship.cells);
    return laneOf(movedTrack(track, left - origin.left, top - origin.top), ship);
  });
}

function progressOf({ offset, dx, dy }: Lane): number {
  return offset.x * dx + offset.y * dy;
}
