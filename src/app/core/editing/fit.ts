import type { Rect } from '../geometry';
import { type Surface, isGrid } from '../rules/surface';

/** Whether a rectangle of this size has room on the surface. */
export function fitsOn(surface: Surface, { width, height }: Pick<Rect, 'width' | 'height'>): boolean {
  return !isGrid(surface) || (width <= surface.columns && height <= surface.rows);
}
