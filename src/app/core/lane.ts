// The lines along which spaceships fly, and their names. The page needs these too, so nothing here knows of cells.
import type { Cell, Point } from './geometry';
import { ungrouped } from './numbers';

/** A direction, or a movement. */
export interface Heading {
  readonly dx: number;
  readonly dy: number;
}

/** The line that the middle of a spaceship follows. Its heading is in lowest terms. */
export interface Lane extends Heading {
  /** The spaceship's middle lies `offset` from the middle of this cell. */
  readonly from: Point;
  readonly offset: Cell;
}

/** A lane to draw. An `input` leads into a part, and the others lead away from a spaceship or a part. */
export interface ShownLane extends Lane {
  readonly of: 'world' | 'ghost' | 'input';
}

/** A middle that is a whole number but for rounding must not fall into the lane before. */
const ROUNDING = 1e-6;
/** In cells. A glider is about twice this wide. */
const POINTING_REACH = 1.5;

export function headingOf({ dx, dy }: Heading): string {
  return ['north', '', 'south'][Math.sign(dy) + 1] + ['west', '', 'east'][Math.sign(dx) + 1];
}

/** x − y or x + y along a diagonal, y along a row and x along a column, of the spaceship's middle, rounded down. */
export function laneNumber({ from, offset, dx, dy }: Lane): bigint {
  const sign = Math.sign(dy) || -Math.sign(dx);
  const across = { x: sign * dy, y: -sign * dx };
  const ofCell = BigInt(across.x) * from.x + BigInt(across.y) * from.y;
  return ofCell + BigInt(Math.floor(across.x * offset.x + across.y * offset.y + ROUNDING));
}

/** Equal for spaceships that follow one another. */
export function laneKey(lane: Lane): string {
  return `${lane.dx},${lane.dy} ${laneNumber(lane)}`;
}

export function movedLane<Kind extends Lane>(lane: Kind, by: Point): Kind {
  return { ...lane, from: { x: lane.from.x + by.x, y: lane.from.y + by.y } };
}

/** Names the nearest of the lanes if it passes close to the cell, and otherwise the two diagonals through the cell. */
export function describeLaneAt(cell: Point, lanes: readonly Lane[]): string {
  const [nearest] = lanes.toSorted((a, b) => distanceFrom(a, cell) - distanceFrom(b, cell));
  if (nearest && distanceFrom(nearest, cell) <= POINTING_REACH) {
    return `${headingOf(nearest)} lane ${ungrouped(laneNumber(nearest))}`;
  }
  return `southeast lane ${ungrouped(cell.x - cell.y)}, northeast lane ${ungrouped(cell.x + cell.y)}`;
}

function distanceFrom({ from, offset, dx, dy }: Lane, cell: Point): number {
  const x = Number(cell.x - from.x) - offset.x;
  const y = Number(cell.y - from.y) - offset.y;
  return Math.abs(x * dy - y * dx) / Math.hypot(dx, dy);
}
