import { explainCell } from '../analysis/explain';
import { type Board, sameBoard, sameSize, transposed } from '../formats/boards/board';
import { WhichAlive } from '../formats/boards/symbols';
import { counted, grouped } from '../numbers';
import { Refusal } from '../refusal';
import { rectOfGrid } from '../rules/surface';
import { type Answer, boardsIn } from './answers';
import { Doctor, MAX_RULE_SEARCH } from './doctor';
import { type Diagnosis, TOO_FEW, TOO_MANY, variantsOf, type Variant } from './mistakes';
import type { Mark } from './marks';
import { boardAfter, neighborhoodOf, nextBoard, type Program } from './step';
import type { Task } from './task';

/** The first board of an answer that is not as it should be. */
interface Slip {
  readonly generation: number;
  readonly printed: Board;
  readonly diagnosis: Diagnosis | null;
  /** What to say if the mistake has no name. */
  readonly remark?: string;
}

/** Marks answers to one task. What it works out for one answer serves the rest. */
export class Marker {
  private readonly right: Program;
  private readonly variants: Variant[];
  private readonly boards = new Map<number, Board>();
  private readonly doctors = new Map<string, Doctor>();

  /** `aliveHint` tells the user how to say which symbol is alive. */
  constructor(
    private readonly task: Task,
    private readonly aliveHint: string,
  ) {
    this.right = { grid: task.grid, rule: task.rule };
    this.variants = variantsOf(this.right);
    this.boards.set(0, task.start);
  }

  mark({ file, contents }: Answer): Mark {
    try {
      const { boards, notices } = boardsIn(contents(), this.task);
      const slip = this.slipIn(boards);
      return slip ? this.wrongMark(file, slip, notices) : { kind: 'right', file, notices };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const advice = error instanceof WhichAlive ? `${error.message} ${this.aliveHint}` : error.message;
      return { kind: 'unreadable', file, advice, notices: [] };
    }
  }

  private slipIn(boards: readonly Board[]): Slip | null {
    const { start, generations } = this.task;
    const last = boards[boards.length - 1];
    const echoesStart = sameBoard(boards[0], start) || sameBoard(boards[0], transposed(start));
    if (boards.length === 1 || (boards.length === 2 && echoesStart && generations > 1))
      return this.slipAt(generations, last, 0);

    const first = this.firstGenerationOf(boards);
    for (const [at, board] of boards.entries()) {
      const slip = first + at <= generations && this.slipAt(first + at, board, Math.max(0, first + at - 1));
      if (slip) return slip;
    }
    const reached = first + boards.length - 1;
    if (sameBoard(last, this.boardAt(generations))) return null;
    const isOffByOne = Math.abs(reached - generations) === 1 && sameBoard(last, this.boardAt(reached));
    return {
      generation: generations,
      printed: last,
      diagnosis: isOffByOne ? { mistake: 'generation', advice: reached < generations ? TOO_FEW : TOO_MANY } : null,
      remark: `The boards are right as far as generation ${Math.min(reached, generations)}, but the last one printed is generation ${reached}.`,
    };
  }

  /** Whether a run of boards starts with generation 0 or 1: by its first board, or if that says neither or both, by its length. */
  private firstGenerationOf(boards: readonly Board[]): number {
    const [isStart, isNext] = [0, 1].map((generation) => sameBoard(boards[0], this.boardAt(generation)));
    if (isStart !== isNext) return isStart ? 0 : 1;
    return boards.length > this.task.generations ? 0 : 1;
  }

  /** Compares a board with the right one, which the program should have reached from generation `from`. */
  private slipAt(generation: number, printed: Board, from: number): Slip | null {
    if (sameBoard(printed, this.boardAt(generation))) return null;
    const key = `${from} ${generation}`;
    const doctor =
      this.doctors.get(key) ?? new Doctor(this.right, this.boardAt(from), generation - from, this.variants);
    this.doctors.set(key, doctor);
    const isTooLong = generation - from > 1 && (generation - from) * printed.cells.length > MAX_RULE_SEARCH;
    const remark = isTooLong
      ? 'None of the usual mistakes gives this board. Other rules were not tried over so long a run.'
      : undefined;
    return { generation, printed, diagnosis: doctor.diagnose(printed), remark };
  }

  private boardAt(generation: number): Board {
    let board = this.boards.get(generation);
    if (!board) {
      const before = this.boards.get(generation - 1);
      board = before ? nextBoard(this.right, before) : boardAfter(this.right, this.task.start, generation);
      this.boards.set(generation, board);
    }
    return board;
  }

  private wrongMark(file: string, { generation, printed, diagnosis, remark }: Slip, notices: string[]): Mark {
    const expected = this.boardAt(generation);
    const common = {
      kind: 'wrong',
      file,
      generation,
      expected,
      printed,
      notices,
      mistake: diagnosis?.mistake ?? null,
    } as const;
    if (!sameSize(printed, expected)) {
      const why = `The board has ${counted(printed.columns, 'column')} and ${counted(printed.rows, 'row')}, but should have ${grouped(expected.columns)} and ${grouped(expected.rows)}.`;
      return {
        ...common,
        wrong: wrongCount(expected, printed),
        why,
        advice: diagnosis?.advice ?? 'Print every cell of the grid, and no border of extra cells.',
      };
    }
    const at = expected.cells.findIndex((cell, index) => cell !== printed.cells[index]);
    const advice =
      diagnosis?.advice ??
      remark ??
      'None of the usual mistakes gives this board. Follow the first wrong cell through the program.';
    return { ...common, wrong: wrongCount(expected, printed), why: this.why(generation, at), advice };
  }

  private why(generation: number, at: number): string {
    const { grid, rule } = this.task;
    const [column, row] = [at % grid.columns, Math.floor(at / grid.columns)];
    const claim = `Row ${row + 1}, column ${column + 1} should be ${this.boardAt(generation).cells[at] ? 'alive' : 'dead'}`;
    if (generation === 0) return `${claim}, as it is on the start board.`;
    const { x, y } = rectOfGrid(grid);
    const cells = neighborhoodOf(this.right, this.boardAt(generation - 1), column, row);
    const { sentence } = explainCell(rule, grid, { x: x + BigInt(column), y: y + BigInt(row) }, cells);
    return `${claim}. In generation ${grouped(generation - 1)} it is ${sentence[0].toLowerCase()}${sentence.slice(1)}`;
  }
}

/** The cells that differ, and those that only one of the boards has. */
function wrongCount(a: Board, b: Board): number {
  const [columns, rows] = [Math.min(a.columns, b.columns), Math.min(a.rows, b.rows)];
  let count = a.cells.length + b.cells.length - 2 * columns * rows;
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) count += a.cells[y * a.columns + x] ^ b.cells[y * b.columns + x];
  }
  return count;
}
