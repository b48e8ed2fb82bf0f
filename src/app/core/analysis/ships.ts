import type { Cell } from '../geometry';
import { lcm } from '../numbers';
import { groupBy, patternFrom, shapeKey } from './cells';
import { clustersOf, cutAtGaps, REACH } from './clusters';
import { asPart, type Budget, isMoving, type Part, STEP_COST, velocityKey } from './part';
import type { Motion } from './recurrence';
import type { Sandbox } from './sandbox';
import { meeting, stayApart, trackAround } from './track';

/** A cluster of cells that is a spaceship when alone. */
export interface Ship extends Motion {
  readonly cells: readonly Cell[];
}

/** Larger and slower spaceships are found later, by cutting the pattern at its gaps. */
const MAX_SHIP_CELLS = 256;
const MAX_SHIP_PERIOD = 16;
/**
 * The search goes from the outside in. After so many clusters that do not repeat, it has reached an active region, and
 * stops.
 */
const MAX_RESTLESS_SHAPES = 48;

/** Picks out the small spaceships, from the outside in. The cells come in row order. */
export function findShips(sandbox: Sandbox, cells: readonly Cell[]): { ships: Ship[]; rest: Cell[] } {
  const motions = new Map<string, Motion | null>();
  let restless = 0;
  const motionOf = (cluster: readonly Cell[]): Motion | null | undefined => {
    if (cluster.length > MAX_SHIP_CELLS) return null;
    const key = shapeKey(cluster);
    if (!motions.has(key) && restless < MAX_RESTLESS_SHAPES) {
      const part = asPart(sandbox, patternFrom(cluster), { work: Infinity }, MAX_SHIP_PERIOD);
      motions.set(key, part);
      if (!part) restless++;
    }
    return motions.get(key);
  };
  const ships: Ship[] = [];
  const rest: Cell[][] = [];
  for (const cluster of outsideIn(clustersOf(cells))) {
    const motion = motionOf(cluster);
    if (motion && isMoving(motion)) ships.push({ period: motion.period, dx: motion.dx, dy: motion.dy, cells: cluster });
    else rest.push(cluster);
  }
  return { ships, rest: rest.flat() };
}

/** One part for the ships of each velocity. Null if some of them disturb one another. */
export function convoysOf(sandbox: Sandbox, ships: readonly Ship[]): Part[] | null {
  const convoys = groupBy(ships, velocityKey).map((convoy) => {
    const period = Number(lcm([...new Set(convoy.map((ship) => ship.period))]));
    const part = asPart(sandbox, patternFrom(convoy.flatMap((ship) => ship.cells)), { work: Infinity }, period);
    return part && velocityKey(part) === velocityKey(convoy[0]) ? part : null;
  });
  return convoys.every((convoy) => convoy !== null) ? convoys : null;
}

/** Tells the ships that will never again come within `margin` of the box around the cells. */
export function leaving(cells: readonly Cell[], margin: number): (ship: Ship) => boolean {
  const home = trackAround(cells, 0, 0, margin);
  return ({ cells: ship, period, dx, dy }) =>
    cells.length > 0 && !meeting(trackAround(ship, dx / period, dy / period), home, [0, Infinity]);
}

function outsideIn(clusters: Cell[][]): Cell[][] {
  const mean = (axis: 'x' | 'y'): number => clusters.reduce((sum, [cell]) => sum + cell[axis], 0) / clusters.length;
  const x = mean('x');
  const y = mean('y');
  const distance = ([cell]: readonly Cell[]): number => Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y));
  return clusters.sort((a, b) => distance(b) - distance(a));
}

/** Enough steps for common ash, however many cells it has. */
const ASH_STEPS = 8;
/** Cutting a piece out and setting it up costs about as much as so many steps of it. */
const SETUP_STEPS = 24;

/** The ships and the other cells as periodic parts that never meet again, or null if they are not shown to be that. */
export function decompose(
  sandbox: Sandbox,
  ships: readonly Ship[],
  rest: readonly Cell[],
  work: number,
): Part[] | null {
  const others = rest.length > 0 ? periodicParts(sandbox, rest, work + ASH_STEPS * rest.length) : [];
  const convoys = others && convoysOf(sandbox, ships);
  const parts = convoys && [...others, ...convoys];
  return parts && stayApart(sandbox, parts) ? parts : null;
}

function periodicParts(sandbox: Sandbox, cells: readonly Cell[], work: number): Part[] | null {
  const whole = asPart(sandbox, patternFrom(cells), { work });
  return whole ? [whole] : periodicPieces(sandbox, cells, { work });
}

/** Cuts the cells apart until each piece is periodic. No piece may spend more than an eighth of what is left. */
function periodicPieces(sandbox: Sandbox, cells: readonly Cell[], budget: Budget): Part[] | null {
  const pieces = budget.work > SETUP_STEPS * cells.length ? cutAtGaps(cells, REACH) : [];
  if (pieces.length < 2) return null;
  const found: Part[][] = [];
  for (const piece of pieces) {
    if (budget.work <= 0) return null;
    const share = { work: budget.work / 8 };
    budget.work -= share.work + SETUP_STEPS * (piece.length + STEP_COST);
    const part = asPart(sandbox, patternFrom(piece), share);
    budget.work += share.work;
    const parts = part ? [part] : periodicPieces(sandbox, piece, budget);
    if (!parts) return null;
    found.push(parts);
  }
  return found.flat();
}
