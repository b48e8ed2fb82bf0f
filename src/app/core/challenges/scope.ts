import { encloses, type Rect } from '../geometry';
import { grouped } from '../numbers';
import { boundsOf, populationOf } from '../pattern/pattern';
import { Refusal } from '../refusal';
import { isGrid, rectOfGrid } from '../rules/surface';
import { solvableRule } from '../solving/scope';
import type { World } from '../world';
import { MOST } from './challenge';

const REACH = 2n ** 30n;
const NEAR_ORIGIN: Rect = { x: -REACH, y: -REACH, width: 2n * REACH, height: 2n * REACH };

/** Refuses a world and an area that cannot be a challenge. */
export function checkSetting({ rule, surface, pattern }: World, area: Rect): void {
  solvableRule(rule, 'A challenge');
  if (area.width > MOST.side || area.height > MOST.side) {
    throw new Refusal(`A challenge’s area is at most ${MOST.side} cells a side. Select a smaller one.`);
  }
  if (populationOf(pattern) > MOST.givenCells) {
    throw new Refusal(`A challenge has at most ${grouped(MOST.givenCells)} cells.`);
  }
  const room = isGrid(surface) ? rectOfGrid(surface) : NEAR_ORIGIN;
  if (![area, boundsOf(pattern) ?? area].every((rect) => encloses(room, rect))) {
    throw new Refusal('A challenge lies on its grid, or within 2^30 cells of the origin.');
  }
}
