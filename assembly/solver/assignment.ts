// What has been decided and implied so far. Literal 2v says that variable v is 0, and 2v + 1 that it is 1.
import { List, zeroed, zeros } from './list';

/** A reason is this, or a clause's place from 0 up, or a transition's number with its bits inverted. */
export const NO_REASON = i32.MAX_VALUE;

/** The true literals in the order in which they were set, and where each level of decision starts among them. */
export let trail = changetype<List>(0);
export let levelStarts = changetype<List>(0);
/** By variable. */
export let levels = changetype<List>(0);
export let reasons = changetype<List>(0);

/** A byte for each literal. */
let truths: usize = 0;

export function resetAssignment(variables: i32): void {
  trail = new List();
  levelStarts = new List();
  levels = zeros(variables);
  reasons = zeros(variables);
  truths = zeroed(2 * variables);
}

// @inline
export function isTrue(literal: i32): bool {
  return load<bool>(truths + literal);
}

// @inline
export function isFalse(literal: i32): bool {
  return isTrue(literal ^ 1);
}

// @inline
export function isAssigned(variable: i32): bool {
  return load<u16>(truths + 2 * variable) !== 0;
}

// @inline
export function assign(literal: i32, reason: i32): void {
  store<bool>(truths + literal, true);
  levels[literal >> 1] = levelStarts.length;
  reasons[literal >> 1] = reason;
  trail.push(literal);
}

// @inline
export function unassign(literal: i32): void {
  store<bool>(truths + literal, false);
}
