// On a small board, some way of reading a wrong answer may give the right cells by chance. This rules those out.
import type { Board } from '../formats/boards/board';
import type { AnswerReading } from './answer-boards';

/** The readings that no plainer one contradicts, on the same lines or on later ones. */
export function believable(readings: readonly AnswerReading[], start: Board): AnswerReading[] {
  // An echo of the start, or lines of one symbol, may be printed in any style beside the answer.
  const weak = new Set(readings.filter((reading) => reading.isUniform || reading.isFaint || isEcho(reading, start)));

  function contradicts(other: AnswerReading, reading: AnswerReading): boolean {
    if (reading.isFaint) return !weak.has(other) && !other.isPartial;
    if (other.last.start > reading.last.end) return !weak.has(other) && (!other.isPartial || weak.has(reading));
    if (other.isPartial || other.last.end < reading.last.start) return false;
    // From here on, their last boards share lines. Lines of one symbol among the rows of a picture are its dividers.
    if (reading.isUniform && other.isVaried) return true;
    const hasSameLines = other.last.start === reading.last.start && other.last.end === reading.last.end;
    const findsMore = other.isVaried && !reading.isVaried && other.boards.length > reading.boards.length;
    return hasSameLines && (reading.isPartial || findsMore);
  }
  return readings.filter((reading) => !readings.some((other) => contradicts(other, reading)));
}

/** Whether it is the start board and no more, with either symbol alive. */
function isEcho({ boards }: AnswerReading, start: Board): boolean {
  const { cells } = boards[0].board;
  const isInverted = cells[0] ^ start.cells[0];
  return boards.length === 1 && cells.every((cell, at) => (cell ^ start.cells[at]) === isInverted);
}
