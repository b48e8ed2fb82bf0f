import { isMoving } from '../analysis/part';
import { type Interval, meeting, movedTrack, sameVelocity } from '../analysis/track';
import type { Cell } from '../geometry';
import type { SoupRunner, MovedCells } from './soup-runner';
import type { Piece, ObjectCache } from './object-cache';

/** What a soup has left by generation `seenAt`: pieces that never meet again. */
export interface Ash {
  readonly pieces: readonly Piece[];
  readonly seenAt: number;
  /** A multiple of the period of each piece. */
  readonly period: number;
}

/** How soon two pieces of different velocities come in reach of each other. Infinity if none ever do. */
export function firstMeeting(pieces: readonly Piece[]): number {
  if (!pieces.some(({ shape }) => isMoving(shape.part))) return Infinity;
  const tracks = pieces.map(({ shape, left, top }) => movedTrack(shape.track, left, top));
  let first = Infinity;
  const always: Interval = [0, Infinity];
  for (const ship of tracks.filter(({ vx, vy }) => vx !== 0 || vy !== 0)) {
    for (const other of tracks) {
      if (!sameVelocity(ship, other)) first = Math.min(first, meeting(ship, other, always)?.[0] ?? Infinity);
    }
  }
  return first;
}

/** A soup is mostly seen to have settled within so many generations of doing so. */
const FIRST_STRETCH = 64;

/**
 * The first generation from which a soup is nothing but its ash, as the census dates it. The soup is run again, and
 * compared with its ash through ever earlier stretches, until one has a difference.
 */
export function settlingOf(
  runner: SoupRunner,
  shapes: ObjectCache,
  soup: readonly Cell[],
  { pieces, seenAt }: Ash,
): number {
  const cellsAt = (time: number): MovedCells[] => pieces.map((piece) => shapes.cellsAt(piece, time));
  for (let end = seenAt, stretch = FIRST_STRETCH; end > 0; end -= stretch, stretch *= 4) {
    runner.start(soup);
    runner.advance(Math.max(0, end - stretch));
    let settling = 0;
    for (; runner.generation < end; runner.advance(1)) {
      if (!runner.holds(cellsAt(runner.generation - seenAt))) settling = runner.generation + 1;
    }
    if (settling > 0) return settling;
  }
  return 0;
}
