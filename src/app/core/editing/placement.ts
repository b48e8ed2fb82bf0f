import { type Rect, around, centerOf, clamp, intersection } from '../geometry';
import { EMPTY_PATTERN, type Pattern, boundsOf, cropped, merged, populationOf, translated } from '../pattern/pattern';
import { withStates } from '../pattern/states';
import type { Transform } from '../pattern/transform';
import { Refusal } from '../refusal';
import type { Rule } from '../rules/rule';
import { type Surface, isGrid, lapsOf, rectOfGrid } from '../rules/surface';
import type { World } from '../world';

/** Whether a rectangle of this size has room on the surface. */
export function fitsOn(surface: Surface, { width, height }: Pick<Rect, 'width' | 'height'>): boolean {
  return !isGrid(surface) || (width <= surface.columns && height <= surface.rows);
}

/** The cells that land on the surface, carried round wherever its edges join without a twist. */
export function wrapped(pattern: Pattern, surface: Surface): Pattern {
  if (!isGrid(surface)) return pattern;
  const bounds = boundsOf(pattern);
  return (bounds ? piecesOf(bounds, surface) : []).reduce(
    (landed, { rect, dx, dy }) => merged(landed, cropped(translated(pattern, dx, dy), rect)),
    EMPTY_PATTERN,
  );
}

/** The part of a rectangle that lies on the surface once it is moved by `dx`, `dy`, across edges that join. */
export interface Piece {
  readonly rect: Rect;
  readonly dx: bigint;
  readonly dy: bigint;
}

/** Where a rectangle lies on the surface: in several pieces if it crosses edges that join without a twist. */
export function piecesOf(whole: Rect, surface: Surface): Piece[] {
  if (!isGrid(surface)) return [{ rect: whole, dx: 0n, dy: 0n }];
  return lapsOf(surface).flatMap((lap) => {
    const [dx, dy] = lap.map(BigInt);
    const rect = intersection({ ...whole, x: whole.x + dx, y: whole.y + dy }, rectOfGrid(surface));
    return rect ? { rect, dx, dy } : [];
  });
}

/** A rectangle less what lies past edges that do not join. */
export function trimmedTo(surface: Surface, whole: Rect): Rect | null {
  const parts = piecesOf(whole, surface).map(({ rect, dx, dy }) => ({ ...rect, x: rect.x - dx, y: rect.y - dy }));
  return parts.reduce(around, null);
}

/** A world's cells on another surface. They keep their places, unless centering a pattern from the plane saves more. */
export function carriedOnto(surface: Surface, { pattern, surface: from }: World): Pattern {
  const bounds = boundsOf(pattern);
  if (!isGrid(surface) || !bounds) return pattern;
  const inPlace = cropped(pattern, rectOfGrid(surface));
  if (isGrid(from)) return inPlace;
  const center = centerOf(bounds);
  const centered = cropped(translated(pattern, -center.x, -center.y), rectOfGrid(surface));
  return populationOf(centered) > populationOf(inPlace) ? centered : inPlace;
}

/** A world's cells under another rule. Marks give way to the live cells, and states that the rule lacks are emptied. */
export function carriedUnder(rule: Rule, { pattern, rule: from }: Pick<World, 'pattern' | 'rule'>): Pattern {
  if (!pattern.layers) return pattern;
  if (from.kind === 'history' && rule.kind !== 'history') return withStates(pattern, (mark) => mark % 2);
  return from.states > rule.states ? withStates(pattern, (state) => (state < rule.states ? state : 0)) : pattern;
}

export function cellsCutOff(surface: Surface, world: World): bigint {
  return populationOf(world.pattern) - populationOf(carriedOnto(surface, world));
}

/** Where a rectangle lies once turned about its center, pushed back inside a grid. Four turns bring it home. */
export function turnedRect(rect: Rect, transform: Transform, surface: Surface): Rect {
  if (!transform.startsWith('rotate')) return rect;
  const slide = (rect.width - rect.height) / 2n;
  const turned = { x: rect.x + slide, y: rect.y - slide, width: rect.height, height: rect.width };
  if (!isGrid(surface)) return turned;
  if (!fitsOn(surface, turned)) {
    throw new Refusal(`Rotated, that would be ${turned.width}×${turned.height} cells, too large for this grid.`);
  }
  const area = rectOfGrid(surface);
  return {
    ...turned,
    x: clamp(turned.x, area.x, area.x + area.width - turned.width),
    y: clamp(turned.y, area.y, area.y + area.height - turned.height),
  };
}
