// What is asked of Run backward, and the words for an answer of no.
import { grown, type Rect } from '../geometry';
import { counted } from '../numbers';
import { boundsOf, type Pattern } from '../pattern/pattern';
import { Refusal } from '../refusal';
import { isGrid, rectOfGrid } from '../rules/surface';
import type { World } from '../world';
import { boxOn, checkSize } from './scope';

export interface Reversal {
  /** Its pattern is the one to arrive at. */
  readonly world: World;
  /** Where that is a selection: the cells that are not selected. */
  readonly rest?: Pattern;
  readonly generations: number;
  readonly margin: number;
}

/** Where the earlier generations lie. It refuses what the solver does not take on. */
export function boxOfReversal({ world, rest, generations, margin }: Reversal): Rect {
  const { surface, pattern } = world;
  const bounds = boundsOf(pattern);
  if (!bounds) throw new Refusal('There are no live cells to run backward.');
  const box = isGrid(surface) && !rest ? rectOfGrid(surface) : boxOn(surface, grown(bounds, BigInt(margin)));
  checkSize(box, generations);
  return box;
}

/** Whether a greater margin would give the search more room. */
export function hasMargin({ world, rest }: Pick<Reversal, 'world' | 'rest'>): boolean {
  return !isGrid(world.surface) || rest !== undefined;
}

export function describeImpossible(reversal: Reversal, isGardenOfEden = false): string {
  if (isGardenOfEden) return 'This is a Garden of Eden: no pattern of any size becomes it, whatever surrounds it.';
  const place = hasMargin(reversal) ? `within a margin of ${reversal.margin}` : 'on this grid';
  return `Impossible ${place}: no pattern there becomes this one in ${counted(reversal.generations, 'generation')}.`;
}
