import { parseArgs } from 'node:util';
import { parentPort } from 'node:worker_threads';
import { version } from '../package.json';
import { listed } from '../src/app/core/numbers';
import { Refusal } from '../src/app/core/refusal';
import { type Flag, FLAGS, type Flags, UsageError } from './flags';
import { print, printReport, STDERR } from './terminal';
import { DEFAULT_VERB, helpText, VERBS } from './verbs';

const OPTIONS = Object.fromEntries(
  Object.entries(FLAGS).map(([flag, [value]]) => [flag, { type: value ? 'string' : 'boolean' } as const]),
);

async function perform(args: string[]): Promise<void> {
  // Strict parsing would word the complaints for programmers.
  const { positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const options = tokens.filter((token) => token.kind === 'option');
  const asksFor = (...spellings: string[]): boolean =>
    options.some(({ rawName, value, inlineValue }) => spellings.includes(inlineValue === false ? value : rawName));
  if (asksFor('--help', '-h') || args[0] === 'help') return print(helpText());
  if (asksFor('--version', '-v')) return print(version);

  const flags: Flags = Object.fromEntries(options.map((option) => [option.name, valueOf(option)]));
  const [name = DEFAULT_VERB, ...files] = positionals;
  checkUsage(name, files, flags);
  const report = await VERBS[name].perform(files, flags);
  if (report) printReport(report, flags);
}

function valueOf(option: { name: string; rawName: string; value?: string; inlineValue?: boolean }): string {
  const { name, rawName, value, inlineValue } = option;
  if (!Object.hasOwn(FLAGS, name)) throw new UsageError(`Unknown option ${rawName}.`);
  if (OPTIONS[name].type === 'boolean') {
    if (inlineValue) throw new UsageError(`${rawName} takes no value.`);
  } else if (!value || (!inlineValue && value.startsWith('--'))) {
    throw new UsageError(`${rawName} needs a value.`);
  }
  return value ?? '';
}

function checkUsage(name: string, files: string[], flags: Flags): void {
  if (!Object.hasOwn(VERBS, name)) {
    const names = Object.keys(VERBS).filter((other) => other !== DEFAULT_VERB);
    throw new UsageError(`Unknown command "${name}". The commands are ${listed(names)}.`);
  }
  const verb = VERBS[name];
  const stray = Object.keys(flags).find((flag) => !verb.flags.includes(flag as Flag));
  if (stray) throw new UsageError(`--${stray} does not go with ${name === DEFAULT_VERB ? 'serving' : name}.`);
  const [least, most] = verb.files;
  if (files.length < least)
    throw new UsageError(`${name} needs ${verb.needs ?? 'a pattern file, or - for standard input'}.`);
  if (files.length > most) throw new UsageError(`Unexpected argument "${files[most]}".`);
}

function messageFor(error: unknown): string {
  if (error instanceof UsageError) return `${error.message}\nSee "vivarium --help".`;
  return error instanceof Refusal ? error.message : `Something unexpected went wrong: ${String(error)}`;
}

if (parentPort) {
  void import('./search-threads').then(({ serveBatches }) => serveBatches(parentPort!));
} else {
  perform(process.argv.slice(2)).catch((error: unknown) => {
    print(`vivarium: ${messageFor(error)}`, STDERR);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  });
}
