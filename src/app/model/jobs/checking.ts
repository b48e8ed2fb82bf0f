import { answersIn } from '../../core/checking/answers';
import { Marker } from '../../core/checking/marker';
import { type Mark, gradeBook, gradeOf } from '../../core/checking/marks';
import type { UsualEdges } from '../../core/checking/mistakes';
import { NO_SIZE, readStart, taskOf } from '../../core/checking/task';
import type { Written } from '../../core/formats/format';
import { WhichAlive } from '../../core/formats/read';
import { printable } from '../../core/formats/text';
import { writePattern } from '../../core/formats/write';
import { withoutMarks } from '../../core/marked';
import { Refusal } from '../../core/refusal';
import type { Rule } from '../../core/rules/rule';
import { type Grid, isGrid } from '../../core/rules/surface';
import { NO_INFO, type NamedWorld } from '../../core/world';
import { type Source, contentOf } from './reading';

/** What is left out is as the start has it. */
export interface CheckRequest {
  /** Without one, the pattern on screen is the start. */
  readonly start?: Source;
  readonly answers: readonly Source[];
  readonly generations: bigint;
  readonly edges?: UsualEdges;
  readonly rule?: Rule;
  readonly alive?: string;
}

export interface Marking {
  readonly start: NamedWorld;
  readonly generations: bigint;
  /** What was guessed in reading the start. */
  readonly notices: readonly string[];
  readonly marks: readonly Mark[];
  readonly gradeBook: File;
}

const ALIVE_HINT = 'Say which under Live symbol.';

export async function checkAnswers(
  request: CheckRequest,
  onScreen: Written,
  onProgress: (fraction: number) => void,
): Promise<Marking> {
  const { answers, generations, alive } = request;
  const { world, notices } = await startOf(request, onScreen).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`Start board: ${error.message}${error instanceof WhichAlive ? ` ${ALIVE_HINT}` : ''}`);
  });
  const marker = new Marker(taskOf(world, generations, alive), ALIVE_HINT);
  const marks: Mark[] = [];
  for (const [done, source] of answers.entries()) {
    const file = source instanceof File ? printable(source.name) : 'Pasted output';
    const inside = answersIn({ file, contents: await contentsOf(source) });
    for (const [at, answer] of inside.entries()) {
      marks.push(marker.mark(answer));
      onProgress((done + at / inside.length) / answers.length);
    }
  }
  const table = gradeBook(marks.map((mark) => ({ file: mark.file, ...gradeOf(mark) })));
  const start = { ...world, generation: 0n, info: { ...NO_INFO, name: 'Start board' } };
  return { start, generations, notices, marks, gradeBook: new File([table], 'marks.csv', { type: 'text/csv' }) };
}

async function startOf(
  { start, edges, rule, alive }: CheckRequest,
  onScreen: Written,
): Promise<ReturnType<typeof readStart>> {
  const adjust = (grid: Grid): Grid => (edges ? { edges, columns: grid.columns, rows: grid.rows } : grid);
  if (start !== undefined) return readStart(await contentOf(start), { rule, alive, adjust });
  const world = withoutMarks(onScreen);
  if (world.pattern.layers) throw new Refusal('The pattern on screen has more than two states. Give a board of two.');
  rule ??= world.rule;
  if (isGrid(world.surface)) return { world: { ...world, rule, surface: adjust(world.surface) }, notices: [] };
  if (!world.board) throw new Refusal(NO_SIZE);
  return readStart(writePattern(world, 'txt'), { rule, adjust });
}

/** A file that cannot be read is an unreadable answer, and stops no other. */
function contentsOf(source: Source): Promise<() => Uint8Array | string> {
  return contentOf(source).then(
    (content) => () => content,
    (error: unknown) => () => {
      throw error;
    },
  );
}
