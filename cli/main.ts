import { version } from '../package.json';
import { Refusal } from '../src/app/core/refusal';
import { type Invocation, parseArguments } from './arguments';
import { printReport } from './report';
import { run } from './run';
import { print, STDERR } from './terminal';
import { HELP, UsageError } from './usage';

/** What `run` does not need is set up only on demand, since starting up is most of a short run. */
async function perform({ verb, file, flags }: Invocation): Promise<void> {
  switch (verb) {
    case 'help':
      return print(HELP);
    case 'version':
      return print(version);
    case 'serve':
      return (await import('./serve')).serve(flags);
    case 'run':
      return printReport(await run(file, flags), flags);
    case 'identify':
      return printReport((await import('./analyze')).identifyFile(file, flags), flags);
    case 'census':
      return printReport((await import('./analyze')).censusOfFile(file, flags), flags);
  }
}

function messageFor(error: unknown): string {
  if (error instanceof UsageError) return `${error.message}\nSee "vivarium --help".`;
  return error instanceof Refusal ? error.message : `Something unexpected went wrong: ${String(error)}`;
}

async function main(): Promise<void> {
  try {
    await perform(parseArguments(process.argv.slice(2)));
  } catch (error) {
    print(`vivarium: ${messageFor(error)}`, STDERR);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}

void main();
