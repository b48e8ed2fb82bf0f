import { boxOf, listCells, shapeKey } from '../analysis/cells';
import { cycleOf } from '../analysis/cycle';
import { phasesOf } from '../analysis/part';
import type { Motion } from '../analysis/recurrence';
import type { Sandbox } from '../analysis/sandbox';
import { orientationsUnder, orientedUnder } from '../editing/turning';
import type { Cell } from '../geometry';
import { cornered, type Pattern } from '../pattern/pattern';
import type { Transform } from '../pattern/transform';

/** How to get from a part to one of its orientations and phases: turn it, and then advance it. */
export interface Posing {
  readonly transforms: readonly Transform[];
  readonly generations: number;
}

/** A part in one orientation and phase, with its top left at (0, 0). */
export interface Pose {
  readonly posing: Posing;
  readonly cells: readonly Cell[];
  readonly middle: Cell;
  readonly cycle: Motion | null;
}

/** Each pose that looks different, the part as it is first. A part that never comes back has only its present phase. */
export function posesOf(sandbox: Sandbox, part: Pattern): Pose[] {
  const poses = new Map<string, Pose>();
  for (const transforms of orientationsUnder(sandbox.rule)) {
    // Under a rule that is not isotropic, each orientation may have another cycle.
    const turned = cornered(orientedUnder(sandbox.rule, part, transforms));
    const cycle = cycleOf(sandbox, turned);
    let generations = 0;
    for (const phase of phasesOf(sandbox, turned, cycle?.period ?? 1)) {
      const cells = listCells(cornered(phase));
      const { right, bottom } = boxOf(cells);
      const middle = { x: right >> 1, y: bottom >> 1 };
      const key = shapeKey(cells);
      if (!poses.has(key)) poses.set(key, { posing: { transforms, generations }, cells, middle, cycle });
      generations++;
    }
  }
  return [...poses.values()];
}
