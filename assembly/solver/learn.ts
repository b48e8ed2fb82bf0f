// From a conflict to a clause that has one literal of the latest level, the first unique implication point.
import { levels, levelStarts, NO_REASON, reasons, trail } from './assignment';
import { explainClause, noteUse } from './clauses';
import { List, zeros } from './list';
import { clearMarks, isCovered, isMarked, mark, resetMarks } from './marks';
import { bump } from './order';
import { explainTransition } from './transitions';

/** How far back the reasons of a literal are followed, to see whether it can be dropped. */
const DEEPEST = 30;

/** Its first literal is that of the latest level, and its second is of the next latest. */
export let learned = changetype<List>(0);

/** A stack of the reasons being looked at. */
let causes = changetype<List>(0);
/** For each level, the last conflict whose clause had a literal of it. */
let levelStamps = changetype<List>(0);
let stamp = 0;

export function resetLearning(variables: i32): void {
  learned = new List();
  resetMarks(variables);
  causes = new List();
  levelStamps = zeros(variables + 1);
}

/** Fills `learned`, and returns its glue. */
export function learn(conflict: i32): i32 {
  resolve(conflict);
  const glue = stampLevels();
  dropImplied();
  clearMarks();
  for (let index = 2; index < learned.length; index++) {
    const literal = learned[index];
    if (levels[literal >> 1] <= levels[learned[1] >> 1]) continue;
    learned[index] = learned[1];
    learned[1] = literal;
  }
  return glue;
}

/** Replaces literals of the latest level by their reasons, the latest first, until one is left. */
function resolve(conflict: i32): void {
  learned.length = 0;
  learned.push(0);
  let at = trail.length;
  let open = takeIn(conflict, -1);
  while (true) {
    do at--;
    while (!isMarked(trail[at] >> 1));
    if (--open === 0) break;
    open += takeIn(reasons[trail[at] >> 1], trail[at] >> 1);
  }
  learned[0] = trail[at] ^ 1;
}

/** Adds a reason's new literals of earlier levels to the clause, and counts those of the latest. */
function takeIn(reason: i32, implied: i32): i32 {
  let open = 0;
  causes.length = 0;
  explain(reason, implied);
  if (reason >= 0) noteUse(reason);
  for (let index = 0; index < causes.length; index++) {
    const variable = causes[index] >> 1;
    if (isMarked(variable) || levels[variable] === 0) continue;
    mark(variable, true);
    bump(variable);
    if (levels[variable] === levelStarts.length) open++;
    else learned.push(causes[index]);
  }
  return open;
}

function stampLevels(): i32 {
  let count = 0;
  stamp++;
  for (let index = 0; index < learned.length; index++) {
    const level = levels[learned[index] >> 1];
    count += i32(levelStamps[level] !== stamp);
    levelStamps[level] = stamp;
  }
  return count;
}

/** Shortens the clause by the literals that follow from its others. */
function dropImplied(): void {
  let kept = 1;
  for (let index = 1; index < learned.length; index++) {
    if (!hasCoveredReason(learned[index] >> 1, 0)) learned[kept++] = learned[index];
  }
  learned.length = kept;
}

function hasCoveredReason(variable: i32, depth: i32): bool {
  if (reasons[variable] === NO_REASON || depth > DEEPEST || levelStamps[levels[variable]] !== stamp) return false;
  const first = causes.length;
  explain(reasons[variable], variable);
  let isAllCovered = true;
  for (let index = first; isAllCovered && index < causes.length; index++) {
    const cause = causes[index] >> 1;
    if (levels[cause] === 0) continue;
    if (!isMarked(cause)) mark(cause, hasCoveredReason(cause, depth + 1));
    isAllCovered = isCovered(cause);
  }
  causes.length = first;
  return isAllCovered;
}

// @inline
function explain(reason: i32, implied: i32): void {
  if (reason >= 0) explainClause(reason, implied, causes);
  else explainTransition(~reason, implied, causes);
}
