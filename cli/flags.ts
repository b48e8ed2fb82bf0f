import { extensionOf } from '../src/app/core/formats/file-names';
import { FILE_FORMATS } from '../src/app/core/formats/formats';
import { DEFAULT_MEMORY_MB, DEFAULT_PORT } from '../src/app/core/limits';
import { listed, parseGeneration, parseInteger } from '../src/app/core/numbers';

/** The command line itself is wrong, whatever the files hold. The command exits with 2. */
export class UsageError extends Error {}

const WRITTEN = listed(
  FILE_FORMATS.map((format) => `.${extensionOf(format)}`),
  'or',
);

/** Every flag: what its value is called, or nothing if it takes none, and then its lines of help. */
export const FLAGS = {
  port: ['N', `where to serve; 0 is any free port (default ${DEFAULT_PORT}, or the next free one)`],
  generations: ['N', 'how far to run: 1000, 1,000,000, 1e6 or "2^100"; for reverse, how far back (default 1)'],
  out: [
    'FILE',
    `write the result as ${WRITTEN},`,
    'gzipped if .gz follows; - is standard output',
    'search and merge write JSON, and search does so every minute',
  ],
  rule: [
    'R',
    "in place of the file's rule: B36/S23, HighLife, B2-a/S12, B3/S23:T80,50,",
    'B2/S345/C4, R5,C2,S33-57,B34-45, WireWorld',
  ],
  rules: ['DIR', "a folder of Golly's .rule files, for a rule whose file is not beside the pattern"],
  marks: ['', 'count the marks of a History or Super rule in the population and the bounds'],
  size: [
    '80x50',
    'run on a grid of so many columns and rows; a torus unless edges are given',
    'for find, the box to look in',
  ],
  edges: ['E', 'torus, walls, cylinder-x, cylinder-y, frozen, klein, cross-surface, sphere', 'or unbounded'],
  alive: ['SYMBOL', "which of a board's two symbols is the live one, where either could be"],
  seed: ['S', 'the same seed gives the same soups or exercise (default: a random one)'],
  soups: ['N', 'how many soups to search: 1000, 1,000,000 or 1e6'],
  from: ['I', 'the number of the first soup (default 0)'],
  symmetry: [
    'C1',
    "one of Catagolue's: C1, C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1, D2_+2, D2_x,",
    'D4_+1, D4_+2, D4_+4, D4_x1, D4_x4, D8_1 or D8_4',
  ],
  margin: ['M', "how far from the file's cells reverse and find may go (default 2)"],
  period: ['P', 'the least period of what find looks for'],
  move: ['DX,DY', 'how far that moves right and down in its period (default 0,0)'],
  population: ['N', 'how many cells it has'],
  seconds: ['S', 'how long reverse and find may search (default 60)'],
  threads: ['N', 'how many threads search, up to one for each core, which is the default'],
  resume: ['', 'go on with the search in the file of --out'],
  entry: ['NAME', 'which pattern to read from a zip of several'],
  effort: ['N', 'let identify and census look N times as far (default 1)'],
  memory: ['MB', `the memory cap on the plane (default ${DEFAULT_MEMORY_MB})`],
  csv: ['', 'print the marks of check as a table for a grade book'],
  json: ['', 'print the result as one line of JSON'],
};

export type Flag = keyof typeof FLAGS;

/** Each flag's value as typed. One that takes none has the empty string. */
export type Flags = Partial<Record<Flag, string>>;

/** A flag's value as a whole number in a range. */
export function integerFlag(flags: Flags, flag: Flag, least: number, most: number): number | undefined {
  const text = flags[flag];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}

export function generationsFlag({ generations: text }: Flags, verb: string): bigint {
  if (text === undefined) throw new UsageError(`${verb} needs --generations N.`);
  // A well-formed power that is too large to compute is past the limit, not a slip of usage.
  const wellFormed = /^\d+((e\+?|\^)\d+)?$/i.test(text) || (parseInteger(text) ?? -1n) >= 0n;
  if (wellFormed) return parseGeneration(text, 0n);
  throw new UsageError(`--generations takes a whole number from 0 up, like 1000, 1e6 or "2^100", not "${text}".`);
}
