import { CONWAY } from '../rules/rule';
import { PLANE } from '../rules/surface';
import type { NamedWorld } from '../world';
import { literal } from './literal';

export const LIBRARY_KINDS = [
  'still life',
  'oscillator',
  'spaceship',
  'gun',
  'puffer',
  'fuse',
  'wick',
  'methuselah',
  'settles',
  'dies',
  'other',
] as const;

export type LibraryKind = (typeof LIBRARY_KINDS)[number];

/** A pattern of Conway's rule from the Life Lexicon. */
export interface LibraryEntry {
  readonly name: string;
  /** An RLE body, without a header. */
  readonly cells: string;
  readonly kind: LibraryKind;
  /** Of a still life, an oscillator, a spaceship or a gun, found by running it. */
  readonly period?: number;
  /** The Lexicon's own summary, such as `c/4 diagonally, p4`. */
  readonly remark?: string;
  readonly foundBy?: string;
  readonly year?: number;
  readonly apgcode?: string;
  /** Of a pattern with an apgcode: the `TransitionSet` that it uses, in hexadecimal. */
  readonly transitions?: string;
  /** What to watch for. An entry with a note is a classic. */
  readonly note?: string;
}

export const CREDIT = 'From the Life Lexicon, by Stephen Silver (CC BY-SA 3.0).';

/** The entry on the plane, with its credits. */
export function worldOfEntry({ name, cells, foundBy, year, remark, note }: Omit<LibraryEntry, 'kind'>): NamedWorld {
  const author = [foundBy, year].filter(Boolean).join(', ');
  const comments = [remark, note, CREDIT].filter((comment) => comment !== undefined);
  return { rule: CONWAY, surface: PLANE, generation: 0n, pattern: literal([cells]), info: { name, author, comments } };
}
