import type { Point } from '../../geometry';
import type { Rule, TwoStateRule } from '../rule';
import type { Surface } from '../surface';

/** What a family of rules must say about itself. families/index.ts lists them all. */
export interface Family<Member extends Rule> {
  /** Whether its states are marks on the cells of a two-state rule. */
  readonly hasMarks: boolean;
  /** Whether a cell in a state counts as a live neighbor. */
  isLive(state: number): boolean;
  /** `wire`, or nothing for a state without a name. */
  stateName(rule: Member, state: number): string;
  /** The two-state rule that says which cells live, if there is one. */
  baseOf(rule: Member): TwoStateRule | null;
  /** Whether the rule has B0, which brings all empty space to life. */
  bornFromNothing(rule: Member): boolean;
  /** Whether a rule with B0 can run on the plane, as the cells that differ from the background. */
  runsOnLiveBackground(rule: Member): boolean;
  explain(rule: Member, view: CellView): CellExplanation;
}

/** One cell of a world, and what an explanation may ask about that world. */
export interface CellView {
  readonly surface: Surface;
  readonly generation: bigint;
  /** Whether empty space comes to life, as it does on the plane under a rule with B0. */
  readonly hasLiveBackground: boolean;
  readonly cell: Point;
  readonly state: number;
  stateAt(cell: Point): number;
  /** Every cell up to so many columns and rows away, across joined edges. `dx` and `dy` count from the cell itself. */
  cellsWithin(range: number): Iterable<{ dx: number; dy: number; state: number; place(): Point }>;
  /** The cell's next state, as the engine computes it. */
  nextState(): number;
}

export interface CellExplanation {
  readonly neighbors: readonly Point[];
  /** How many of the neighbors are alive. */
  readonly count: number;
  /** What comes next for the cell, and why. */
  readonly explanation: string;
}

/** `state 3 (wire)`. */
export function describedState(state: number, name: string): string {
  return name ? `state ${state} (${name})` : `state ${state}`;
}
