// Installs the dependencies if they are missing or older than the lock file. It imports none of them.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runOrExit } from './shell.mjs';

const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  runOrExit('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
