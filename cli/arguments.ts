import { UsageError } from './usage';

const PATTERN_FLAGS = ['rule', 'size', 'edges', 'entry', 'memory', 'json'] as const;

const FLAGS_BY_VERB = {
  serve: ['port'],
  run: ['generations', 'out', ...PATTERN_FLAGS],
  identify: ['effort', ...PATTERN_FLAGS],
  census: ['effort', ...PATTERN_FLAGS],
} as const;

type Verb = keyof typeof FLAGS_BY_VERB;
type Flag = (typeof FLAGS_BY_VERB)[Verb][number];

/** Each flag's value as typed. `--json` takes none, and has the empty string. */
export type Flags = Partial<Record<Flag, string>>;

export interface Invocation {
  readonly verb: Verb | 'help' | 'version';
  /** Empty for the verbs that read no pattern. */
  readonly file: string;
  readonly flags: Flags;
}

/** Reads `VERB FILE` and flags in any order, as `--flag value` or `--flag=value`. After `--`, nothing is a flag. */
export function parseArguments(args: readonly string[]): Invocation {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const options = args.slice(0, end);
  const has = (...spellings: string[]): boolean => options.some((arg) => spellings.includes(arg));
  if (has('--help', '-h') || args[0] === 'help') return { verb: 'help', file: '', flags: {} };
  if (has('--version', '-v')) return { verb: 'version', file: '', flags: {} };

  const { words, flags } = splitFlags(options);
  const [verb = 'serve', ...files] = [...words, ...args.slice(end + 1)];
  if (!isVerb(verb)) throw new UsageError(`Unknown command "${verb}". The commands are run, identify and census.`);
  const stray = Object.keys(flags).find((flag) => !(FLAGS_BY_VERB[verb] as readonly string[]).includes(flag));
  if (stray) throw new UsageError(`--${stray} does not go with ${verb === 'serve' ? 'serving' : verb}.`);
  const wanted = verb === 'serve' ? 0 : 1;
  if (files.length < wanted) throw new UsageError(`${verb} needs a pattern file, or - for standard input.`);
  if (files.length > wanted) throw new UsageError(`Unexpected argument "${files[wanted]}".`);
  return { verb, file: files[0] ?? '', flags };
}

/** A flag's value as a whole number in a range. */
export function integerFlag(flags: Flags, flag: Flag, least: number, most: number): number | undefined {
  const text = flags[flag];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}

function splitFlags(args: readonly string[]): { words: string[]; flags: Flags } {
  const words: string[] = [];
  const flags: Flags = {};
  for (let at = 0; at < args.length; at++) {
    if (args[at] === '-' || !args[at].startsWith('-')) {
      words.push(args[at]);
      continue;
    }
    const [, flag = '', attached] = /^--([^=]+)(?:=(.*))?$/s.exec(args[at]) ?? [];
    if (!isFlag(flag)) throw new UsageError(`Unknown option ${args[at]}.`);
    if (flag === 'json') {
      if (attached !== undefined) throw new UsageError('--json takes no value.');
      flags.json = '';
    } else {
      const value = attached ?? (args[at + 1]?.startsWith('--') ? undefined : args[++at]);
      if (!value) throw new UsageError(`--${flag} needs a value.`);
      flags[flag] = value;
    }
  }
  return { words, flags };
}

function isVerb(word: string): word is Verb {
  return Object.hasOwn(FLAGS_BY_VERB, word);
}

function isFlag(word: string): word is Flag {
  return Object.values(FLAGS_BY_VERB).some((flags: readonly string[]) => flags.includes(word));
}
