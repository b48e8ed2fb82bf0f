import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { EXTENSIONS, formatOfFileName } from '../src/app/core/formats/file-names';
import { writePattern } from '../src/app/core/formats/write';
import { Refusal } from '../src/app/core/refusal';
import type { Work } from '../src/app/core/world';
import { refusalFor } from './system';
import { STDOUT, writeAll } from './terminal';
import { UsageError } from './usage';

export type Destination = (work: Work) => Promise<void>;

/** Checks at once that `--out` can be written, so that a typing slip does not waste a long run. */
export function destinationFor(name: string): Destination {
  if (name === '-') return async (work) => writeAll(STDOUT, writePattern(work, 'rle'));
  const choice = formatOfFileName(name);
  if (!choice) {
    const known = Object.values(EXTENSIONS).join(', ');
    throw new UsageError(`--out picks the format by extension (${known}, then .gz if wanted), and "${name}" has none.`);
  }
  const path = writing(name, () => writablePath(name));
  return async (work) => {
    const plain = writePattern(work, choice.format);
    const bytes = choice.gzip ? (await import('node:zlib')).gzipSync(plain) : plain;
    writing(name, () => replaceFile(path, bytes));
  };
}

function writing<T>(name: string, action: () => T): T {
  try {
    return action();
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

/** Writes beside the file and renames, so that the path holds either all of the old bytes or all of the new. */
function replaceFile(path: string, bytes: Uint8Array): void {
  const draft = join(dirname(path), `.vivarium-${process.pid}-${Date.now()}.tmp`);
  try {
    writeFileSync(draft, bytes, { flag: 'wx', flush: true });
    if (existsSync(path)) chmodSync(draft, statSync(path).mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
