import { paceOf } from '../../../core/exhibit';
import { seeded } from '../../../core/library/showpieces';
import { StateBuilder } from '../../../core/pattern/builder';
import type { Pattern } from '../../../core/pattern/pattern';
import { seededRandom } from '../../../core/random';
import { isFromFile } from '../../../core/rules/families';
import { type Rule, sameRule } from '../../../core/rules/rule';
import { type Grid, rectOfGrid } from '../../../core/rules/surface';
import type { Clip } from '../../../player/player';

/** A random soup shows nothing of these rules, so their previews use a known pattern. */
const STAGED = ['WireWorld circuit', 'Langton’s highway'];

/** A soup under the rule, on a torus with room for its neighborhood. */
export function previewOf(rule: Rule): Clip {
  const staged = isFromFile(rule) && STAGED.map(seeded).find(({ world }) => sameRule(world.rule, rule));
  if (staged) return staged;
  const rows = Math.max(rule.range, Math.min(32 + 8 * (rule.range - 1), 160));
  const surface: Grid = { edges: 'torus', columns: 4 * rows, rows };
  const world = { rule, surface, generation: 0n, pattern: soupOn(surface, rule) };
  return { world, framing: rectOfGrid(surface), pace: paceOf(12), lead: 0n, loop: 150n };
}

/** It thickens from left to right, since each rule thrives at a density of its own. */
function soupOn(grid: Grid, rule: Rule): Pattern {
  const builder = new StateBuilder();
  const random = seededRandom(1);
  for (let y = 0; y < Math.min(grid.rows, 160); y++) {
    for (let x = 0; x < Math.min(grid.columns, 640); x++) {
      const lives = random() % 100 < 15 + (50 * x) / grid.columns;
      if (lives) builder.addRun(x, y, 1, isFromFile(rule) ? 1 + (random() % (rule.states - 1)) : 1);
    }
  }
  return builder.build(rectOfGrid(grid));
}
