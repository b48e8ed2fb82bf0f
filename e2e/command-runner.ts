import { type ChildProcess, spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const BUILT_COMMAND = fileURLToPath(new URL('../dist/vivarium.js', import.meta.url));
export const ON_WINDOWS = process.platform === 'win32';

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a program to its end. */
export function execute(program: string, args: string[], options: SpawnSyncOptions = {}): Outcome {
  const { status, stdout, stderr } = spawnSync(program, args, { timeout: 60_000, ...options, encoding: 'utf8' });
  return { status, stdout, stderr };
}

/** Starts a command that serves, gives the URL that it prints to `visit`, and ends it. */
export async function whileServing(program: string, args: string[], visit: (url: string) => Promise<void>) {
  const server = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    await visit(await printedUrl(server));
  } finally {
    server.kill();
  }
}

async function printedUrl(server: ChildProcess): Promise<string> {
  const [line] = await Promise.race([once(server.stdout!, 'data'), once(server, 'exit')]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error(`The command printed no URL, but: ${line}`);
  return url;
}
