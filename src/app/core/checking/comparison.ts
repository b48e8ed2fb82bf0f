// Compares one reading of an answer with the right boards.
import { type Board, sameBoard } from '../formats/boards/board';
import type { PrintedBoard } from './answer-boards';
import type { RightBoards } from './right-boards';

/** How an answer fares if its boards are of certain generations. */
export type Comparison = {
  /** How many of its boards are right before any is not. */
  readonly matched: number;
} & (
  | { readonly kind: 'right' }
  /** Every board is right, but the last is of another generation than was asked for. */
  | { readonly kind: 'miscounted'; readonly reached: number }
  /** The program should have got from generation `from` to `generation`, and printed this instead. */
  | { readonly kind: 'wrong'; readonly from: number; readonly generation: number; readonly printed: Board }
);

/** A heading is believed up to this many times the generations that were asked for, and a few more. */
const FARTHEST_LABEL = { times: 10, more: 100 };

/** One comparison for each way to number the boards. */
export function comparisonsOf(printed: readonly PrintedBoard[], right: RightBoards, asked: number): Comparison[] {
  const boards = withoutRepeats(printed);
  return numberingsOf(boards, right, asked).map((generations): Comparison => {
    const matched = boards.findIndex(({ board }, at) =>
      generations[at] > asked + 1 ? false : !sameBoard(board, right.at(generations[at])),
    );
    const reached = generations.at(-1)!;
    if (matched >= 0 && generations[matched] <= asked) {
      const from = generations[matched - 1] ?? 0;
      return { kind: 'wrong', matched, from, generation: generations[matched], printed: boards[matched].board };
    }
    // Once a board no longer changes, a program may stop, or go on, and its last board is still the answer.
    const last = boards.at(-1)!.board;
    const isSettled = sameBoard(last, right.at(asked)) && sameBoard(last, right.at(asked + 1));
    const count = generations.filter(
      (generation, at) => generation <= asked + 1 && (matched < 0 || at < matched),
    ).length;
    return reached === asked || isSettled
      ? { kind: 'right', matched: count }
      : { kind: 'miscounted', matched: count, reached };
  });
}

/** A board that is printed twice counts once. */
function withoutRepeats(boards: readonly PrintedBoard[]): PrintedBoard[] {
  const kept: PrintedBoard[] = [];
  for (const next of boards) {
    const last = kept.at(-1);
    if (last && sameBoard(last.board, next.board)) kept[kept.length - 1] = { ...last, label: last.label ?? next.label };
    else kept.push(next);
  }
  return kept;
}

/** By their headings; evenly up to the generation asked for; or one by one. The last two may start with or without the start. */
function numberingsOf(boards: readonly PrintedBoard[], right: RightBoards, asked: number): number[][] {
  const numberings = [0, 1].flatMap((first) => {
    const steps = boards.length - 1 + first;
    const strides = steps > 0 && asked % steps === 0 && asked > steps ? [asked / steps] : [];
    // A lone board is the result. In a longer run, it may also be the start, after which the program failed.
    if (boards.length > 1 || (asked === 1 ? first === 1 : first === 0)) strides.push(1);
    return strides.map((stride) => boards.map((_, at) => (first + at) * stride));
  });
  const labelled = labelsOf(boards, right, asked);
  return labelled ? [labelled, ...numberings] : numberings;
}

function labelsOf(boards: readonly PrintedBoard[], right: RightBoards, asked: number): number[] | null {
  const generations: number[] = [];
  for (const { board, label } of boards) {
    const next = generations.length === 0 ? 0 : generations.at(-1)! + 1;
    const generation = label ?? (next > 0 && next < asked && sameBoard(board, right.at(asked)) ? asked : next);
    if (generation < next || generation > FARTHEST_LABEL.times * asked + FARTHEST_LABEL.more) return null;
    generations.push(generation);
  }
  return boards.some(({ label }) => label !== undefined) ? generations : null;
}
