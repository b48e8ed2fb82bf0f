import { patternNameInUrl } from '../../core/formats/lexicon-link';
import { decodeLink } from '../../core/formats/link';
import { type Reading, SeveralPatterns, readPattern } from '../../core/formats/read';
import type { Rect } from '../../core/geometry';
import type { LibraryEntry } from '../../core/library/entry';
import { findByName } from '../../core/library/search';
import { MAX_FILE_BYTES } from '../../core/limits';
import { boundsOf } from '../../core/pattern/pattern';
import { Refusal } from '../../core/refusal';

export type Source = Blob | string;

export type Found = Reading & { readonly bounds: Rect | null };

const LEXICON_CREDIT = 'From the Life Lexicon, by Stephen Silver (CC BY-SA 3.0).';

/** Reads the first of some alternatives that holds a pattern, such as a drag's plain text and then its HTML. */
export async function readFirst(sources: readonly Source[], entry?: string): Promise<Found | { choices: string[] }> {
  let firstRefusal: Refusal | undefined;
  for (const source of sources) {
    try {
      return measured(readPattern(await contentOf(source), { entry }));
    } catch (error) {
      if (error instanceof SeveralPatterns) return { choices: [...error.names] };
      if (!(error instanceof Refusal)) throw error;
      firstRefusal ??= error;
    }
  }
  throw firstRefusal ?? new Refusal('There is nothing there to read.');
}

export function readEntry({ name, cells, foundBy, year, remark, note }: LibraryEntry): Found {
  const author = [foundBy, year].filter(Boolean).join(', ');
  const comments = [remark, note, LEXICON_CREDIT].filter((comment) => comment !== undefined);
  const work = { ...readPattern(cells).work, info: { name, author, comments } };
  return measured({ work, notices: [], namesRule: true });
}

/** A link has cells only if it is one of Vivarium's. Others are looked up by name: nothing is fetched from other sites. */
export function readAddress(address: string, library: readonly LibraryEntry[]): Found {
  const fragment = /#(v\d+\..*)/.exec(address)?.[1];
  if (fragment) return measured({ work: decodeLink(fragment), notices: [], namesRule: true });
  const name = patternNameInUrl(address);
  const entry = name === null ? undefined : findByName(library, name);
  if (entry) return readEntry(entry);
  const cause =
    name === null ? 'That link names no pattern' : `The library has no pattern named “${name.slice(0, 80)}”`;
  throw new Refusal(`${cause}, and a link carries no cells. Drag or paste the cells instead.`);
}

function measured(reading: Reading): Found {
  return { ...reading, bounds: boundsOf(reading.work.pattern) };
}

async function contentOf(source: Source): Promise<Uint8Array | string> {
  if (typeof source === 'string') return source;
  try {
    // One byte past the limit is enough for the reader to refuse it.
    return new Uint8Array(await source.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  } catch {
    throw new Refusal('That could not be read as a file. It may be a folder, or have been moved.');
  }
}
