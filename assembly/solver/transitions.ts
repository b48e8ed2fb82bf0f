// That cells follow the rule. As clauses, that would take some 200 for each cell. Here each has only its state in the
// rule's table, and a clause is worked out where a conflict needs one.
import { assign, isAssigned, levels, NO_REASON } from './assignment';
import { List, zeroed, zeros } from './list';
import { isCovered } from './marks';
import { FORBIDDEN, impliedBy, PLACES, weightOf } from './rule-table';

/** The places that an explanation might do without, each as its level, its place and its digit. */
const SPARE = memory.data(4 * PLACES);

let members: usize = 0;
let states: usize = 0;
/** For each variable in turn, the transitions that it is in, each as two numbers: itself and the variable's weight. */
let occurrences = changetype<List>(0);
let firstOccurrences = changetype<List>(0);
/** For a variable that a transition implied, the forbidden state that its other value would have made. */
let forbiddenStates = changetype<List>(0);

/** `list` is the address of their variables. */
export function useTransitions(list: usize, count: i32): void {
  members = list;
  states = zeroed(2 * count);
  forbiddenStates = zeros(levels.length);
  listOccurrences(count);
}

/** Enters a literal that has become true, and assigns what follows. Returns the reason for a conflict, if there is one. */
export function propagateTransitions(literal: i32): i32 {
  const digit = 1 + (literal & 1);
  const end = firstOccurrences[(literal >> 1) + 1];
  let conflict = NO_REASON;
  for (let at = firstOccurrences[literal >> 1]; at < end; at += 2) {
    const transition = occurrences[at];
    const state = stateOf(transition) + digit * occurrences[at + 1];
    store<u16>(states + 2 * transition, state);
    const implied = impliedBy(state);
    if (implied === 0 || conflict !== NO_REASON) continue;
    if (implied === FORBIDDEN) conflict = ~transition;
    else assignImplied(transition, state, implied);
  }
  return conflict;
}

export function retractFromTransitions(literal: i32): void {
  const digit = 1 + (literal & 1);
  const end = firstOccurrences[(literal >> 1) + 1];
  for (let at = firstOccurrences[literal >> 1]; at < end; at += 2) {
    const transition = occurrences[at];
    store<u16>(states + 2 * transition, stateOf(transition) - digit * occurrences[at + 1]);
  }
}

/**
 * Lists false literals that are enough for a transition to imply a variable, or with -1, to be in conflict. It does
 * without the latest decided where it can. Those that cost the learned clause nothing are relied on, and not listed.
 */
export function explainTransition(transition: i32, implied: i32, list: List): void {
  let state = implied < 0 ? stateOf(transition) : forbiddenStates[implied];
  let spare = 0;
  for (let place = 0, digits = state; digits > 0; place++, digits /= 3) {
    const variable = memberOf(transition, place);
    const digit = digits % 3;
    if (digit === 0 || variable === implied || levels[variable] === 0 || isCovered(variable)) continue;
    insertSpare(spare++, (levels[variable] << 6) | (place << 2) | digit);
  }
  for (let index = 0; index < spare; index++) {
    const entry = load<i32>(SPARE + 4 * index);
    const place = (entry >> 2) & 15;
    const digit = entry & 3;
    const without = state - digit * weightOf(place);
    if (impliedBy(without) === FORBIDDEN) state = without;
    else list.push(2 * memberOf(transition, place) + (digit & 1));
  }
}

/** Keeps the greatest first. */
// @inline
function insertSpare(count: i32, entry: i32): void {
  let at = SPARE + 4 * count;
  for (; at > SPARE && load<i32>(at - 4) < entry; at -= 4) store<i32>(at, load<i32>(at - 4));
  store<i32>(at, entry);
}

/** One that is assigned already is still to be entered, and any conflict shows then. */
// @inline
function assignImplied(transition: i32, state: i32, implied: i32): void {
  for (let bits = implied; bits !== 0; bits &= bits - 1) {
    const place = ctz(bits) >> 1;
    const value = ctz(bits) & 1;
    const variable = memberOf(transition, place);
    if (isAssigned(variable)) continue;
    forbiddenStates[variable] = state + (2 - value) * weightOf(place);
    assign(2 * variable + value, ~transition);
  }
}

function listOccurrences(count: i32): void {
  const variables = levels.length;
  occurrences = zeros(2 * PLACES * count);
  firstOccurrences = zeros(variables + 1);
  for (let at = 0; at < PLACES * count; at++) firstOccurrences[memberOf(0, at)] += 2;
  for (let variable = 0; variable < variables; variable++) firstOccurrences[variable + 1] += firstOccurrences[variable];
  // Each variable's entry now has the end of its part, and moves to the start as that is filled.
  for (let at = PLACES * count - 1; at >= 0; at--) {
    const first = firstOccurrences[memberOf(0, at)] - 2;
    firstOccurrences[memberOf(0, at)] = first;
    occurrences[first] = at / PLACES;
    occurrences[first + 1] = weightOf(at % PLACES);
  }
}

// @inline
function memberOf(transition: i32, place: i32): i32 {
  return load<i32>(members + 4 * (PLACES * transition + place));
}

// @inline
function stateOf(transition: i32): i32 {
  return load<u16>(states + 2 * transition);
}
