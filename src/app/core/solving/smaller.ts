// Looks for an answer with fewer cells. It asks for fewer in one window at a time and holds the rest, which gains far
// sooner than asking it of the whole.
import { boxOf } from '../analysis/cells';
import type { Cell } from '../geometry';
import type { Pattern } from '../pattern/pattern';
import { type Filter, nextAnswer } from './answers';
import { isOff, isOn } from './formula';
import type { Problem } from './problem';
import { Solver } from './solver';

/** The side of the square window in each round. Within a round, the window moves by half its side at a time. */
const SIDES = [6, 8, 10, 14];
/**
 * For a user who has a first answer meanwhile, and for a program that waits. Work is counted in conflicts, and not
 * timed, so that the answer is the same on every machine.
 */
export const SHRINKING_WORK = { watched: 40_000, awaited: 4000 };
const MOST_IN_A_WINDOW = 1000;
/** What else counts as a conflict: loading so many variables, or taking in a solution with so many. */
const VARIABLES_A_CONFLICT = 20;

export function smallerAnswer(problem: Problem, answer: Pattern, work: number, accepts: Filter = () => true): Pattern {
  const shrinker = new Shrinker(problem, answer, work, accepts);
  for (const side of SIDES) while (shrinker.sweep(side));
  return shrinker.answer;
}

class Shrinker {
  private alive = new Set<Cell>();

  constructor(
    private readonly problem: Problem,
    public answer: Pattern,
    private work: number,
    private readonly accepts: Filter,
  ) {
    this.adopt(answer);
  }

  /** Says whether it has gained. */
  sweep(side: number): boolean {
    const before = this.alive.size;
    const { left, top, right, bottom } = boxOf([...this.alive]);
    const stride = side / 2;
    for (let y = top - stride; y < bottom; y += stride) {
      for (let x = left - stride; x < right && this.work > 0; x += stride) {
        this.shrinkWithin((cell) => cell.x >= x && cell.x < x + side && cell.y >= y && cell.y < y + side);
      }
    }
    return this.alive.size < before;
  }

  private shrinkWithin(isInside: (cell: Cell) => boolean): void {
    const population = (): number => [...this.alive].filter(isInside).length;
    if (population() === 0) return;
    const { spacetime, first, cells } = this.problem;
    const formula = spacetime.formula.copy();
    const moreThan = formula.tally(cells.filter(isInside).map(first), population());
    const solver = new Solver(formula);
    for (const cell of cells) if (!isInside(cell)) solver.require([(this.alive.has(cell) ? isOn : isOff)(first(cell))]);

    let spent = 0;
    for (let tries = 1; population() > 0 && spent < MOST_IN_A_WINDOW; tries++) {
      solver.require([isOff(moreThan[population() - 1])]);
      const next = nextAnswer(this.problem, solver, this.accepts);
      spent = solver.conflicts + (tries * formula.variables) / VARIABLES_A_CONFLICT;
      if (next.found === false) break;
      if (next.found) this.adopt(next.pattern);
    }
    this.work -= spent;
  }

  private adopt(answer: Pattern): void {
    this.answer = answer;
    this.alive = new Set(this.problem.spacetime.liveCellsOf(answer));
  }
}
