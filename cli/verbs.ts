import { FORMAT_NAMES } from '../src/app/core/formats/formats';
import { type Flag, FLAGS, type Flags } from './flags';
import { run } from './run';
import { type Report, table } from './terminal';

interface Verb {
  /** What follows `vivarium` in the help, and what it does. */
  readonly help: readonly [usage: string, summary: string];
  readonly files: readonly [least: number, most: number];
  /** What it asks for when files are missing, if that is not one pattern. */
  readonly needs?: string;
  readonly flags: readonly Flag[];
  perform(files: string[], flags: Flags): Promise<Report | null>;
}

const PATTERN_FLAGS = ['rule', 'rules', 'marks', 'size', 'edges', 'alive', 'entry', 'memory', 'json'] as const;

export const DEFAULT_VERB = 'serve';

/** What `run` does not need is imported on demand, since starting up is most of a short run. */
export const VERBS: Readonly<Record<string, Verb>> = {
  serve: {
    help: ['[--port N]', 'serve the application on this machine'],
    files: [0, 0],
    flags: ['port'],
    perform: async (_, flags) => (await import('./serve')).serve(flags),
  },
  run: {
    help: ['run FILE --generations N [--out FILE]', 'evolve a pattern'],
    files: [1, 1],
    flags: ['generations', 'out', ...PATTERN_FLAGS],
    perform: ([file], flags) => run(file, flags),
  },
  identify: {
    help: ['identify FILE', 'say what a pattern is, or what becomes of it'],
    files: [1, 1],
    flags: ['effort', ...PATTERN_FLAGS],
    perform: async ([file], flags) => (await import('./analyze')).identifyFile(file, flags),
  },
  census: {
    help: ['census FILE', 'count the objects that a pattern leaves'],
    files: [1, 1],
    flags: ['effort', ...PATTERN_FLAGS],
    perform: async ([file], flags) => (await import('./analyze')).censusOfFile(file, flags),
  },
  search: {
    help: ['search --soups N [--out FILE]', 'run random soups, and count what they leave'],
    files: [0, 0],
    flags: ['soups', 'rule', 'seed', 'symmetry', 'from', 'threads', 'out', 'resume', 'json'],
    perform: async (_, flags) => (await import('./search')).search(flags),
  },
  merge: {
    help: ['merge FILE... [--out FILE]', 'add up the results of searches'],
    files: [1, Infinity],
    needs: 'the files that search wrote',
    flags: ['out', 'json'],
    perform: async (files, flags) => (await import('./merge')).merge(files, flags),
  },
  reverse: {
    help: ['reverse FILE [--generations N]', 'find a pattern that becomes this one'],
    files: [1, 1],
    flags: ['generations', 'margin', 'seconds', 'out', 'rule', 'size', 'edges', 'alive', 'entry', 'json'],
    perform: async ([file], flags) => (await import('./solve')).reverseFile(file, flags),
  },
  find: {
    help: ['find [FILE] --period P [--size WxH]', 'find a still life, an oscillator or a spaceship'],
    files: [0, 1],
    flags: [
      'period',
      'move',
      'size',
      'margin',
      'population',
      'symmetry',
      'seconds',
      'out',
      'rule',
      'alive',
      'entry',
      'json',
    ],
    perform: async ([file], flags) => (await import('./solve')).findPattern(file, flags),
  },
  check: {
    help: ['check START ANSWER... --generations N', 'mark the boards that programs printed'],
    files: [2, Infinity],
    needs: 'a start board and at least one answer',
    flags: ['generations', 'rule', 'edges', 'alive', 'csv', 'json'],
    perform: async (files, flags) => (await import('./check')).check(files, flags),
  },
  exercise: {
    help: ['exercise [--size 20x15] [--out FILE]', 'write a start board that shows every usual mistake'],
    files: [0, 0],
    flags: ['size', 'edges', 'rule', 'seed', 'out', 'json'],
    perform: async (_, flags) => (await import('./exercise')).exercise(flags),
  },
};

export function helpText(): string {
  const options = Object.entries(FLAGS).flatMap(([flag, [value, ...lines]]) =>
    lines.map((line, index) => [index === 0 ? `  --${flag} ${value}` : '', line]),
  );
  return `Conway's Game of Life, every other two-state rule of the 3×3 neighborhood, Generations,
Larger than Life and Golly's rule files.

Usage:
${table(Object.values(VERBS).map(({ help: [usage, summary] }) => [`  vivarium ${usage}`, summary]))}

It reads ${FORMAT_NAMES}, plain, gzipped or zipped.
A FILE of - is standard input. A file with no suffix on its rule runs on the infinite plane,
but check and exercise assume a torus.

Options:
${table([...options, ['  -h, --help', 'print this text'], ['  -v, --version', 'print the version']])}

Exit status: 0 on success, 1 for bad input, 2 for wrong usage, 3 when check finds an answer wrong or unreadable,
or when reverse or find finds nothing.`;
}
