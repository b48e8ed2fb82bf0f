import { centerOf } from '../geometry';
import { EMPTY_PATTERN, type Pattern, boundsOf, cropped, merged, populationOf, translated } from '../pattern/pattern';
import { type Surface, isGrid, rectOfGrid } from '../rules/surface';
import type { World } from '../world';
import { piecesOf } from './areas';

/** The cells that land on the surface, carried round wherever its edges join without a twist. */
export function wrapped(pattern: Pattern, surface: Surface): Pattern {
  if (!isGrid(surface)) return pattern;
  const bounds = boundsOf(pattern);
  return (bounds ? piecesOf(bounds, surface) : []).reduce(
    (landed, { rect, dx, dy }) => merged(landed, cropped(translated(pattern, dx, dy), rect)),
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
