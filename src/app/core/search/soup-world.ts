import { soupPattern } from '../formats/hash-soup';
import { PLANE } from '../rules/surface';
import { NO_INFO, type NamedWorld } from '../world';
import type { SearchSettings } from './result';
import { searchableRule, soupAddress } from './settings';

/** A soup of a search on the plane, with its address as a comment. */
export function soupWorld(settings: SearchSettings, soup: number | ''): NamedWorld {
  const { rule, symmetry, seed } = settings;
  const info = { ...NO_INFO, name: `Soup ${seed}${soup}`, comments: [soupAddress(settings, soup)] };
  return {
    rule: searchableRule(rule),
    surface: PLANE,
    generation: 0n,
    pattern: soupPattern(seed + soup, symmetry),
    info,
  };
}
