import type { Board } from '../formats/boards/board';
import { crc32 } from '../formats/crc32';
import { range } from '../rules/rule';
import { boardAfter, type StudentProgram } from './step';
import type { Task } from './task';

/** A run's first boards are looked for among those of an answer, up to so many generations and cells in all. */
const KNOWN = { generations: 1000, cells: 20_000_000 };

/** The boards that a right program goes through, worked out as they are asked for. */
export class RightBoards {
  private readonly boards = new Map<number, Board>();
  private checksums?: Set<number>;

  constructor(
    private readonly program: StudentProgram,
    private readonly task: Task,
  ) {
    this.boards.set(0, task.start);
  }

  at(generation: number): Board {
    let board = this.boards.get(generation);
    if (!board) {
      const from = this.boards.has(generation - 1) ? generation - 1 : this.latestBefore(generation);
      board = boardAfter(this.program, this.at(from), generation - from);
      this.boards.set(generation, board);
    }
    return board;
  }

  /** Whether a board is very likely one of the run. It only guides the reader, so a checksum is enough. */
  readonly includes = (board: Board): boolean => {
    const { generations, start } = this.task;
    const last = Math.min(generations + 1, KNOWN.generations, Math.floor(KNOWN.cells / start.cells.length));
    this.checksums ??= new Set([...range(0, last), generations].map((generation) => crc32(this.at(generation).cells)));
    return this.checksums.has(crc32(board.cells));
  };

  private latestBefore(generation: number): number {
    return [...this.boards.keys()].reduce(
      (latest, known) => (known < generation ? Math.max(latest, known) : latest),
      0,
    );
  }
}
