// The result of grading an answer, and its forms for the API, for messages and for a grade book.
import { type Cell, csvOf } from '../csv';
import { type Board, patternOfBoard } from '../formats/boards/board';
import { counted, grouped } from '../numbers';
import type { Pattern } from '../pattern/pattern';
import type { Mistake } from './mistakes';

interface GradedFile {
  readonly file: string;
  /** What was guessed in reading it. */
  readonly notices: readonly string[];
}

export interface WrongAnswer extends GradedFile {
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

interface UnreadableAnswer extends GradedFile {
  readonly kind: 'unreadable';
  readonly advice: string;
}

export type GradedAnswer = (GradedFile & { readonly kind: 'right' }) | WrongAnswer | UnreadableAnswer;

/** A verdict without its boards. */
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

export function gradeOf(result: GradedAnswer): Grade {
  if (result.kind === 'right') return { correct: true };
  const { advice } = result;
  if (result.kind === 'unreadable')
    return { correct: false, generation: null, wrong: null, mistake: 'unreadable', advice, why: null };
  return {
    correct: false,
    generation: BigInt(result.generation),
    wrong: result.wrong,
    mistake: result.mistake,
    advice,
    why: result.why,
  };
}

/** Where on the grid a board of the right size is wrong. */
export function wrongCells({ expected, printed }: WrongAnswer): Pattern {
  return patternOfBoard({ ...expected, cells: expected.cells.map((cell, at) => cell ^ printed.cells[at]) });
}

/** `right`, `unreadable`, or `3 cells wrong in generation 1 (edges)`. */
export function verdictOf(result: GradedAnswer): string {
  if (result.kind !== 'wrong') return result.kind;
  if (result.wrong === 0) return `right cells, wrong answer (${result.mistake})`;
  return `${counted(result.wrong, 'cell')} wrong in generation ${grouped(result.generation)}${result.mistake ? ` (${result.mistake})` : ''}`;
}

/** `2 right, 1 wrong, 1 unreadable`. */
export function tallyOf(kinds: readonly GradedAnswer['kind'][]): string {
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
