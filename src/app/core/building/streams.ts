import { groupBy, shifted } from '../analysis/cells';
import { laneOf } from '../analysis/lanes';
import { isMoving } from '../analysis/part';
import { movedTrack, pathsCross, sameVelocity, type Track, trackAround } from '../analysis/track';
import { laneKey } from '../lane';
import type { ObjectCache, Piece } from '../search/object-cache';
import { cellsOfKey, type Cluster } from '../search/soup-runner';
import type { Remnant, Stream } from './ending';

const LONGEST_SHIP_PERIOD = 16;
/** How far the pieces of a gun or an oscillator are taken to reach beyond where they are in one generation. */
const SWING = 8;
const MOST_REMEMBERED = 10_000;

/** Tells whether a pattern does nothing but fire spaceships. */
export class StreamFinder {
  /** The keys of clusters that are no spaceships. */
  private readonly others = new Set<string>();

  constructor(private readonly shapes: ObjectCache) {}

  /**
   * The streams of a pattern, given its clusters a period apart. Null unless all that differs is spaceships that have
   * a clear way ahead. Within a stream each spaceship takes the place of the one before, so only its head differs.
   */
  between(before: readonly Cluster[], after: readonly Cluster[], period: number): Stream[] | null {
    const gone = this.asShips(lacking(before, after));
    const come = gone && this.asShips(lacking(after, before));
    if (!come) return null;
    const obstacles = after.flatMap((cluster) => this.tracksOf(cluster));
    const isClear = (ship: Track): boolean =>
      obstacles.every((obstacle) => sameVelocity(ship, obstacle) || !pathsCross(ship, obstacle));
    if (!come.map(trackOfPiece).every(isClear)) return null;

    const goneShips = gone.flatMap(remnantsOf);
    return groupBy(come.flatMap(remnantsOf), kindAndLane).flatMap((ships) => {
      const [{ apgcode, dx, dy, lane = '' }] = ships;
      const fired = ships.length - goneShips.filter((ship) => kindAndLane(ship) === kindAndLane(ships[0])).length;
      return fired > 0 ? { apgcode, dx, dy, lane, period: period / fired } : [];
    });
  }

  private asShips(clusters: readonly Cluster[]): Piece[] | null {
    const ships: Piece[] = [];
    for (const cluster of clusters) {
      const inside = this.shipsIn(cluster);
      if (!inside) return null;
      ships.push(...inside);
    }
    return ships;
  }

  private shipsIn(cluster: Cluster): Piece[] | null {
    if (this.others.has(cluster.key)) return null;
    const pieces = this.shapes.piecesIn(cluster, LONGEST_SHIP_PERIOD);
    if (pieces?.every(({ shape }) => isMoving(shape.part))) return pieces;
    if (this.others.size > MOST_REMEMBERED) this.others.clear();
    this.others.add(cluster.key);
    return null;
  }

  private tracksOf(cluster: Cluster): Track[] {
    const ships = this.shipsIn(cluster);
    if (ships) return ships.map(trackOfPiece);
    return [movedTrack(trackAround(cellsOfKey(cluster.key), 0, 0, SWING), cluster.left, cluster.top)];
  }
}

export function remnantsOf({ shape, left, top }: Piece): Remnant[] {
  return shape.objects.map((object) => ({
    apgcode: object.apgcode,
    cells: shifted(object.cells, left, top),
    period: object.period,
    dx: object.dx,
    dy: object.dy,
    lane: isMoving(object) ? laneKey(laneOf(movedTrack(object.track, left, top), object)) : undefined,
  }));
}

function trackOfPiece({ shape, left, top }: Piece): Track {
  return movedTrack(shape.track, left, top);
}

function kindAndLane({ apgcode, lane }: Remnant): string {
  return `${apgcode} ${lane}`;
}

/** The clusters that are not among the others, in the same place. */
function lacking(clusters: readonly Cluster[], others: readonly Cluster[]): Cluster[] {
  const placed = ({ left, top, key }: Cluster): string => `${left},${top} ${key}`;
  const known = new Set(others.map(placed));
  return clusters.filter((cluster) => !known.has(placed(cluster)));
}
