import { boxOf, groupBy, listCells, patternFrom, shifted } from '../analysis/cells';
import { DisjointSets } from '../analysis/clusters';
import { Catalog, type PlaneObject } from '../analysis/objects';
import { asPart, isMoving, type Part, phasesOf } from '../analysis/part';
import type { Sandbox } from '../analysis/sandbox';
import { type Track, trackOf } from '../analysis/track';
import type { Cell } from '../geometry';
import { cellsOfKey, type Cluster, SoupRunner, keyOfCells, type MovedCells } from './soup-runner';

/** Cells that are periodic when alone, with their corner at (0, 0). */
export interface KnownObject {
  readonly part: Part;
  readonly track: Track;
  readonly objects: readonly PlaneObject[];
  phases?: Cell[][];
}

/** A shape where it lies. */
export interface Piece {
  readonly shape: KnownObject;
  readonly left: number;
  readonly top: number;
}

/**
 * The cache is emptied past this size. The commonest objects come back at once, so that costs little and keeps memory
 * flat.
 */
const MOST_REMEMBERED_CELLS = 200_000;
/** Most new clusters are a few still lifes and blinkers side by side. Others are not worth trying that way. */
const NEIGHBORS = { cells: 100, period: 2 };

/** Remembers the objects that each cluster of cells consists of, so that a cluster is analyzed only once. */
export class ObjectCache {
  private readonly known = new Map<string, readonly Piece[]>();
  private readonly runner: SoupRunner;
  private catalog: Catalog;
  private cells = 0;

  constructor(private readonly sandbox: Sandbox) {
    this.catalog = new Catalog(sandbox);
    this.runner = new SoupRunner(sandbox.rule);
  }

  /** A cluster's pieces where they lie, if it comes back within so many generations. */
  piecesIn(cluster: Cluster, generations: number): Piece[] | undefined {
    return this.piecesOf(cluster.key, generations)?.map(({ shape, left, top }) => ({
      shape,
      left: cluster.left + left,
      top: cluster.top + top,
    }));
  }

  /** The one object that a cluster is, if it has been met before. */
  knownAs(key: string): KnownObject | undefined {
    const pieces = this.known.get(key);
    return pieces?.length === 1 ? pieces[0].shape : undefined;
  }

  /** Its cells at any time, earlier or later, had nothing ever disturbed it. */
  cellsAt({ shape, left, top }: Piece, time: number): MovedCells {
    const { pattern, period, dx, dy } = shape.part;
    if (!shape.phases) {
      shape.phases = Array.from(phasesOf(this.sandbox, pattern, period), listCells);
      this.cells += shape.phases[0].length * period;
    }
    const laps = Math.floor(time / period);
    return { cells: shape.phases[time - laps * period], dx: left + laps * dx, dy: top + laps * dy };
  }

  /** What is remembered never changes the answer. */
  private piecesOf(key: string, generations: number): readonly Piece[] | null {
    const pieces = this.known.get(key) ?? this.learn(key, generations);
    return pieces?.every(({ shape }) => shape.part.period <= generations) ? pieces : null;
  }

  private learn(key: string, generations: number): readonly Piece[] | null {
    if (this.cells > MOST_REMEMBERED_CELLS) this.forget();
    const cells = cellsOfKey(key);
    const pieces = this.asNeighbors(cells) ?? this.asWhole(cells, generations);
    if (!pieces) return null;
    this.known.set(key, pieces);
    this.cells += cells.length;
    return pieces;
  }

  /** The cells as objects that stay where they are, never touch, and do together just what each does alone. */
  private asNeighbors(cells: readonly Cell[]): Piece[] | null {
    const islands = cells.length <= NEIGHBORS.cells ? islandsOf(cells) : [];
    if (islands.length < 2) return null;
    const pieces: Piece[] = [];
    for (const island of islands) {
      const { left, top } = boxOf(island);
      const shape = this.piecesOf(keyOfCells(shifted(island, -left, -top)), NEIGHBORS.period)?.[0].shape;
      if (!shape || isMoving(shape.part)) return null;
      pieces.push({ shape, left, top });
    }
    this.runner.start(cells);
    for (let time = 1; time <= NEIGHBORS.period; time++) {
      const groups = pieces.map((piece) => this.cellsAt(piece, time));
      this.runner.advance(1);
      if (!this.runner.holds(groups) || anyTouch(groups)) return null;
    }
    return pieces;
  }

  private asWhole(cells: readonly Cell[], generations: number): Piece[] | null {
    const part = asPart(this.sandbox, patternFrom(cells), { work: Infinity }, generations);
    if (!part) return null;
    const objects = this.catalog.objectsOf(part);
    return [{ shape: { part, objects, track: trackOf(this.sandbox, part) }, left: 0, top: 0 }];
  }

  private forget(): void {
    this.known.clear();
    this.catalog = new Catalog(this.sandbox);
    this.cells = 0;
  }
}

function touch(a: Cell, b: Cell): boolean {
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}

function islandsOf(cells: readonly Cell[]): Cell[][] {
  const islands = new DisjointSets(cells.length);
  for (let a = 0; a < cells.length; a++) {
    for (let b = 0; b < a; b++) if (touch(cells[a], cells[b])) islands.join(a, b);
  }
  return groupBy(cells, (_, index) => islands.find(index));
}

function anyTouch(groups: readonly MovedCells[]): boolean {
  const all = groups.map(({ cells, dx, dy }) => shifted(cells, dx, dy));
  return all.some((cells, index) =>
    all.slice(0, index).some((others) => cells.some((a) => others.some((b) => touch(a, b)))),
  );
}
