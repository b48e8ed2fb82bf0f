// Runs the solver on a problem, within a time.
import type { OnProgress } from '../engine/evolve';
import type { Cell } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import { range } from '../rules/rule';
import { isOff, isOn } from './formula';
import type { Problem } from './problem';
import { Solver } from './solver';
import { keyOf } from './spacetime';

/** Found; proved impossible; or out of time. */
export type Answer = { readonly found: true; readonly pattern: Pattern } | { readonly found: false | null };

export interface TimeLimit {
  readonly seconds: number;
  /** Hears how much of that time has passed. */
  readonly onProgress?: OnProgress;
}

/** Says whether a solution will do. One that will not is ruled out, and the search goes on. */
export type Filter = (pattern: Pattern) => boolean;

const PROGRESS_MS = 200;
/**
 * With room to spare, the solver fills it with long trails of cells that happen to die. So it first spends a few slices
 * within each of these distances of the problem's focus, as long as that leaves out most of the box.
 */
const NEAR = { distances: [1, 2, 3, 4, 6], slices: 40 };

export function firstAnswer(
  problem: Problem,
  { seconds, onProgress }: TimeLimit,
  accepts: Filter = () => true,
): Answer {
  const start = performance.now();
  let reported = start;
  for (const answer of attemptsAt(problem, accepts)) {
    const now = performance.now();
    if (answer.found !== null) return answer;
    if (now - start > 1000 * seconds) break;
    if (now - reported < PROGRESS_MS) continue;
    onProgress?.((now - start) / 1000 / seconds);
    reported = now;
  }
  return { found: null };
}

/** What each slice of the search comes to. Only a search of the whole box can say that there is no answer. */
function* attemptsAt(problem: Problem, accepts: Filter): Generator<Answer> {
  const { spacetime, first, cells } = problem;
  for (const distance of NEAR.distances) {
    const far = cellsBeyond(distance, problem);
    if (2 * far.length < cells.length) break;
    const solver = new Solver(spacetime.formula);
    for (const cell of far) solver.require([isOff(first(cell))]);
    for (let slice = 0; slice < NEAR.slices; slice++) {
      const answer = nextAnswer(problem, solver, accepts);
      if (answer.found === false) break;
      yield answer;
    }
  }
  const solver = new Solver(spacetime.formula);
  for (;;) yield nextAnswer(problem, solver, accepts);
}

function cellsBeyond(distance: number, { spacetime, cells, focus }: Problem): Cell[] {
  const offsets = range(-distance, distance);
  const around = ({ x, y }: Cell): Cell[] => offsets.flatMap((dy) => offsets.map((dx) => ({ x: x + dx, y: y + dy })));
  const near = new Set(focus.flatMap(around).map((place) => keyOf(spacetime.onSurface(place) ?? place)));
  return cells.filter((cell) => !near.has(keyOf(cell)));
}

/** One slice of the search. */
export function nextAnswer({ spacetime, first, cells }: Problem, solver: Solver, accepts: Filter): Answer {
  const found = solver.search();
  if (!found) return { found };
  const pattern = spacetime.patternOf(cells.filter((cell) => solver.isOn(first(cell))));
  if (accepts(pattern)) return { found, pattern };
  solver.require(cells.map(first).map((variable) => (solver.isOn(variable) ? isOff(variable) : isOn(variable))));
  return { found: null };
}
