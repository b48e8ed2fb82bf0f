import { type Board, sameBoard } from '../formats/boards/board';
import { type Diagnosis, variantsOf } from './mistakes';
import { type RuleFinder, ruleOfManySteps, ruleOfOneStep, wrongRule } from './other-rules';
import type { StudentProgram } from './step';

/** Other values of BMIN, BMAX, SMIN and SMAX are tried up to this many cells times generations. */
export const MAX_RULE_SEARCH = 2_500_000;

/** Names the mistake in answers to one question: what a board is so many generations on. */
export class MistakeFinder {
  /** What each variant prints, worked out when first needed. */
  private readonly printed: Board[] = [];
  private findRule?: RuleFinder;

  constructor(
    private readonly right: StudentProgram,
    private readonly board: Board,
    private readonly generations: number,
    private readonly variants = variantsOf(right),
  ) {}

  /** The first of the usual mistakes that gives a wrong answer exactly. */
  diagnose(answer: Board): Diagnosis | null {
    const { right, board, generations } = this;
    const variant = this.variants.find(({ prints }, at) =>
      sameBoard((this.printed[at] ??= prints(board, generations)), answer),
    );
    if (variant) return { mistake: variant.mistake, advice: variant.advice };
    if (generations === 0 || (generations > 1 && generations * board.cells.length > MAX_RULE_SEARCH)) return null;
    this.findRule ??= generations === 1 ? ruleOfOneStep(right, board) : ruleOfManySteps(right, board, generations);
    const rule = this.findRule(answer);
    return rule && wrongRule(rule, right.rule);
  }
}
