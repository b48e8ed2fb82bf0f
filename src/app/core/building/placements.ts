import { groupBy, listCells, patternFrom, shifted } from '../analysis/cells';
import { REACH } from '../analysis/clusters';
import { isMoving } from '../analysis/part';
import { wrapped } from '../editing/placement';
import type { Cell, Point, Rect } from '../geometry';
import { grouped } from '../numbers';
import { cornered, isEmpty, type Pattern, translated } from '../pattern/pattern';
import { Refusal } from '../refusal';
import { range } from '../rules/rule';
import { cellOnGrid, type Grid, isGrid, rectOfGrid } from '../rules/surface';
import { cellsAround, CellSet } from './cell-set';
import { type Placement, Tally } from './outcomes';
import { type Pose, posesOf } from './poses';
import type { Workbench } from './workbench';

/** Some of the placements near a cell, and how many there are in all. */
export interface PlacementBatch {
  readonly outcomes: readonly Placement[];
  readonly total: number;
}

/** A pose in a place. */
interface Spot {
  readonly pose: Pose;
  readonly corner: Cell;
  readonly cells: readonly Cell[];
  readonly touches: boolean;
  readonly rank: number;
}

/** In cells, across and down. */
const NEARBY = 10;
const MOST_PLACEMENTS = 10_000_000;
/** From the middle outward. */
const NEARBY_OFFSETS: readonly Cell[] = range(-NEARBY, NEARBY)
  .flatMap((y) => range(-NEARBY, NEARBY).map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** Tries a part in a world, in every orientation and phase. */
export class Placer {
  private readonly poses: readonly Pose[];
  /** The world's cells, and those so near that a cell there would share a neighbor with them. */
  private readonly occupied: CellSet;

  constructor(
    private readonly bench: Workbench,
    part: Pattern,
  ) {
    if (isEmpty(part)) throw new Refusal('The part has no live cells to place.');
    bench.checkPart(cornered(part));
    const { surface } = bench.world;
    const around = cellsAround(bench.cells, REACH);
    this.poses = posesOf(bench.sandbox, part);
    this.occupied = new CellSet([...bench.cells, ...(isGrid(surface) ? acrossEdges(surface, around) : around)]);
  }

  /** With the part's top left in each cell of a rectangle, where it does not touch the world. */
  within(rect: Rect): Placement[] {
    if (rect.width * rect.height * BigInt(this.poses.length) > MOST_PLACEMENTS) {
      throw new Refusal(`That is past the limit of ${grouped(MOST_PLACEMENTS)} placements.`);
    }
    const tally = new Tally();
    const corner = this.cellAt(rect);
    let rank = 0;
    for (let y = 0; y < rect.height; y++) {
      for (let x = 0; x < rect.width; x++) {
        for (const pose of this.poses) {
          const spot = this.spotOf(pose, { x: corner.x + x, y: corner.y + y }, rank++);
          if (spot && !spot.touches) tally.add(this.try(spot));
        }
      }
    }
    return tally.list();
  }

  /**
   * With the part's middle near a cell. These placements are numbered from the nearest on, and it tries some of them.
   * A part that stays in place may touch the world if it survives, since a Gosper gun's stream has no gap for an eater.
   */
  near(middle: Point, first: number, count: number): PlacementBatch {
    const { poses } = this;
    const total = NEARBY_OFFSETS.length * poses.length;
    const tally = new Tally();
    const { x, y } = this.cellAt(middle);
    for (let rank = first; rank < Math.min(first + count, total); rank++) {
      const pose = poses[rank % poses.length];
      const offset = NEARBY_OFFSETS[Math.floor(rank / poses.length)];
      const spot = this.spotOf(pose, { x: x + offset.x - pose.middle.x, y: y + offset.y - pose.middle.y }, rank);
      const staysInPlace = pose.cycle !== null && !isMoving(pose.cycle);
      if (spot && (staysInPlace || !spot.touches)) tally.add(this.try(spot));
    }
    return { outcomes: tally.list(), total };
  }

  /** Null if the part does not fit on the grid there. */
  private spotOf(pose: Pose, corner: Cell, rank: number): Spot | null {
    const { surface } = this.bench.world;
    const moved = shifted(pose.cells, corner.x, corner.y);
    const cells = isGrid(surface) ? listCells(wrapped(patternFrom(moved), surface)) : moved;
    const touches = cells.some((cell) => this.occupied.has(cell));
    return cells.length === moved.length ? { pose, corner, cells, touches, rank } : null;
  }

  /** Null if the part never meets the world, or touches it from the start and does not survive. */
  private try({ pose, corner, cells, touches, rank }: Spot): Placement | null {
    const { bench } = this;
    const { ending, meets, survives } = bench.try(bench.cells, cells, pose.cycle);
    if (!meets || (touches && !survives)) return null;
    const kinds = groupBy(ending.objects(), ({ apgcode }) => apgcode)
      .map((kind) => [kind[0].apgcode, kind.length] as const)
      .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
    const { x, y } = bench.origin;
    return {
      kind: ending.kind,
      objects: Object.fromEntries(kinds),
      streams: ending.streams,
      survives,
      count: 1,
      rank,
      posing: pose.posing,
      corner: { x: x + BigInt(corner.x), y: y + BigInt(corner.y) },
      cells: translated(patternFrom(cells), x, y),
      generations: ending.generation,
    };
  }

  private cellAt({ x, y }: Point): Cell {
    return { x: Number(x - this.bench.origin.x), y: Number(y - this.bench.origin.y) };
  }
}

/** The cells of the grid that these are, where some lie past edges that join. */
function acrossEdges(grid: Grid, cells: readonly Cell[]): Cell[] {
  const corner = rectOfGrid(grid);
  const left = Number(corner.x);
  const top = Number(corner.y);
  return cells.flatMap(({ x, y }) => {
    const place = cellOnGrid(grid, x - left, y - top);
    return place ? { x: left + place[0], y: top + place[1] } : [];
  });
}
