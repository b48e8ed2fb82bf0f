import { nameKey } from '../formats/lexicon-link';
import { isTwoState, unmarked } from '../rules/families';
import { CONWAY, type Rule } from '../rules/rule';
import { differences } from '../rules/transitions';
import type { LibraryEntry, LibraryKind } from './entry';
import { OTHER_NAMES } from './other-names';

export interface LibraryQuery {
  /** Words from a name or a discoverer, in any order. */
  readonly text: string;
  readonly kind?: LibraryKind;
  readonly period?: number;
  readonly classicsOnly: boolean;
}

type Named = Pick<LibraryEntry, 'name' | 'foundBy'>;

/** The entries that fit the query, best match first, and otherwise in the order given. */
export function searchLibrary(entries: readonly LibraryEntry[], query: LibraryQuery): LibraryEntry[] {
  const { text, kind, period, classicsOnly } = query;
  return entries
    .filter((entry) => !classicsOnly || entry.note !== undefined)
    .filter((entry) => (kind ?? entry.kind) === entry.kind && (period ?? entry.period) === entry.period)
    .map((entry) => ({ entry, rank: rankOfName(entry, text) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

/** The entry with that name, as the Lexicon, a link or LifeWiki spells it. */
export function findByName(entries: readonly LibraryEntry[], name: string): LibraryEntry | undefined {
  const key = nameKey(name);
  return (
    entries.find((entry) => nameKey(entry.name) === key) ??
    entries.find((entry) => namesOf(entry).some((other) => nameKey(other) === key))
  );
}

/** The name of each periodic object that works under a rule as under Conway's. Of entries with one apgcode, the first. */
export function namesByApgcode(
  entries: readonly Pick<LibraryEntry, 'name' | 'apgcode' | 'transitions'>[],
  rule: Rule = CONWAY,
): Map<string, string> {
  const names = new Map<string, string>();
  const base = unmarked(rule);
  if (!isTwoState(base)) return names;
  const differing = differences(base, CONWAY);
  for (const { apgcode, name, transitions = '0' } of entries) {
    if (apgcode && !names.has(apgcode) && (BigInt(`0x${transitions}`) & differing) === 0n) names.set(apgcode, name);
  }
  return names;
}

/** How well a name fits what was typed, perhaps in the plural: 0 for the best kind of match, and -1 for none. */
export function rankOfName(entry: Named, text: string): number {
  const words = wordsOf(text);
  const singulars = [/(?<=\w{3})s$/, /(?<=\w{2})es$/].map((ending) => words.map((word) => word.replace(ending, '')));
  const ranks = [words, ...singulars].map((typed, index) => [rankOf(entry, typed), index ? 0.5 : 0]);
  const found = ranks.filter(([rank]) => rank >= 0).map(([rank, penalty]) => rank + penalty);
  return found.length > 0 ? Math.min(...found) : -1;
}

function namesOf({ name }: Named): readonly string[] {
  return [name, ...(OTHER_NAMES[name] ?? [])];
}

function rankOf(entry: Named, words: readonly string[]): number {
  if (words.length === 0) return 0;
  const typed = words.join('');
  const names = namesOf(entry).map(wordsOf);
  const joined = names.map((name) => name.join(''));
  const discoverers = wordsOf(entry.foundBy ?? '');
  const startsEach = (known: readonly string[]): boolean =>
    words.every((word) => known.some((candidate) => candidate.startsWith(word)));
  return [
    joined.includes(typed),
    joined[0].startsWith(typed),
    names.some(startsEach),
    startsEach([...names[0], ...discoverers]),
    joined.some((name) => name.includes(typed)),
  ].indexOf(true);
}

/** Lowercase words without accents or punctuation. */
function wordsOf(text: string): string[] {
  const bare = text.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  return bare.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
