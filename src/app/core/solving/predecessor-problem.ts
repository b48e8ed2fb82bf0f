import { grown, type Rect } from '../geometry';
import { boundsOf, merged, type Pattern } from '../pattern/pattern';
import type { TwoStateRule } from '../rules/rule';
import { PLANE, type Surface } from '../rules/surface';
import { ALIVE, type Formula } from './formula';
import type { Problem } from './problem';
import { Spacetime } from './spacetime';

export interface Ancestry {
  readonly rule: TwoStateRule;
  readonly surface: Surface;
  readonly box: Rect;
  /** What the cells in the box are to become. */
  readonly target: Pattern;
  /** Other cells, which must go on as they would alone: in each generation, from the first to the target's. */
  readonly others: readonly Pattern[];
}

export function predecessorProblem({ rule, surface, box, target, others }: Ancestry): Problem {
  const spacetime = new Spacetime(rule, surface, box);
  const earlier = others.slice(0, -1).map((cells) => spacetime.unknownLayer(spacetime.knownLayer(cells)));
  const layers = [...earlier, spacetime.knownLayer(merged(others.at(-1)!, target))];
  earlier.forEach((layer, generation) => spacetime.requireStep(layer, layers[generation + 1]));
  const [first] = layers;
  const cells = spacetime.cells.filter((cell) => first(cell) !== ALIVE);
  return { spacetime, first, cells, focus: spacetime.liveCellsOf(target) };
}

/** Asks only for the cells in the target's own box, whatever happens around them. With no answer, it is an orphan. */
export function orphanFormula(rule: TwoStateRule, target: Pattern): Formula {
  const bounds = boundsOf(target)!;
  const spacetime = new Spacetime(rule, PLANE, grown(bounds, 1n));
  spacetime.requireStep(spacetime.unknownLayer(), spacetime.knownLayer(target), spacetime.cellsIn(bounds));
  return spacetime.formula;
}
