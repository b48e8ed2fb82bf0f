import type { Point } from '../geometry';
import { checkGeneration } from '../limits';
import { Refusal } from '../refusal';
import { hasMarks } from '../rules/families';
import { type RuleFileFinder } from '../rules/parse-rule';
import { CONWAY, lacksState, type Rule } from '../rules/rule';
import { BadRuleFile } from '../rules/rule-file';
import { parseRuleAndSurface, parseSuffix } from '../rules/suffix';
import type { Surface } from '../rules/surface';
import { characterAt, lineNumber, printable } from './text';

/** Positions may be any integer, but converting millions of digits would take minutes. */
export const MAX_POSITION_DIGITS = 10_000;

export const FIRST_OF_SEVERAL = 'There is more than one pattern here, and only the first was read.';

/** What the caller decides about a file. */
export interface Choices {
  /** Takes the place of the file's rule. */
  readonly rule?: Rule;
  /** Which of a board's two symbols is the live one. */
  readonly alive?: string;
}

/** A text being read, and what has been learned from it so far, apart from its cells. */
export class PatternFile {
  name = '';
  author = '';
  readonly comments: string[] = [];
  readonly notices = new Set<string>();
  rule: Rule | null = null;
  surface: Surface | null = null;
  generation = 0n;
  /** Where the cells count from, if the file says. */
  position: Point | null = null;
  /** The size that the file gives its pattern, by which it is centered on a grid. A header may give 0. */
  size: { width: bigint; height: bigint } | null = null;
  /** Whether every cell of that size is written out, the dead ones too. */
  isBoard = false;

  readonly alive?: string;
  readonly chosenRule?: Rule;

  constructor(
    readonly text: string,
    choices: Choices = {},
    private readonly findRule?: RuleFileFinder,
  ) {
    this.alive = choices.alive;
    this.chosenRule = choices.rule;
  }

  /** The rule that the cells are read for. Marks are read as such even for another rule, which then gets the live cells. */
  get ruleInForce(): Rule {
    const { rule, chosenRule } = this;
    const hasRoomForMarks = chosenRule && hasMarks(chosenRule) && chosenRule.states >= (rule?.states ?? 0);
    if (rule && hasMarks(rule) && !hasRoomForMarks) return rule;
    return chosenRule ?? rule ?? CONWAY;
  }

  /** Refuses a state, written at an index, that the rule lacks. */
  checkState(state: number, at: number): void {
    if (state >= this.ruleInForce.states) throw this.refusal(at, lacksState(this.ruleInForce, state));
  }

  /** A refusal that names the line of an index. */
  refusal(at: number, message: string): Refusal {
    return new Refusal(`Line ${lineNumber(this.text, at)}: ${printable(message)}`);
  }

  /** A refusal of the character at an index. `place` ends the sentence. */
  stray(at: number, place: string): Refusal {
    return this.refusal(at, `${characterAt(this.text, at)} does not belong in ${place}.`);
  }

  /** Runs a check, and names the line of an index if it refuses. */
  checkLine<T>(at: number, check: () => T): T {
    try {
      return check();
    } catch (error) {
      // A fault in a rule file has a line of its own. Callers tell some other refusals by their class.
      if (error instanceof Refusal && !(error instanceof BadRuleFile))
        error.message = this.refusal(at, error.message).message;
      throw error;
    }
  }

  /** Takes the rule and edges written at an index. */
  setRule(written: string, at: number): void {
    this.checkLine(at, () => this.parseRule(written));
  }

  setGeneration(written: string, at: number): void {
    const digits = written.slice(0, 2000).replaceAll(',', '');
    if (!/^\+?\d+$/.test(digits)) {
      this.notices.add('The generation in the file is not a whole number from 0 up, so it was taken as 0.');
    } else {
      this.generation = BigInt(digits);
      this.checkLine(at, () => checkGeneration(this.generation));
    }
  }

  /** A position from two integers, which the caller has matched. */
  pointAt(at: number, x: string, y: string): Point {
    if (Math.max(x.length, y.length) > MAX_POSITION_DIGITS) {
      throw this.refusal(at, 'The position is past the limit of 10,000 digits.');
    }
    return { x: BigInt(x), y: BigInt(y) };
  }

  private parseRule(written: string): void {
    try {
      ({ rule: this.rule, surface: this.surface } = parseRuleAndSurface(written, this.findRule));
    } catch (error) {
      // If the caller has chosen another rule, it does not matter that the file's own cannot run. The file's edges
      // still apply.
      if (!this.chosenRule) throw error;
      this.surface = parseSuffix(written.replace(/^[^:]*/, ''));
      this.notices.add(`The rule in the file cannot run, so ${this.chosenRule.notation} takes its place.`);
    }
  }
}
