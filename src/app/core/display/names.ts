import { NAMED_FAMILIES } from '../rules/named-families';
import { NAMED_RULES } from '../rules/named-rules';
import type { Rule } from '../rules/rule';
import { type Surface, isGrid } from '../rules/surface';

/** `HighLife`, or the notation of a rule that has no name. */
export function ruleName({ notation }: Rule): string {
  return (
    [...NAMED_RULES, ...Object.values(NAMED_FAMILIES).flat()].find((named) => named.notation === notation)?.name ??
    notation
  );
}

/** `torus 91×54`, or `plane`. */
export function surfaceName(surface: Surface): string {
  if (!isGrid(surface)) return 'plane';
  const edges = surface.edges === 'klein' ? 'Klein bottle' : surface.edges.replace('shifted-', 'shifted ');
  return `${edges} ${surface.columns}×${surface.rows}`;
}
