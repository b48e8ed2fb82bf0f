// Which rules can run on which surfaces, and how they behave there.
import { Refusal } from '../refusal';
import { bornFromNothing, familyOf, isTwoState } from './families';
import type { Rule, TwoStateRule } from './rule';
import { checkGrid, isGrid, STRAIGHT_EDGES, type Surface } from './surface';

/** Refuses a surface that cannot exist, or that the rule cannot run on. */
export function checkSurface(surface: Surface, rule?: Rule): void {
  if (isGrid(surface)) checkGrid(surface);
  const fault = rule && whyNotOn(surface, rule);
  if (fault) throw new Refusal(fault);
}

/** Why the rule cannot run on the surface, if it cannot. */
export function whyNotOn(surface: Surface, rule: Rule): string | null {
  if (!isGrid(surface))
    return bornFromNothing(rule) && !familyOf(rule).runsOnLiveBackground(rule) ? fillsThePlane(rule) : null;
  if (rule.range === 1 || surface.edges === 'walls') return null;
  const reaches = `${rule.notation} reaches ${rule.range} cells`;
  if (!STRAIGHT_EDGES.includes(surface.edges)) return `${reaches}, and cannot run across twisted or shifted edges.`;
  return Math.min(surface.columns, surface.rows) < rule.range
    ? `${reaches}, and needs a grid at least that large.`
    : null;
}

export function fillsThePlane({ notation }: Rule): string {
  return `${notation} has birth on 0 neighbors (B0), which would fill the infinite plane. It needs a bounded grid.`;
}

/**
 * Whether the empty background comes to life. As in Golly, the cells of such a world are those that differ from the
 * background, which is alive in all generations if it survives, and otherwise in the odd ones.
 */
export function hasLiveBackground(rule: Rule, surface: Surface): boolean {
  return !isGrid(surface) && bornFromNothing(rule);
}

/** Whether a world has two states, the 3×3 neighborhood, and empty space that stays empty or has edges. */
export function isTwoStateWorld({ rule, surface }: { rule: Rule; surface: Surface }): boolean {
  return isTwoState(rule) && !hasLiveBackground(rule, surface);
}

/** Whether all that is drawn can blink at once. */
export function canFlash({ rule, surface }: { rule: Rule; surface: Surface }): boolean {
  return isGrid(surface) && bornFromNothing(rule);
}

export function backgroundNotice({ table }: TwoStateRule): string {
  const when = table[511] ? 'always alive' : 'alive in the odd generations';
  return `The rule has birth on 0 neighbors (B0). As in Golly, the cells are those that differ from the background, which is ${when}.`;
}
