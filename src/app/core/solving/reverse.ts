// Running backward: a pattern that becomes a given one.
import type { Engine } from '../engine/engine';
import { evolved } from '../engine/evolve';
import { EMPTY_PATTERN, merged, type Pattern, samePattern } from '../pattern/pattern';
import { type Answer, firstAnswer, type TimeLimit } from './answers';
import { type Ancestry, orphanFormula, predecessorProblem } from './predecessor-problem';
import { boxOfReversal, type Reversal } from './reversal';
import { solvableRule } from './scope';
import { smallerAnswer } from './smaller';
import { Solver } from './solver';

export type Predecessor = Answer & { readonly isGardenOfEden?: boolean };

/** Past this, "impossible within the box" is all that is said. */
const SECONDS_FOR_ORPHAN = 10;

export function reverse(engine: Engine, reversal: Reversal, limit: TimeLimit): Predecessor {
  const start = performance.now();
  const ancestry = ancestryOf(engine, reversal);
  const answer = firstAnswer(predecessorProblem(ancestry), limit);
  if (answer.found) checkPredecessor(engine, ancestry, answer.pattern);
  if (answer.found !== false) return answer;
  const deadline = Math.min(start + 1000 * limit.seconds, performance.now() + 1000 * SECONDS_FOR_ORPHAN);
  return { found: false, isGardenOfEden: isOrphan(ancestry, deadline) };
}

/** One with fewer cells, or else the same. */
export function smallerPredecessor(engine: Engine, reversal: Reversal, known: Pattern, work: number): Pattern {
  const ancestry = ancestryOf(engine, reversal);
  const pattern = smallerAnswer(predecessorProblem(ancestry), known, work);
  checkPredecessor(engine, ancestry, pattern);
  return pattern;
}

function ancestryOf(engine: Engine, reversal: Reversal): Ancestry {
  const { world, rest = EMPTY_PATTERN, generations } = reversal;
  const rule = solvableRule(world.rule, 'Running backward');
  const box = boxOfReversal(reversal);
  const others = [rest];
  while (others.length <= generations) others.push(evolved(engine, { ...world, pattern: others.at(-1)! }, 1n));
  return { rule, surface: world.surface, box, target: world.pattern, others };
}

function isOrphan({ rule, target }: Ancestry, deadline: number): boolean {
  const solver = new Solver(orphanFormula(rule, target));
  let hasParent = null;
  while (hasParent === null && performance.now() < deadline) hasParent = solver.search();
  return hasParent === false;
}

function checkPredecessor(engine: Engine, { rule, surface, target, others }: Ancestry, pattern: Pattern): void {
  const start = { rule, surface, generation: 0n, pattern: merged(others[0], pattern) };
  const end = evolved(engine, start, BigInt(others.length - 1));
  if (!samePattern(end, merged(others.at(-1)!, target))) throw new Error('The solver’s answer failed its check.');
}
