// Rectangles on a surface. The page needs these too, so nothing here knows of cells.
import { type Rect, around, clamp, intersection } from '../geometry';
import type { Transform } from '../pattern/transform';
import { Refusal } from '../refusal';
import { type Surface, isGrid, lapsOf, rectOfGrid } from '../rules/surface';

/** Whether a rectangle of this size has room on the surface. */
export function fitsOn(surface: Surface, { width, height }: Pick<Rect, 'width' | 'height'>): boolean {
  return !isGrid(surface) || (width <= surface.columns && height <= surface.rows);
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

/**
 * Where a rectangle lies once turned about its center, pushed back inside a grid. Four turns give the same rectangle
 * again.
 */
export function turnedRect(rect: Rect, transform: Transform, surface: Surface): Rect {
  if (!transform.startsWith('rotate')) return rect;
  const slide = (rect.width - rect.height) / 2n;
  return pushedInside({ x: rect.x + slide, y: rect.y - slide, width: rect.height, height: rect.width }, surface);
}

/** The box of turned cells, moved as little as it takes to lie on a grid. */
export function pushedInside(turned: Rect, surface: Surface): Rect {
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
