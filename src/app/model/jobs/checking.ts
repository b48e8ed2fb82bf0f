import { type Answer, answersIn, failedAnswer, isNamedLikeStart, namedApart } from '../../core/checking/answers';
import { Grader } from '../../core/checking/grader';
import { type GradedAnswer, gradeBook, gradeOf } from '../../core/checking/grades';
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
  readonly start?: Source;
  /** Without a `start`: the name of the answer that is the start, or null for the pattern on screen. */
  readonly startFile?: string | null;
  readonly answers: readonly Source[];
  readonly generations: bigint;
  readonly edges?: UsualEdges;
  readonly rule?: Rule;
  /** The live symbol of the start. */
  readonly alive?: string;
}

/** No start was given, and any of these files could be it. */
export interface StartQuestion {
  readonly files: readonly string[];
}

export interface Grading {
  readonly start: NamedWorld;
  readonly generations: bigint;
  /** Where the start came from, and what was guessed in reading it. */
  readonly notices: readonly string[];
  readonly results: readonly GradedAnswer[];
  readonly gradeBook: File;
}

const ALIVE_HINT = 'Say which under Live symbol.';

export async function checkAnswers(
  request: CheckRequest,
  onScreen: Written,
  onProgress: (fraction: number) => void,
): Promise<Grading | StartQuestion> {
  const files = await filesIn(request.answers);
  const startFile = request.start === undefined ? startAmong(files, request.startFile) : undefined;
  const answers = files.filter((file) => file !== startFile);
  const given = request.start === undefined ? startFile?.contents() : await contentOf(request.start);
  const mayBeAmongThem = given === undefined && request.startFile === undefined && files.length > 1;
  const question = { files: files.map(({ file }) => file) };
  if (mayBeAmongThem && !isGrid(onScreen.surface) && !onScreen.board) return question;

  const { generations } = request;
  const { world, notices } = startOf(given, request, onScreen);
  const grader = new Grader(taskOf(world, generations));
  const results = answers.map((answer, done) => {
    onProgress(done / answers.length);
    return grader.grade(answer);
  });
  // A right answer shows that the pattern on screen is the one that the class was given.
  if (mayBeAmongThem && !results.some(({ kind }) => kind === 'right')) return question;
  if (request.start === undefined) notices.unshift(`${startFile?.file ?? 'The pattern on screen'} was used.`);

  const table = gradeBook(results.map((result) => ({ file: result.file, ...gradeOf(result) })));
  const start = { ...world, generation: 0n, info: { ...NO_INFO, name: 'Start board' } };
  return { start, generations, notices, results, gradeBook: new File([table], 'marks.csv', { type: 'text/csv' }) };
}

async function filesIn(sources: readonly Source[]): Promise<Answer[]> {
  const files: Answer[] = [];
  for (const [index, source] of sources.entries()) {
    const file = nameOf(source);
    try {
      const content = await contentOf(source);
      files.push(...answersIn({ file, contents: () => content }));
    } catch (error) {
      // A browser cannot read a file that has changed since it was chosen. If it was chosen again, that one stands for it.
      const isReplaced = sources.slice(index + 1).some((later) => nameOf(later) === file);
      if (!isReplaced) files.push(failedAnswer(file, error));
    }
  }
  return namedApart(files);
}

/** The file that the user has chosen, or else the only one among several that is named like a start. */
function startAmong(files: readonly Answer[], chosen: CheckRequest['startFile']): Answer | undefined {
  if (chosen !== undefined) return files.find(({ file }) => file === chosen);
  const named = files.filter(isNamedLikeStart);
  return named.length === 1 && files.length > 1 ? named[0] : undefined;
}

function startOf(...what: Parameters<typeof startIn>): ReturnType<typeof readStart> {
  try {
    return startIn(...what);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`Start board: ${error.message}${error instanceof WhichAlive ? ` ${ALIVE_HINT}` : ''}`);
  }
}

function startIn(
  given: Uint8Array | string | undefined,
  { edges, rule, alive }: CheckRequest,
  onScreen: Written,
): ReturnType<typeof readStart> {
  const adjust = (grid: Grid): Grid => (edges ? { edges, columns: grid.columns, rows: grid.rows } : grid);
  if (given !== undefined) return readStart(given, { rule, alive, adjust });
  const world = withoutMarks(onScreen);
  if (world.pattern.layers) throw new Refusal('The pattern on screen has more than two states. Give a board of two.');
  rule ??= world.rule;
  if (isGrid(world.surface)) return { world: { ...world, rule, surface: adjust(world.surface) }, notices: [] };
  if (!world.board) throw new Refusal(NO_SIZE);
  return readStart(writePattern(world, 'txt'), { rule, adjust });
}

function nameOf(source: Source): string {
  return source instanceof File ? printable(source.name) : 'Pasted output';
}
