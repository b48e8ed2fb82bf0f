// A question about cells, in the terms of a SAT solver.
import type { TwoStateRule } from '../rules/rule';

/** The numbers of two variables whose values are fixed: `DEAD` is always off, and `ALIVE` always on. */
export const DEAD = 0;
export const ALIVE = 1;

/** Literals: that a variable is 0, and that it is 1. */
export const isOff = (variable: number): number => 2 * variable;
export const isOn = (variable: number): number => 2 * variable + 1;

export const TRANSITION_SIZE = 10;

export class Formula {
  variables = 2;
  /** For each cell that follows the rule: the variables of its 3×3 cells from SE to NW, and of its next state. */
  readonly transitions: number[] = [];
  /** At least one literal of each is true. */
  readonly clauses: number[][] = [[isOff(DEAD)], [isOn(ALIVE)]];

  constructor(readonly rule: TwoStateRule) {}

  /** One that can be added to, but for its transitions, while this stays as it is. */
  copy(): Formula {
    const { variables, transitions, clauses } = this;
    return Object.assign(new Formula(this.rule), { variables, transitions, clauses: [...clauses] });
  }

  newVariable(): number {
    return this.variables++;
  }

  require(literals: readonly number[]): void {
    this.clauses.push([...new Set(literals)]);
  }

  requireEqual(a: number, b: number): void {
    if (a === b) return;
    this.require([isOn(a), isOff(b)]);
    this.require([isOff(a), isOn(b)]);
  }

  requireAnyDifference(pairs: readonly (readonly [number, number])[]): void {
    const differences = pairs.map(([a, b]) => {
      const differs = this.newVariable();
      this.require([isOff(differs), isOn(a), isOn(b)]);
      this.require([isOff(differs), isOff(a), isOff(b)]);
      return isOn(differs);
    });
    this.require(differences);
  }

  requireCount(variables: readonly number[], count: number): void {
    if (count > variables.length) return this.require([]);
    const moreThan = this.tally(variables, count + 1);
    this.require([isOn(count === 0 ? ALIVE : moreThan[count - 1])]);
    this.require([isOff(moreThan[count] ?? DEAD)]);
  }

  /**
   * Counts in unary, up to `most`: variable n of the result is on if more than n of these are. This is Bailleux and
   * Boufkhad's totalizer, which adds up the tallies of two halves.
   */
  tally(variables: readonly number[], most: number): number[] {
    if (variables.length <= 1) return [...variables];
    const half = variables.length >> 1;
    const left = this.tally(variables.slice(0, half), most);
    const right = this.tally(variables.slice(half), most);
    const sum = Array.from({ length: Math.min(most, variables.length) }, () => this.newVariable());
    const atLeast = (tally: number[], count: number): number => (count === 0 ? ALIVE : (tally[count - 1] ?? DEAD));
    for (let a = 0; a <= left.length; a++) {
      for (let b = 0; b <= right.length && a + b <= sum.length; b++) {
        if (a + b > 0) this.require([isOff(atLeast(left, a)), isOff(atLeast(right, b)), isOn(sum[a + b - 1])]);
        if (a + b < sum.length)
          this.require([isOn(atLeast(left, a + 1)), isOn(atLeast(right, b + 1)), isOff(sum[a + b])]);
      }
    }
    return sum;
  }
}
