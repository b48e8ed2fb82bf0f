// Keeps two commands from writing one file, by a lock file beside it that names its holder.
import { existsSync, readFileSync, realpathSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../src/app/core/refusal';
import { codeOf, refusalFor } from './system';

const RENEWAL_MS = 30_000;
/** A process on another machine cannot be checked for being alive, so its lock expires unless it is renewed. */
const LAPSE_MS = 4 * RENEWAL_MS;

export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const path = existsSync(file) ? realpathSync(file) : file;
  const lock = join(dirname(path), `.${basename(path)}.lock`);
  try {
    take(lock, file);
  } catch (error) {
    throw refusalFor(error, `write ${file}`);
  }
  const renewal = setInterval(() => existsSync(lock) && utimesSync(lock, new Date(), new Date()), RENEWAL_MS);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    rmSync(lock, { force: true });
  }
}

function take(lock: string, file: string): void {
  if (existsSync(lock) && isAbandoned(lock)) rmSync(lock, { force: true });
  try {
    writeFileSync(lock, `${process.pid} ${hostname()}`, { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    throw new Refusal(`Another search is writing ${file}. Give each a file of its own. If none runs, delete ${lock}.`);
  }
}

function isAbandoned(lock: string): boolean {
  const [pid, host] = readFileSync(lock, 'utf8').split(' ');
  if (host !== hostname()) return Date.now() - statSync(lock).mtimeMs > LAPSE_MS;
  // In a restarted container, this process may have the same id as the one that left the lock.
  return Number(pid) === process.pid || !isRunning(Number(pid));
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
