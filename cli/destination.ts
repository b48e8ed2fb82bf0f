import { accessSync, chmodSync, constants, existsSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { dirname, join } from 'node:path';
import { extensionOf, formatOfFileName } from '../src/app/core/formats/file-names';
import type { Written } from '../src/app/core/formats/format';
import { FILE_FORMATS, FORMATS } from '../src/app/core/formats/formats';
import { writePattern } from '../src/app/core/formats/write';
import { messageOf, Refusal } from '../src/app/core/refusal';
import { UsageError } from './flags';
import { refusalFor } from './system';
import { STDOUT, writeAll } from './terminal';

export interface Destination {
  /** Whether its format can hold states past 1. */
  readonly holdsStates: boolean;
  save(world: Written): Promise<void>;
}

/** On Windows a virus scanner or a viewer often holds a file for a moment, and it cannot be replaced meanwhile. */
const RENAME_TRIES = 5;
const RENAME_PAUSE_MS = 200;

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Checks at once that `--out` can be written, so that a typing slip does not waste a long run. */
export async function destinationFor(name: string): Promise<Destination> {
  if (name === '-') return { holdsStates: true, save: async (world) => writeAll(STDOUT, writePattern(world, 'rle')) };
  const choice = formatOfFileName(name);
  if (!choice) {
    const known = FILE_FORMATS.map(extensionOf).join(', ');
    throw new UsageError(`--out picks the format by extension (${known}, then .gz if wanted), and "${name}" has none.`);
  }
  const write = await fileWriter(name);
  const save = async (world: Written): Promise<void> => {
    const plain = writePattern(world, choice.format);
    const bytes = choice.gzip ? (await import('node:zlib')).gzipSync(plain) : plain;
    await withSignalsDeferred((signal) => write(bytes, signal));
  };
  return { holdsStates: FORMATS[choice.format].holdsStates === true, save };
}

/** Checks at once that a file can be written, and then replaces it whole at each call. */
export async function fileWriter(name: string): Promise<(bytes: Uint8Array, signal?: AbortSignal) => Promise<void>> {
  const path = await writing(name, () => writablePath(name));
  const draft = join(dirname(path), `.vivarium-${process.pid}-${Date.now()}.tmp`);
  // It writes beside the file and renames, so that the path holds either all of the old bytes or all of the new.
  return async (bytes, signal) => {
    await writing(name, () => writeDraft(draft, path, bytes, signal));
    await renameDraft(draft, path, name);
  };
}

async function writing<T>(name: string, action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw refusalFor(error, `write ${name}`);
  }
}

/** The file that the name leads to, through any links. */
function writablePath(name: string): string {
  const old = statSync(name, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Refusal(`Cannot write ${name}: it is not an ordinary file.`);
  const path = old ? realpathSync(name) : name;
  if (old) accessSync(path, constants.W_OK);
  accessSync(`${dirname(path)}/.`, constants.W_OK);
  return path;
}

async function writeDraft(draft: string, path: string, bytes: Uint8Array, signal?: AbortSignal): Promise<void> {
  try {
    // A search writes many times, and an earlier draft is still there if its rename failed.
    rmSync(draft, { force: true });
    await writeFile(draft, bytes, { flag: 'wx', flush: true, signal });
    signal?.throwIfAborted();
    if (existsSync(path)) chmodSync(draft, statSync(path).mode);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** A draft that cannot be renamed stays, since it is the only copy of the result. */
async function renameDraft(draft: string, path: string, name: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(draft, path);
    } catch (error) {
      if (tries < RENAME_TRIES) await setTimeout(RENAME_PAUSE_MS);
      else throw new Refusal(`${messageOf(refusalFor(error, `replace ${name}`))} The result is kept in ${draft}.`);
    }
  }
}

/** Ctrl+C and its like abort the work, and end the process only once it has cleaned up. */
async function withSignalsDeferred(world: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const interruption = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => interruption.abort(name);
  for (const name of ENDING_SIGNALS) process.on(name, interrupt);
  try {
    await world(interruption.signal);
  } finally {
    for (const name of ENDING_SIGNALS) process.off(name, interrupt);
    if (interruption.signal.aborted) process.kill(process.pid, interruption.signal.reason as NodeJS.Signals);
  }
}
