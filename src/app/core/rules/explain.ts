import type { Point } from '../geometry';
import { counted } from '../numbers';
import { bitCount, CENTER, countsOf, neighborMask, rangesOf, type TwoStateRule } from './rule';
import { cellOnGrid, isGrid, rectOfGrid, type Surface } from './surface';

/** A cell that counts toward another's next state, and its bit in that cell's table index. */
export interface Neighbor {
  readonly bit: number;
  readonly cell: Point;
}

export interface Explanation {
  readonly aliveNext: boolean;
  /** How many of the neighbors that count are alive. */
  readonly neighbors: number;
  readonly sentence: string;
}

/** The places of a neighborhood, in the order of a table index's bits from the highest. */
export const DIRECTIONS = ['NW', 'N', 'NE', 'W', '', 'E', 'SW', 'S', 'SE'];

/** The neighbors with the bits of a mask, across joined edges. On a tiny grid one cell may be several of them. */
export function neighborsOf(mask: number, surface: Surface, cell: Point): Neighbor[] {
  return DIRECTIONS.flatMap((_, place) => {
    const bit = 256 >> place;
    const neighbor = { x: cell.x + BigInt((place % 3) - 1), y: cell.y + BigInt(Math.floor(place / 3) - 1) };
    const standsFor = bit & mask ? onSurface(surface, neighbor) : null;
    return standsFor ? [{ bit, cell: standsFor }] : [];
  });
}

/** What comes next for a cell and why, in the rule's own terms. `neighborhood` is its index in the rule's table. */
export function explainCell(rule: TwoStateRule, surface: Surface, cell: Point, neighborhood: number): Explanation {
  const alive = (neighborhood & CENTER) !== 0;
  const neighbors = bitCount(neighborhood & neighborMask(rule));
  const state = `${alive ? 'Alive' : 'Dead'} with ${counted(neighbors, 'neighbor')}`;
  if (isFrozen(surface, cell)) {
    return { aliveNext: alive, neighbors, sentence: `${state}, on the frozen border: never changes.` };
  }
  const aliveNext = rule.table[neighborhood] === 1;
  const ranges = rangesOf(rule);
  const reason = ranges ? '' : `, ${reasonInTable(rule, neighborhood)}`;
  const cause = ranges && alive && !aliveNext ? ` of ${neighbors < ranges.smin ? 'loneliness' : 'overcrowding'}` : '';
  return { aliveNext, neighbors, sentence: `${state}${reason}: ${fate(alive, aliveNext)}${cause}.` };
}

function onSurface(surface: Surface, position: Point): Point | null {
  if (!isGrid(surface)) return position;
  const { x, y } = rectOfGrid(surface);
  const cell = cellOnGrid(surface, Number(position.x - x), Number(position.y - y));
  return cell && { x: x + BigInt(cell[0]), y: y + BigInt(cell[1]) };
}

export function isFrozen(surface: Surface, cell: Point): boolean {
  if (surface.edges !== 'frozen') return false;
  const { x, y, width, height } = rectOfGrid(surface);
  return cell.x === x || cell.y === y || cell.x === x + width - 1n || cell.y === y + height - 1n;
}

export function fate(alive: boolean, aliveNext: boolean): string {
  if (alive) return aliveNext ? 'survives' : 'dies';
  return aliveNext ? 'is born' : 'stays dead';
}

/** By count where the rule is a list of counts, and otherwise by where the neighbors are. */
function reasonInTable(rule: TwoStateRule, neighborhood: number): string {
  const event = neighborhood & CENTER ? 'survival' : 'birth';
  const listed = rule.table[neighborhood] === 1;
  const counts = countsOf(rule, rule.neighborhood)?.[event];
  if (counts?.length === 0) return `and the rule has no ${event} counts`;
  if (counts) return `${listed ? 'one' : 'not one'} of the ${event} counts (${counts.join(', ')})`;
  const directions = DIRECTIONS.filter((_, place) => neighborhood & neighborMask(rule) & (256 >> place));
  const arrangement = directions.length > 0 ? `an arrangement (${directions.join(', ')})` : 'an arrangement';
  return `${arrangement} that the rule ${listed ? 'lists' : 'does not list'} for ${event}`;
}
