import binary from '../engine/solver.wasm';
import { instanceOf, type ModuleExports } from '../engine/wasm-module';
import { type Formula, TRANSITION_SIZE } from './formula';

interface SolverExports extends ModuleExports {
  begin(variables: number): void;
  allocate(bytes: number): number;
  useRule(table: number): void;
  useTransitions(list: number, count: number): void;
  addClause(start: number, length: number): void;
  search(conflicts: number): number;
  conflicts(): number;
  preferred(variable: number): number;
}

/** In the order of the kernel's numbers for them. */
const RESULTS = [false, true, null];
const CONFLICTS_A_SLICE = 500;

let shared: SolverExports | undefined;
let ruleInUse = '';

/** The kernel in assembly/solver, loaded with a formula. A thread has one kernel, so a new solver ends the last. */
export class Solver {
  private readonly wasm = (shared ??= instanceOf<SolverExports>(binary));
  /** Room for the longest clause that there can be. */
  private readonly clause: number;

  constructor({ variables, rule, transitions, clauses }: Formula) {
    const { wasm } = this;
    wasm.begin(variables);
    this.clause = wasm.allocate(8 * variables);
    if (rule.key !== ruleInUse) {
      const table = wasm.allocate(rule.table.length);
      new Uint8Array(wasm.memory.buffer, table).set(rule.table);
      wasm.useRule(table);
      ruleInUse = rule.key;
    }
    const list = wasm.allocate(4 * transitions.length);
    new Int32Array(wasm.memory.buffer, list).set(transitions);
    wasm.useTransitions(list, transitions.length / TRANSITION_SIZE);
    for (const clause of clauses) this.require(clause);
  }

  get conflicts(): number {
    return this.wasm.conflicts();
  }

  require(literals: readonly number[]): void {
    new Int32Array(this.wasm.memory.buffer, this.clause, literals.length).set(literals);
    this.wasm.addClause(this.clause, literals.length);
  }

  /** Whether the formula can be satisfied, or null if one slice of work does not tell. It can then go on. */
  search(): boolean | null {
    return RESULTS[this.wasm.search(CONFLICTS_A_SLICE)];
  }

  /** Of the solution that the last search found. */
  isOn(variable: number): boolean {
    return this.wasm.preferred(variable) === 1;
  }
}
