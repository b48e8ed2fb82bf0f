// Runs the solver on a problem, within a time.
import type { OnProgress } from '../engine/evolve';
import type { Pattern } from '../pattern/pattern';
import { isOff, isOn } from './formula';
import type { Problem } from './problem';
import { Solver } from './solver';

/** Found; proved impossible; or out of time. */
export type Answer = { readonly found: true; readonly pattern: Pattern } | { readonly found: false | null };

export interface TimeLimit {
  readonly seconds: number;
  /** Hears how much of that time has passed. */
  readonly onProgress?: OnProgress;
}

/** Says whether a solution will do. One that will not is ruled out, and the search goes on. */
export type Filter = (pattern: Pattern) => boolean;

/** The clock is read after so many conflicts. */
const SLICE = 500;
const PROGRESS_MS = 200;
export function firstAnswer(
  problem: Problem,
  { seconds, onProgress }: TimeLimit,
  accepts: Filter = () => true,
): Answer {
  const start = performance.now();
  const solver = new Solver(problem.spacetime.formula);
  let reported = start;
  for (let now = start; now - start <= 1000 * seconds; now = performance.now()) {
    const answer = nextAnswer(problem, solver, accepts);
    if (answer.found !== null) return answer;
    if (now - reported < PROGRESS_MS) continue;
    onProgress?.((now - start) / 1000 / seconds);
    reported = now;
  }
  return { found: null };
}

/** One slice of the search. */
export function nextAnswer({ spacetime, first, cells }: Problem, solver: Solver, accepts: Filter): Answer {
  const found = solver.search(SLICE);
  if (!found) return { found };
  const pattern = spacetime.patternOf(cells.filter((cell) => solver.isOn(first(cell))));
  if (accepts(pattern)) return { found, pattern };
  solver.require(cells.map(first).map((variable) => (solver.isOn(variable) ? isOff(variable) : isOn(variable))));
  return { found: null };
}
