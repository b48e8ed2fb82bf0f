// What is known of each variable while a conflict is analyzed.
import { List, zeros } from './list';

const UNMARKED = 0;
/** It is in the clause being learned, or follows from those that are. */
const COVERED = 1;
const UNCOVERED = 2;

let marks = changetype<List>(0);
let marked = changetype<List>(0);

export function resetMarks(variables: i32): void {
  marks = zeros(variables);
  marked = new List();
}

// @inline
export function isMarked(variable: i32): bool {
  return marks[variable] !== UNMARKED;
}

// @inline
export function isCovered(variable: i32): bool {
  return marks[variable] === COVERED;
}

// @inline
export function mark(variable: i32, covered: bool): void {
  marks[variable] = covered ? COVERED : UNCOVERED;
  marked.push(variable);
}

export function clearMarks(): void {
  for (let index = 0; index < marked.length; index++) marks[marked[index]] = UNMARKED;
  marked.length = 0;
}
