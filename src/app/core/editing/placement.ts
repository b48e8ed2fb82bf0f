import { centerOf, clamp, type Rect } from '../geometry';
import { boundsOf, cropped, EMPTY_PATTERN, merged, type Pattern, populationOf, translated } from '../pattern/pattern';
import type { Transform } from '../pattern/transform';
import { Refusal } from '../refusal';
import { isGrid, lapsOf, rectOfGrid, type Surface } from '../rules/surface';
import type { World } from '../world';
import { fitsOn } from './fit';

/** The cells that land on the surface, carried round wherever its edges join without a twist. */
export function wrapped(pattern: Pattern, surface: Surface): Pattern {
  if (!isGrid(surface)) return pattern;
  const area = rectOfGrid(surface);
  return lapsOf(surface).reduce(
    (landed, [dx, dy]) => merged(landed, cropped(translated(pattern, BigInt(dx), BigInt(dy)), area)),
    EMPTY_PATTERN,
  );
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
