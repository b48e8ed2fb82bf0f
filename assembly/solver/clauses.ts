// The given and the learned clauses, one after another in one list. The first two literals of each are watched.
import { assign, isFalse, isTrue, NO_REASON } from './assignment';
import { List, zeroed, zeros } from './list';

/** The fields before a clause's literals. Its glue is how many levels it spanned when it was learned, or 0 if given. */
const SIZE = 0;
const GLUE = 1;
const IS_USED = 2;
const LITERALS = 3;

/** A clause of this glue is kept for good, and one up to the next for as long as it is used. */
const LASTING_GLUE = 2;
const USEFUL_GLUE = 6;
const GREATEST_GLUE = 63;

let clauses = changetype<List>(0);
/** For each literal, a list of the clauses that watch it. Before each is another literal that may satisfy it. */
let watchLists: usize = 0;
let literalCount = 0;
let countsByGlue = changetype<List>(0);

export function resetClauses(variables: i32): void {
  clauses = new List();
  literalCount = 2 * variables;
  watchLists = zeroed(literalCount * offsetof<List>());
  countsByGlue = zeros(GREATEST_GLUE + 1);
}

/** It has two literals or more. Returns its place. */
export function storeClause(literals: List, glue: i32): i32 {
  const clause = clauses.length;
  clauses.push(literals.length);
  clauses.push(min(glue, GREATEST_GLUE));
  clauses.push(1);
  for (let index = 0; index < literals.length; index++) clauses.push(literals[index]);
  watchFirstTwo(clause);
  return clause;
}

/** Assigns what follows from a literal that has become false. Returns a clause that is in conflict, if there is one. */
export function propagateClauses(falsified: i32): i32 {
  const watches = watchesOf(falsified);
  const count = watches.length;
  let conflict = NO_REASON;
  let kept = 0;
  for (let at = 0; at < count; at += 2) {
    let other = watches[at];
    const clause = watches[at + 1];
    if (!isTrue(other) && conflict === NO_REASON) {
      other = clauses[clause + LITERALS] ^ clauses[clause + LITERALS + 1] ^ falsified;
      if (!isTrue(other)) {
        if (watchAnother(clause, falsified, other)) continue;
        if (isFalse(other)) conflict = clause;
        else assign(other, clause);
      }
    }
    watches[kept++] = other;
    watches[kept++] = clause;
  }
  watches.length = kept;
  return conflict;
}

/** Lists its literals but that of the implied variable. */
export function explainClause(clause: i32, implied: i32, list: List): void {
  const end = endOf(clause);
  for (let at = clause + LITERALS; at < end; at++) if (clauses[at] >> 1 !== implied) list.push(clauses[at]);
}

export function noteUse(clause: i32): void {
  clauses[clause + IS_USED] = 1;
}

/** Forgets the worse half of the learned clauses, and all that is settled. No decision may be in force. */
export function reduceClauses(): void {
  const leastGlueForgotten = medianGlue();
  for (let literal = 0; literal < literalCount; literal++) watchesOf(literal).length = 0;
  let kept = 0;
  for (let clause = 0, end = 0; clause < clauses.length; clause = end) {
    end = endOf(clause);
    const glue = clauses[clause + GLUE];
    if ((isExpendable(clause) && glue >= leastGlueForgotten) || isSatisfied(clause)) continue;
    let next = kept + LITERALS;
    for (let at = clause + LITERALS; at < end; at++) if (!isFalse(clauses[at])) clauses[next++] = clauses[at];
    clauses[kept + SIZE] = next - kept - LITERALS;
    clauses[kept + GLUE] = glue;
    clauses[kept + IS_USED] = 0;
    watchFirstTwo(kept);
    kept = next;
  }
  clauses.length = kept;
}

function medianGlue(): i32 {
  let count = 0;
  for (let glue = 0; glue <= GREATEST_GLUE; glue++) countsByGlue[glue] = 0;
  for (let clause = 0; clause < clauses.length; clause = endOf(clause)) {
    if (!isExpendable(clause)) continue;
    countsByGlue[clauses[clause + GLUE]] += 1;
    count++;
  }
  let median = 0;
  for (let below = 0; 2 * below < count; below += countsByGlue[median]) median++;
  return median;
}

function isExpendable(clause: i32): bool {
  return clauses[clause + GLUE] > (clauses[clause + IS_USED] ? USEFUL_GLUE : LASTING_GLUE);
}

function isSatisfied(clause: i32): bool {
  const end = endOf(clause);
  for (let at = clause + LITERALS; at < end; at++) if (isTrue(clauses[at])) return true;
  return false;
}

// @inline
function watchAnother(clause: i32, falsified: i32, other: i32): bool {
  const end = endOf(clause);
  for (let at = clause + LITERALS + 2; at < end; at++) {
    const literal = clauses[at];
    if (isFalse(literal)) continue;
    clauses[clause + LITERALS] = other;
    clauses[clause + LITERALS + 1] = literal;
    clauses[at] = falsified;
    watch(literal, other, clause);
    return true;
  }
  return false;
}

function watchFirstTwo(clause: i32): void {
  watch(clauses[clause + LITERALS], clauses[clause + LITERALS + 1], clause);
  watch(clauses[clause + LITERALS + 1], clauses[clause + LITERALS], clause);
}

// @inline
function watch(literal: i32, other: i32, clause: i32): void {
  const watches = watchesOf(literal);
  watches.push(other);
  watches.push(clause);
}

// @inline
function watchesOf(literal: i32): List {
  return changetype<List>(watchLists + literal * offsetof<List>());
}

// @inline
function endOf(clause: i32): i32 {
  return clause + LITERALS + clauses[clause + SIZE];
}
