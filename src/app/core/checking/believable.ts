// On a small board, some way of reading a wrong answer may give the right cells by chance. This rules those out.
import type { Board } from '../formats/boards/board';
import type { AnswerReading } from './answer-boards';

/** The readings that no plainer one contradicts, on the same lines or on later ones. */
export function believable(readings: readonly AnswerReading[], start: Board): AnswerReading[] {
  const isEcho = ({ cells }: Board): boolean =>
    cells.every((cell, at) => (cell ^ start.cells[at]) === (cells[0] ^ start.cells[0]));
  // An echo of the start, or lines of one symbol, may be printed in any style before the answer.
  const weak = new Set(
    readings.filter(
      ({ boards, isUniform, isFaint }) => isUniform || isFaint || boards.every(({ board }) => isEcho(board)),
    ),
  );

  function contradicts(other: AnswerReading, reading: AnswerReading): boolean {
    if (reading.isFaint) return !weak.has(other) && !other.isPartial;
    if (other.last.start > reading.last.end) return !weak.has(other) && (!other.isPartial || weak.has(reading));
    const hasSameLines = other.last.start === reading.last.start && other.last.end === reading.last.end;
    return hasSameLines && !other.isPartial && reading.isPartial === true;
  }
  return readings.filter((reading) => !readings.some((other) => contradicts(other, reading)));
}
