import { REACH } from '../formats/format';
import { explainCell } from '../rules/explain';
import { type Board, boardOfPattern, sameBoard, sameSize, transposed } from '../formats/boards/board';
import { isShortened, SHORTENED } from '../formats/detect';
import { readPattern } from '../formats/read';
import { printable } from '../formats/text';
import { counted, grouped } from '../numbers';
import { Refusal } from '../refusal';
import { rectOfGrid } from '../rules/surface';
import { type AnswerReading, readingsIn, WHOLE_ANSWER } from './answer-boards';
import { coordinateReadingsIn } from './answer-coordinates';
import { type Answer, ERROR_REPORT, outputIn } from './answers';
import { believable } from './believable';
import { type Comparison, comparisonsOf } from './comparison';
import { MistakeFinder, MAX_RULE_SEARCH } from './mistake-finder';
import type { GradedAnswer, WrongAnswer } from './grades';
import { CHECK_THE_LOOP, TRANSPOSED, type Variant, variantsOf } from './mistakes';
import { RightBoards } from './right-boards';
import { neighborhoodOf, type StudentProgram } from './step';
import type { Task } from './task';

type Slip = Comparison & { readonly kind: 'wrong' };

/** A pattern file says where its cells lie, and leaves the dead margins out. */
const PATTERN_FILE = /^(?:x = \d+, y = \d+, rule = |! Vivarium: |#Life 1\.06|\[M2\])/m;
const EXCERPT = { lines: 4, characters: 60 };

/** Grades answers to one task. The right boards and those of each usual mistake are computed once, for all answers. */
export class Grader {
  private readonly program: StudentProgram;
  private readonly variants: Variant[];
  private readonly right: RightBoards;
  private readonly finders = new Map<string, MistakeFinder>();

  constructor(private readonly task: Task) {
    this.program = { grid: task.grid, rule: task.rule };
    this.variants = variantsOf(this.program);
    this.right = new RightBoards(this.program, task);
  }

  grade({ file, contents, notices = [] }: Answer): GradedAnswer {
    try {
      const output = outputIn(contents());
      const comparisons = believable([...this.readingsOf(output)], this.task.start).flatMap(({ boards }) =>
        comparisonsOf(boards, this.right, this.task.generations),
      );
      if (comparisons.some(({ kind }) => kind === 'right')) return { kind: 'right', file, notices };
      return { kind: 'wrong', file, notices, ...this.faultOf(comparisons, output) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { kind: 'unreadable', file, advice: error.message, notices };
    }
  }

  private *readingsOf(output: string): Generator<AnswerReading> {
    const { grid, rule } = this.task;
    if (PATTERN_FILE.test(output.slice(0, 4096))) {
      const { pattern } = readPattern(output, { rule, surface: () => grid }).world;
      const board = boardOfPattern(pattern, rectOfGrid(grid));
      yield { ...WHOLE_ANSWER, boards: [{ board }] };
    } else {
      yield* readingsIn(output, grid, this.right.includes);
    }
    yield* coordinateReadingsIn(output, grid);
  }

  /**
   * Picks the fault to report. Among the comparisons with the most right boards, a wrong count of generations goes
   * first, then a usual mistake, then the fewest wrong cells.
   */
  private faultOf(comparisons: readonly Comparison[], output: string): Fault {
    const { generations, grid } = this.task;
    if (comparisons.length === 0) {
      const cause = `No board of ${counted(grid.columns, 'column')} and ${counted(grid.rows, 'row')} was found.`;
      throw new Refusal(`${isShortened(output) ? SHORTENED : cause} ${excerptOf(output)}`);
    }
    const furthest = Math.max(...comparisons.map(({ matched }) => matched));
    const best = comparisons.filter(({ matched }) => matched === furthest);
    const reached = best.flatMap((each) => (each.kind === 'miscounted' ? each.reached : [])).at(0);
    const isStart = (each: Comparison): boolean =>
      each.kind === 'wrong' && each.matched === 0 && sameBoard(each.printed, this.task.start);
    const hasCrashedAtStart = ERROR_REPORT.test(output) && (reached === 0 || best.some(isStart));
    if (hasCrashedAtStart || (reached === 0 && generations > 1))
      throw new Refusal(`Only the start board was printed. ${excerptOf(output)}`);
    if (reached !== undefined) return this.miscount(reached);

    const slips = distinct(best.filter((each) => each.kind === 'wrong'));
    const rank = ({ mistake }: Fault): number => (mistake === null ? 2 : Number(mistake === 'rule'));
    // If no board is right, the first one is more likely a wrong result than a wrong copy of the start.
    const isOfStart = (fault: Fault): number => Number(fault.generation === 0 && generations > 0);
    const faults = slips.map((slip) => this.faultIn(slip));
    return faults.sort((a, b) => rank(a) - rank(b) || isOfStart(a) - isOfStart(b) || a.wrong - b.wrong)[0];
  }

  private miscount(reached: number): Fault {
    const { generations } = this.task;
    const board = this.right.at(Math.min(reached, generations));
    const counts = `The program runs ${counted(reached, 'generation')}, and should run ${grouped(generations)}`;
    return {
      generation: generations,
      expected: board,
      printed: board,
      wrong: 0,
      mistake: 'generation',
      why: `Its boards are right as far as generation ${grouped(Math.min(reached, generations))}.`,
      advice: `${counts}: too ${reached < generations ? 'few' : 'many'}. ${CHECK_THE_LOOP}`,
    };
  }

  private faultIn({ from, generation, printed }: Slip): Fault {
    const expected = this.right.at(generation);
    const key = `${from} ${generation}`;
    const finder =
      this.finders.get(key) ?? new MistakeFinder(this.program, this.right.at(from), generation - from, this.variants);
    this.finders.set(key, finder);
    const diagnosis = finder.diagnose(printed);
    const common = { generation, expected, printed, mistake: diagnosis?.mistake ?? null };
    if (!sameSize(printed, expected)) {
      const why = `The board has ${counted(printed.columns, 'column')} and ${counted(printed.rows, 'row')}, but should have ${grouped(expected.columns)} and ${grouped(expected.rows)}.`;
      const wrong = differences(transposed(printed), expected);
      return { ...common, wrong, why, advice: diagnosis?.advice ?? `${TRANSPOSED} Some cells are wrong even so.` };
    }
    const isTooLong = generation - from > 1 && (generation - from) * printed.cells.length > MAX_RULE_SEARCH;
    const unnamed = isTooLong
      ? 'None of the usual mistakes gives this board. Other rules were not tried over so long a run.'
      : 'None of the usual mistakes gives this board. Follow the first wrong cell through the program.';
    const at = expected.cells.findIndex((cell, index) => cell !== printed.cells[index]);
    return {
      ...common,
      wrong: differences(printed, expected),
      why: this.why(generation, at),
      advice: diagnosis?.advice ?? unnamed,
    };
  }

  private why(generation: number, at: number): string {
    const { grid, rule } = this.task;
    const column = at % grid.columns;
    const row = Math.floor(at / grid.columns);
    const claim = `Row ${row + 1}, column ${column + 1} should be ${this.right.at(generation).cells[at] ? 'alive' : 'dead'}`;
    if (generation === 0) return `${claim}, as it is on the start board.`;
    const { x, y } = rectOfGrid(grid);
    const cells = neighborhoodOf(this.program, this.right.at(generation - 1), column, row);
    const { sentence } = explainCell(rule, grid, { x: x + BigInt(column), y: y + BigInt(row) }, cells);
    return `${claim}. In generation ${grouped(generation - 1)} it is ${sentence[0].toLowerCase()}${sentence.slice(1)}`;
  }
}

type Fault = Omit<WrongAnswer, 'kind' | 'file' | 'notices'>;

/** Many readings give the same board, and naming its mistake takes time. */
function distinct(slips: readonly Slip[]): Slip[] {
  const areSame = (a: Slip, b: Slip): boolean =>
    a.from === b.from && a.generation === b.generation && sameBoard(a.printed, b.printed);
  return slips.filter((slip, at) => slips.findIndex((other) => areSame(slip, other)) === at);
}

function differences(a: Board, b: Board): number {
  return a.cells.reduce((count, cell, at) => count + (cell ^ b.cells[at]), 0);
}

function excerptOf(output: string): string {
  const lines = output
    .slice(0, REACH)
    .split('\n')
    .filter((line) => line.trim() !== '');
  const quoted = lines
    .slice(0, EXCERPT.lines)
    .map((line) => `"${printable(line.trim().slice(0, EXCERPT.characters))}"`);
  return lines.length === 0 ? 'The output is blank.' : `The output begins: ${quoted.join(' / ')}`;
}
