// npm's `prepare` step: builds dist/ when the project is packed, linked or installed from git.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from './shell.mjs';

const { env } = process;

/**
 * Whether npm is only fetching this folder's own dependencies: for a developer, or (the variable from pacote) in a
 * fresh clone of a git URL, which npm then prepares a second time to pack it.
 */
function isFetchingDependencies() {
  const startedHere = (realpathSync(env.INIT_CWD ?? ROOT) + sep).startsWith(ROOT);
  const isLocal = env.npm_config_global !== 'true' || env._PACOTE_NO_PREPARE_ !== undefined;
  return startedHere && isLocal && /^(ci|install)/.test(env.npm_command ?? '');
}

/** Output goes to stderr, since scripts read the tarball's name from what `npm pack` prints. */
function npm(args) {
  const { status } = spawnSync(`npm ${args}`, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// npm 10 runs `prepare` for `npm pack` even under --ignore-scripts.
if (env.npm_config_ignore_scripts !== 'true' && !isFetchingDependencies()) {
  // A global install from git comes without the development dependencies. Ignoring scripts keeps this from recursing.
  if (!existsSync(join(ROOT, 'node_modules/@angular/build'))) {
    npm('ci --global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund --dry-run=false');
  }
  npm('run build --global=false --prefix .');
}
