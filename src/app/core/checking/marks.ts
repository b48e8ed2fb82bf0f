// What checking says of each answer, and the forms in which that is handed on.
import { type Cell, csvOf } from '../csv';
import { type Board, patternOfBoard } from '../formats/boards/board';
import { counted, grouped } from '../numbers';
import type { Pattern } from '../pattern/pattern';
import type { Mistake } from './mistakes';

interface Marked {
  readonly file: string;
  /** What was guessed in reading it. */
  readonly notices: readonly string[];
}

export interface WrongMark extends Marked {
  readonly kind: 'wrong';
  /** The first wrong one. */
  readonly generation: number;
  readonly expected: Board;
  readonly printed: Board;
  /** How many cells. None are if the boards are too many or too few, or only transposed. */
  readonly wrong: number;
  /** Why the first wrong cell should be as it is. */
  readonly why: string;
  readonly mistake: Mistake | null;
  readonly advice: string;
}

interface UnreadableMark extends Marked {
  readonly kind: 'unreadable';
  readonly advice: string;
}

export type Mark = (Marked & { readonly kind: 'right' }) | WrongMark | UnreadableMark;

/** A mark without its boards. */
export type Grade =
  | { readonly correct: true }
  | {
      readonly correct: false;
      /** Both are null for an unreadable answer. */
      readonly generation: bigint | null;
      readonly wrong: number | null;
      readonly mistake: Mistake | null;
      readonly advice: string;
      readonly why: string | null;
    };

export function gradeOf(mark: Mark): Grade {
  if (mark.kind === 'right') return { correct: true };
  const { advice } = mark;
  if (mark.kind === 'unreadable')
    return { correct: false, generation: null, wrong: null, mistake: 'unreadable', advice, why: null };
  return {
    correct: false,
    generation: BigInt(mark.generation),
    wrong: mark.wrong,
    mistake: mark.mistake,
    advice,
    why: mark.why,
  };
}

/** Where on the grid a board of the right size is wrong. */
export function wrongCells({ expected, printed }: WrongMark): Pattern {
  return patternOfBoard({ ...expected, cells: expected.cells.map((cell, at) => cell ^ printed.cells[at]) });
}

/** `right`, `unreadable`, or `3 cells wrong in generation 1 (edges)`. */
export function verdictOf(mark: Mark): string {
  if (mark.kind !== 'wrong') return mark.kind;
  if (mark.wrong === 0) return `right cells, wrong answer (${mark.mistake})`;
  return `${counted(mark.wrong, 'cell')} wrong in generation ${grouped(mark.generation)}${mark.mistake ? ` (${mark.mistake})` : ''}`;
}

/** `2 right, 1 wrong, 1 unreadable`. */
export function tallyOf(kinds: readonly Mark['kind'][]): string {
  const counts = (['right', 'wrong', 'unreadable'] as const).map(
    (kind) => [kinds.filter((other) => other === kind).length, kind] as const,
  );
  return counts.flatMap(([count, kind]) => (count > 0 ? [`${grouped(count)} ${kind}`] : [])).join(', ');
}

/** A table for a grade book. */
export function gradeBook(grades: readonly (Grade & { readonly file: string })[]): string {
  const rows = grades.map((grade): Cell[] => {
    const details = grade.correct
      ? [null, null, null, null]
      : [grade.generation, grade.wrong, grade.mistake, grade.advice];
    return [asText(grade.file), String(grade.correct), ...details.map((detail) => detail ?? '')];
  });
  return csvOf([['file', 'correct', 'generation', 'wrong', 'mistake', 'advice'], ...rows]);
}

/** A spreadsheet would take a student's number such as `007`, or `3-4`, for a number or a date. */
function asText(name: string): string {
  return /^(?:[\d\s.,:/e%-]+|true|false|\s+[=+@-].*)$/i.test(name) && !/^[-\t\r]/.test(name) ? `'${name}` : name;
}
