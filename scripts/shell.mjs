import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command line in the project's folder, with no way to ask a question. Says whether it succeeded. */
export function succeeds(commandLine, env = {}) {
  const options = { cwd: ROOT, shell: true, stdio: ['ignore', 'inherit', 'inherit'] };
  return spawnSync(commandLine, { ...options, env: { ...process.env, ...env } }).status === 0;
}

export function runOrExit(commandLine, env) {
  if (!succeeds(commandLine, env)) process.exit(1);
}
