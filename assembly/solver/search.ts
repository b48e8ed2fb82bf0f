// Decide, propagate, and on a conflict learn a clause and jump back.
import { assign, isFalse, isTrue, levels, levelStarts, NO_REASON, trail, unassign } from './assignment';
import { propagateClauses, reduceClauses, storeClause } from './clauses';
import { learn, learned } from './learn';
import { decay, nextVariable, prefer, preferred, requeue } from './order';
import { propagateTransitions, retractFromTransitions } from './transitions';

const UNSATISFIABLE = 0;
const SATISFIED = 1;
const UNDECIDED = 2;

/** In conflicts. Restarts come after this times the terms of Luby's sequence: 1, 1, 2, 1, 1, 2, 4 and so on. */
const RESTART_UNIT = 128;
const FIRST_REDUCTION = 2000;
const REDUCTION_GROWTH = 100;

let conflictCount = 0;
let isRefuted = false;
/** How much of the trail has been propagated. */
let propagated = 0;
let restarts = 0;
let nextRestart = 0;
let reductions = 0;
let nextReduction = 0;

export function resetSearch(): void {
  conflictCount = 0;
  isRefuted = false;
  propagated = 0;
  restarts = 0;
  nextRestart = RESTART_UNIT;
  reductions = 0;
  nextReduction = FIRST_REDUCTION;
}

export function conflicts(): i32 {
  return conflictCount;
}

/** It may be called between searches. No literal may be in the clause twice. */
export function addClause(start: usize, length: i32): void {
  backtrack(0);
  learned.length = 0;
  for (let index = 0; index < length; index++) {
    const literal = load<i32>(start + 4 * index);
    if (isTrue(literal)) return;
    if (!isFalse(literal)) learned.push(literal);
  }
  if (learned.length === 0) isRefuted = true;
  else if (learned.length === 1) assign(learned[0], NO_REASON);
  else storeClause(learned, 0);
}

/** Goes on from where it was, for up to so many conflicts. */
export function search(budget: i32): i32 {
  const last = conflictCount + budget;
  while (!isRefuted) {
    const conflict = propagate();
    if (conflict !== NO_REASON) jumpBack(conflict);
    else if (conflictCount >= last) return UNDECIDED;
    else if (conflictCount >= nextReduction) reduce();
    else if (conflictCount >= nextRestart) restart();
    else if (!decide()) return SATISFIED;
  }
  return UNSATISFIABLE;
}

function propagate(): i32 {
  let conflict = NO_REASON;
  while (conflict === NO_REASON && propagated < trail.length) {
    const literal = trail[propagated++];
    conflict = propagateTransitions(literal);
    if (conflict === NO_REASON) conflict = propagateClauses(literal ^ 1);
  }
  return conflict;
}

function jumpBack(conflict: i32): void {
  conflictCount++;
  isRefuted = levelStarts.length === 0;
  if (isRefuted) return;
  const glue = learn(conflict);
  const isUnit = learned.length === 1;
  backtrack(isUnit ? 0 : levels[learned[1] >> 1]);
  assign(learned[0], isUnit ? NO_REASON : storeClause(learned, glue));
  decay();
}

/** False if there is nothing left to decide. */
function decide(): bool {
  const variable = nextVariable();
  if (variable < 0) {
    for (let at = 0; at < trail.length; at++) prefer(trail[at]);
    return false;
  }
  levelStarts.push(trail.length);
  assign(2 * variable + preferred(variable), NO_REASON);
  return true;
}

function restart(): void {
  backtrack(0);
  nextRestart = conflictCount + RESTART_UNIT * luby(++restarts);
}

function reduce(): void {
  backtrack(0);
  reduceClauses();
  nextReduction = conflictCount + FIRST_REDUCTION + REDUCTION_GROWTH * ++reductions;
}

function backtrack(level: i32): void {
  if (level >= levelStarts.length) return;
  const start = levelStarts[level];
  for (let at = trail.length - 1; at >= start; at--) {
    const literal = trail[at];
    if (at < propagated) retractFromTransitions(literal);
    unassign(literal);
    prefer(literal);
    requeue(literal >> 1);
  }
  trail.length = start;
  levelStarts.length = level;
  propagated = start;
}

function luby(index: i32): i32 {
  const top = 1 << (31 - clz(index));
  return index === 2 * top - 1 ? top : luby(index - top + 1);
}
