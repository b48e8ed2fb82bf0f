// What `vivarium/library` exports. As in api.ts, the types are spelled out. It holds no engine: `read` takes its RLE.
import lexicon from '../../assets/library/lexicon.json';
import { CREDIT, type LibraryEntry } from './library/entry';
import { findByName, namesByApgcode, searchLibrary } from './library/search';

export type Kind =
  | 'still life'
  | 'oscillator'
  | 'spaceship'
  | 'gun'
  | 'puffer'
  | 'fuse'
  | 'wick'
  | 'methuselah'
  | 'settles'
  | 'dies'
  | 'other';

/** A pattern of Conway's rule from the Life Lexicon. */
export interface Entry {
  readonly name: string;
  readonly kind: Kind;
  /** For `read`, or as the text of a `<vivarium-player>`. */
  readonly rle: string;
  readonly period?: number;
  readonly apgcode?: string;
  readonly foundBy?: string;
  readonly year?: number;
}

export interface Query {
  /** Words from a name or a discoverer, in any order. */
  readonly text?: string;
  readonly kind?: Kind;
  readonly period?: number;
}

const ENTRIES = lexicon as readonly LibraryEntry[];

const NAMES = namesByApgcode(ENTRIES);

/** The entry with that name, whatever its case and punctuation. */
export function lookup(name: string): Entry | undefined {
  const found = findByName(ENTRIES, String(name));
  return found && published(found);
}

/** The entries that fit, best match first. With no query, all. */
export function entries({ text = '', kind, period }: Query = {}): Entry[] {
  return searchLibrary(ENTRIES, { text: String(text), kind, period, classicsOnly: false }).map(published);
}

/** The usual name of an object of Conway's rule, such as `glider` for `xq4_153`. */
export function nameOf(apgcode: string): string | undefined {
  return NAMES.get(apgcode);
}

function published({ name, kind, cells, period, apgcode, foundBy, year }: LibraryEntry): Entry {
  return { name, kind, rle: `#N ${name}\n#C ${CREDIT}\n${cells}\n`, period, apgcode, foundBy, year };
}
