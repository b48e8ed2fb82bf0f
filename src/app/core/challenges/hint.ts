// A hint that starts from the pupil's own cells: the solver completes them, or their placements are tried.
import { listCells, patternFrom } from '../analysis/cells';
import { Placer } from '../building/placements';
import { whyNoOutcome } from '../building/scope';
import { Workbench } from '../building/workbench';
import type { Engine } from '../engine/engine';
import { around, type Cell, encloses, grown, max, type Rect } from '../geometry';
import { counted } from '../numbers';
import { boundsOf, EMPTY_PATTERN, isEmpty, merged, type Pattern, populationOf, without } from '../pattern/pattern';
import { range } from '../rules/rule';
import { isGrid } from '../rules/surface';
import { firstAnswer } from '../solving/answers';
import { ALIVE, isOff, isOn } from '../solving/formula';
import { periodicProblem } from '../solving/periodic-problem';
import { predecessorProblem } from '../solving/predecessor-problem';
import type { Problem } from '../solving/problem';
import { boxOn, solvableRule } from '../solving/scope';
import { keyOf } from '../solving/spacetime';
import { type Challenge, drawnIn } from './challenge';
import { judge, placeOf } from './judge';

export interface Hint {
  readonly text: string;
  /** To be marked. */
  readonly cells: Pattern;
}

/** A hint must be quick, so these are far below what the solver and the workbench can do. */
const MOST = { seconds: 4, unknownCells: 4000, generations: 4, places: 900 };
const STILL: Cell = { x: 0, y: 0 };
/** How the small spaceships move in their period of 4. */
const SHIP_MOVES: readonly Cell[] = /* @__PURE__ */ range(-2, 2)
  .flatMap((y) => range(-2, 2).map((x) => ({ x, y })))
  .filter(({ x, y }) => Math.abs(x) + Math.abs(y) === 2);

/** Null where there is nothing to say of this attempt. */
export function hintFor(engine: Engine, challenge: Challenge, drawn: Pattern): Hint | null {
  const solves = (cells: Pattern): boolean => judge(engine, challenge, cells, () => undefined).isSolved;
  if (isEmpty(drawn)) return null;
  if (solves(drawn)) return { text: 'Your cells look ready to check.', cells: EMPTY_PATTERN };
  const problems = problemsFor(challenge);
  return problems.length > 0
    ? completion(challenge, drawn, problems, solves)
    : placement(engine, challenge, drawn, solves);
}

type Solves = (cells: Pattern) => boolean;

function completion(challenge: Challenge, drawn: Pattern, problems: Problem[], solves: Solves): Hint | null {
  for (const problem of problems) {
    holdToTerms(problem, challenge, drawn);
    const answer = firstAnswer(problem, { seconds: MOST.seconds / problems.length });
    if (answer.found === null) return null;
    if (!answer.found || !solves(drawnIn(challenge, answer.pattern))) continue;
    const missing = without(drawnIn(challenge, answer.pattern), drawn);
    const text = `Your cells can stay. One way to finish takes ${counted(populationOf(missing), 'more cell')}, starting at ${placeOf(missing)}.`;
    return { text, cells: patternFrom(listCells(missing).slice(0, 1)) };
  }
  return { text: 'The solver finds no way to finish with all of your cells. Take some away.', cells: EMPTY_PATTERN };
}

function placement(engine: Engine, { world, terms: { area } }: Challenge, drawn: Pattern, solves: Solves): Hint | null {
  const isOutOfScope = whyNoOutcome(world.rule, world.surface, populationOf(world.pattern));
  if (isOutOfScope || isEmpty(world.pattern) || area.width * area.height > MOST.places) return null;
  // Turned any way, the cells then stay within the area.
  const { width, height } = boundsOf(drawn)!;
  const [across, down] = [area.width, area.height].map((side) => max(1n, side - max(width, height) + 1n));
  const bench = Workbench.of(engine, world, area);
  try {
    const placements = new Placer(bench, drawn).within({ ...area, width: across, height: down });
    const cells = placements.find((each) => encloses(area, boundsOf(each.cells)!) && solves(each.cells))?.cells;
    return cells
      ? { text: `Your shape works in the marked place, from ${placeOf(cells)}.`, cells: without(cells, drawn) }
      : null;
  } finally {
    bench.close();
  }
}

/** Any one of them would do. There are none for a goal that is no work for the solver. */
function problemsFor({ world, terms: { area, goal } }: Challenge): Problem[] {
  const { surface, pattern: given } = world;
  const rule = solvableRule(world.rule, 'A hint');
  const boxWith = (margin: number): Rect => boxOn(surface, grown(around(area, boundsOf(given))!, BigInt(margin)));
  const isSmall = ({ width, height }: Rect, generations: number): boolean =>
    generations <= MOST.generations && Number(width * height) * generations <= MOST.unknownCells;
  if (goal.kind === 'become') {
    const box = around(boxWith(goal.generation), boundsOf(goal.target))!;
    const others = range(0, goal.generation).map(() => EMPTY_PATTERN);
    return isSmall(box, goal.generation)
      ? [predecessorProblem({ rule, surface, box, target: goal.target, others })]
      : [];
  }
  if (goal.kind !== 'still-life' && goal.kind !== 'oscillator' && goal.kind !== 'spaceship') return [];
  const period = goal.period ?? { 'still-life': 1, oscillator: 2, spaceship: 4 }[goal.kind];
  const box = boxWith(Math.min(period - 1, 2));
  if (!isSmall(box, period) || (goal.kind === 'spaceship' && (period !== 4 || isGrid(surface)))) return [];
  const moves = goal.kind === 'spaceship' ? SHIP_MOVES : [STILL];
  return moves.map((move) => periodicProblem({ rule, surface, box, given, period, move, population: goal.population }));
}

/** Generation 0 has the given and the drawn cells, no others outside the area, and no more than the budget. */
function holdToTerms({ spacetime, first, cells }: Problem, { world, terms }: Challenge, drawn: Pattern): void {
  const { formula } = spacetime;
  const isGiven = spacetime.knownLayer(world.pattern);
  const free = spacetime.cellsIn(terms.area).filter((cell) => isGiven(cell) !== ALIVE);
  const freeKeys = new Set(free.map(keyOf));
  for (const cell of spacetime.liveCellsOf(merged(world.pattern, drawn))) formula.require([isOn(first(cell))]);
  for (const cell of cells)
    if (!freeKeys.has(keyOf(cell)) && isGiven(cell) !== ALIVE) formula.require([isOff(first(cell))]);
  if (free.length > terms.budget)
    formula.require([isOff(formula.tally(free.map(first), terms.budget + 1)[terms.budget])]);
}
