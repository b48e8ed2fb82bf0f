import { answersIn } from '../src/app/core/checking/answers';
import { Grader } from '../src/app/core/checking/grader';
import { type Grade, gradeBook, gradeOf, type GradedAnswer, tallyOf, verdictOf } from '../src/app/core/checking/grades';
import { readStart, type Task, taskOf } from '../src/app/core/checking/task';
import { sameBoard } from '../src/app/core/formats/boards/board';
import { printable } from '../src/app/core/formats/text';
import { Refusal } from '../src/app/core/refusal';
import { type Flags, generationsFlag, UsageError } from './flags';
import { readInput, withFlagHints, worldFlags } from './open';
import { sideBySide } from './side-by-side';
import { print, printReport, STDERR, STDOUT, withProgress, writeAll } from './terminal';

const SOME_ARE_WRONG = 3;

export function check([start, ...files]: string[], flags: Flags): null {
  if (flags.csv !== undefined && flags.json !== undefined) throw new UsageError('--csv does not go with --json.');
  if ([start, ...files].filter((file) => file === '-').length > 1)
    throw new UsageError('Only one file can be standard input.');
  const { task, notices } = openTask(start, flags);
  for (const notice of notices) print(`Notice: ${printable(start)}: ${notice}`, STDERR);

  const grader = new Grader(task);
  const kinds: GradedAnswer['kind'][] = [];
  const grades: (Grade & { file: string })[] = [];
  const gradeFile = (file: string): void => {
    for (const answer of answersIn({ file, contents: () => readInput(file) })) {
      const result = grader.grade(answer);
      const grade = { file: result.file, ...gradeOf(result) };
      const named = result.notices.map((notice) => `${printable(result.file)}: ${notice}`);
      kinds.push(result.kind);
      if (flags.csv === undefined) {
        printReport(
          { json: grade, text: () => describe(result), notices: flags.json === undefined ? named : result.notices },
          flags,
        );
      } else {
        for (const notice of named) print(`Notice: ${notice}`, STDERR);
        grades.push({ ...grade, file: printable(result.file) });
      }
    }
  };
  // The other forms print as they go, which is progress enough.
  if (flags.csv === undefined) files.forEach(gradeFile);
  else withProgress('Checking', (show) => files.forEach((file, at) => (show(at / files.length), gradeFile(file))));

  if (flags.csv !== undefined) writeAll(STDOUT, gradeBook(grades));
  else if (flags.json === undefined && kinds.length > 1) print(`${tallyOf(kinds)}.`);
  if (kinds.some((kind) => kind !== 'right')) process.exitCode = SOME_ARE_WRONG;
  return null;
}

function openTask(file: string, flags: Flags): { task: Task; notices: string[] } {
  const generations = generationsFlag(flags, 'check');
  const { rule, surfaceFor } = worldFlags(flags);
  if (flags.edges?.toLowerCase() === 'unbounded')
    throw new UsageError('check needs a bounded grid, not --edges unbounded.');
  const input = readInput(file);
  try {
    const { world, notices } = withFlagHints(() => readStart(input, { rule, alive: flags.alive, adjust: surfaceFor }));
    return { task: taskOf(world, generations), notices };
  } catch (error) {
    // With many files on the command line, the message must say which.
    throw error instanceof Refusal ? new Refusal(`${printable(file)}: ${error.message}`) : error;
  }
}

function describe(result: GradedAnswer): string {
  const heading = `${printable(result.file)}: ${verdictOf(result)}`;
  if (result.kind === 'right') return heading;
  if (result.kind === 'unreadable') return `${heading}. ${result.advice}`;
  const boards = sameBoard(result.expected, result.printed) ? [] : [...sideBySide(result.expected, result.printed), ''];
  const lines = [...boards, result.why, result.advice];
  return `${heading}\n\n${lines.map((line) => (line ? `  ${line}\n` : '\n')).join('')}`;
}
