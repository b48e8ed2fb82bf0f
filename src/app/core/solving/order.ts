// What is asked of Find, checked and with its box worked out.
import { type Cell, centerOf, encloses, grown, type Rect, sameRect } from '../geometry';
import { counted, grouped } from '../numbers';
import { boundsOf, type Pattern } from '../pattern/pattern';
import type { SoupSymmetry } from '../pattern/soup-symmetry';
import { Refusal } from '../refusal';
import type { TwoStateRule } from '../rules/rule';
import { isGrid, rectOfGrid, STRAIGHT_EDGES, type Surface } from '../rules/surface';
import type { World } from '../world';
import { boxOn, checkSize, MAX_COUNTING, MAX_UNKNOWN_CELLS, solvableRule, USUAL, WIDER_BY } from './scope';

interface Wanted {
  /** The least one, and how far the pattern moves in it. */
  readonly period: number;
  readonly move: Cell;
  /** Both of generation 0. The symmetry is about the middle of the box. */
  readonly population?: number;
  readonly symmetry?: SoupSymmetry;
}

export interface Wish extends Wanted {
  /** Of the box. Without one, it is that of the given cells with a margin, or else the grid. */
  readonly size?: { readonly columns: number; readonly rows: number };
  readonly margin?: number;
}

/** A still life, an oscillator or a spaceship, to order. */
export interface Order extends Wanted {
  readonly rule: TwoStateRule;
  readonly surface: Surface;
  /** It holds every generation before the period is up. */
  readonly box: Rect;
  /** Cells that generation 0 must have. They are in the box. */
  readonly given: Pattern;
}

/** The world's cells are the given ones. It refuses what the solver does not take on. */
export function orderOf(world: Omit<World, 'generation'>, wish: Wish): Order {
  const { surface, pattern: given } = world;
  const { period, move, population, symmetry } = wish;
  const rule = solvableRule(world.rule, 'Finding a pattern');
  const box = boxOn(surface, boxFor(world, wish));
  checkSize(box, period);
  if (Math.max(Math.abs(move.x), Math.abs(move.y)) > MAX_UNKNOWN_CELLS) {
    throw new Refusal(`The move is past the limit of ${grouped(MAX_UNKNOWN_CELLS)} cells.`);
  }
  if (isMoving(wish) && isGrid(surface) && !STRAIGHT_EDGES.includes(surface.edges)) {
    throw new Refusal(`A spaceship is found on the plane or within straight edges, and these are ${surface.edges}.`);
  }
  const cells = box.width * box.height;
  if (population !== undefined && population <= cells && BigInt(population) * cells > MAX_COUNTING) {
    throw new Refusal(`The population times the cells of the box is past the limit of ${grouped(MAX_COUNTING)}.`);
  }
  return { rule, surface, box, given, period, move, population, symmetry };
}

/** Null if the box fills its grid already. */
export function widerBox({ surface, box }: Order): Rect | null {
  const wider = boxOn(surface, grown(box, BigInt(WIDER_BY)));
  return sameRect(wider, box) ? null : wider;
}

export function worldOfFind({ rule, surface }: Order, pattern: Pattern): World {
  return { rule, surface, generation: 0n, pattern };
}

/** `an oscillator of period 3` */
export function describeKind(wanted: Wanted): string {
  const { period, move } = wanted;
  if (isMoving(wanted)) return `a spaceship of period ${period} that moves by (${move.x}, ${move.y})`;
  return period === 1 ? 'a still life' : `an oscillator of period ${period}`;
}

export function describeNone(order: Order): string {
  const { box, given, population, symmetry = 'C1' } = order;
  const conditions = [
    population === undefined ? '' : ` with ${counted(population, 'cell')}`,
    symmetry === 'C1' ? '' : ` in symmetry ${symmetry}`,
    boundsOf(given) ? ' that has the given cells' : '',
  ];
  return `Impossible within ${box.width}×${box.height}: that box has no room for ${describeKind(order)}${conditions.join('')}.`;
}

function isMoving({ move }: Wanted): boolean {
  return move.x !== 0 || move.y !== 0;
}

function boxFor({ surface, pattern }: Omit<World, 'generation'>, { size, margin = USUAL.margin }: Wish): Rect {
  const bounds = boundsOf(pattern);
  if (!size) {
    if (bounds) return grown(bounds, BigInt(margin));
    if (isGrid(surface)) return rectOfGrid(surface);
    throw new Refusal('Finding a pattern needs the size of a box, or some cells to start from.');
  }
  const width = BigInt(size.columns);
  const height = BigInt(size.rows);
  if (!bounds && !isGrid(surface)) return { x: 0n, y: 0n, width, height };
  const middle = bounds ? centerOf(bounds) : { x: 0n, y: 0n };
  const box = { x: middle.x - width / 2n, y: middle.y - height / 2n, width, height };
  if (!bounds || encloses(box, bounds)) return box;
  throw new Refusal(`The given cells take up ${bounds.width}×${bounds.height}, which is more than the box.`);
}
