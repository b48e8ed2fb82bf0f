import type { Point } from '../geometry';
import { checkGeneration } from '../limits';
import { Refusal } from '../refusal';
import { type RuleFileFinder, twoStateSpelled } from '../rules/parse-rule';
import { CONWAY, lacksState, type Rule } from '../rules/rule';
import { BadRuleFile } from '../rules/rule-file';
import { parseRuleAndSurface, parseSuffix } from '../rules/suffix';
import type { Surface } from '../rules/surface';
import { characterAt, lineNumber, printable } from './text';

/** Positions may be any integer, but converting millions of digits would take minutes. */
export const MAX_POSITION_DIGITS = 10_000;

export const FIRST_OF_SEVERAL = 'There is more than one pattern here, and only the first was read.';

/** Rules whose odd states are the live cells of a two-state rule, and whose other states only mark cells. */
const MARKED_RULE = /^([^:]+?)(?:History|Super)(?=:|$)/i;

export interface Alive {
  readonly symbol: string;
  /** Whether it is meant for several boards, of which this one may have other symbols. */
  readonly mayBeAbsent?: boolean;
}

/** What the caller decides about a file. */
export interface Choices {
  /** Takes the place of the file's rule. */
  readonly rule?: Rule;
  /** Which of a board's two symbols is the live one. */
  readonly alive?: Alive;
  /** Whether a History rule keeps its marks. Otherwise only its live cells are read, under its two-state rule. */
  readonly marks?: boolean;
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
  /** Whether the rule is one such as LifeHistory, whose marks are being left out. */
  hasMarkedCells = false;
  readonly alive?: Alive;
  private readonly chosenRule?: Rule;

  constructor(
    readonly text: string,
    private readonly choices: Choices = {},
    private readonly findRule?: RuleFileFinder,
  ) {
    const { rule, alive, marks } = choices;
    this.alive = alive;
    this.chosenRule = rule;
    if (rule?.kind !== 'history' || marks) return;
    this.chosenRule = rule.base;
    this.leaveOutMarks(rule.notation);
  }

  /** The rule that the cells are read for. */
  get ruleInForce(): Rule {
    return this.chosenRule ?? this.rule ?? CONWAY;
  }

  /** What the state written at an index is read as. One that the rule lacks is refused. */
  stateFor(state: number, at: number): number {
    if (this.hasMarkedCells) return state % 2;
    if (state >= this.ruleInForce.states) throw this.refusal(at, lacksState(this.ruleInForce, state));
    return state;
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
    const keepsMarks =
      this.choices.marks && (this.chosenRule?.kind ?? 'history') === 'history' && /history(:|$)/i.test(written);
    const marked = !keepsMarks && MARKED_RULE.exec(written.slice(0, 400));
    this.checkLine(at, () => {
      // A rule file's name may end that way too.
      const folds = marked && twoStateSpelled(marked[1].replace(/\s/g, '')) !== null;
      this.parseRule(folds ? marked[1] + written.slice(marked[0].length) : written);
      if (folds) this.leaveOutMarks(marked[0]);
    });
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

  private leaveOutMarks(rule: string): void {
    this.hasMarkedCells = true;
    this.notices.add(`${printable(rule)} has more than two states. Its live cells were kept, and its marks left out.`);
  }

  private parseRule(written: string): void {
    try {
      ({ rule: this.rule, surface: this.surface } = parseRuleAndSurface(written, this.findRule));
    } catch (error) {
      // A rule chosen in its place gets past one that cannot run. The edges still count.
      if (!this.chosenRule) throw error;
      this.surface = parseSuffix(written.replace(/^[^:]*/, ''));
      this.notices.add(`The rule in the file cannot run, so ${this.chosenRule.notation} takes its place.`);
    }
  }
}
