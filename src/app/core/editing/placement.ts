import { centerOf } from '../geometry';
import { EMPTY_PATTERN, type Pattern, boundsOf, cropped, merged, populationOf, translated } from '../pattern/pattern';
import { withStates } from '../pattern/states';
import type { Rule } from '../rules/rule';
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

/** A world's cells under another rule. Marks give way to the live cells, and states that the rule lacks are emptied. */
export function carriedUnder(rule: Rule, { pattern, rule: from }: Pick<World, 'pattern' | 'rule'>): Pattern {
  if (!pattern.layers) return pattern;
  if (from.kind === 'history' && rule.kind !== 'history') return withStates(pattern, (mark) => mark % 2);
  return from.states > rule.states ? withStates(pattern, (state) => (state < rule.states ? state : 0)) : pattern;
}

export function cellsCutOff(surface: Surface, world: World): bigint {
  return populationOf(world.pattern) - populationOf(carriedOnto(surface, world));
}
