// A clause-learning SAT solver that also knows one kind of constraint: that a cell follows the rule.
import { resetAssignment } from './solver/assignment';
import { resetClauses } from './solver/clauses';
import { resetLearning } from './solver/learn';
import { resetOrder } from './solver/order';
import { resetSearch } from './solver/search';

export { addClause, conflicts, search } from './solver/search';
export { preferred } from './solver/order';
export { useRule } from './solver/rule-table';
export { useTransitions } from './solver/transitions';

/** Forgets the last problem, and frees all of its memory. */
export function begin(variables: i32): void {
  heap.reset();
  resetAssignment(variables);
  resetClauses(variables);
  resetOrder(variables);
  resetLearning(variables);
  resetSearch();
}

/** Room for the driver to write in, which lasts until the next problem. */
export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}
