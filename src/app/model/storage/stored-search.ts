import type { DBSchema } from 'idb';
import { Database } from './database';
import { messageOf } from '../../core/refusal';
import { sameSearch, type SearchResult, type SearchSettings } from '../../core/search/result';
import { readSearch, writeSearch } from '../../core/search/stored';

/** A search, and how many soups it is to count in all. */
export interface KeptSearch {
  readonly result: SearchResult;
  readonly goal: number;
}

/** The result is kept as the text that the command writes, which has its version. */
interface SearchRecord {
  readonly result: string;
  readonly goal: number;
  /** These two are missing from the one record that was kept before there could be several. */
  readonly soups?: number;
  readonly savedAt?: number;
}

interface Schema extends DBSchema {
  searches: { key: string; value: SearchRecord };
}

const STORE = 'searches';
const SEARCHES = new Database<Schema>('vivarium-search', (created) => created.createObjectStore(STORE));
/** That one record's key. */
const SINGLE_KEY = 'latest';

/** The searches in this browser, the latest first, and why any others cannot be read. */
export async function loadSearches(): Promise<{ searches: KeptSearch[]; faults: string[] }> {
  const records: SearchRecord[] = await SEARCHES.use((database) => database.getAll(STORE));
  const byKey = new Map<string, KeptSearch>();
  const faults: string[] = [];
  for (const { result: text, goal } of records.toSorted((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0))) {
    try {
      const result = readSearch(text);
      const isLonger = result.soups > (byKey.get(keyOf(result))?.result.soups ?? -1);
      if (isLonger) byKey.set(keyOf(result), { result, goal });
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  return { searches: [...byKey.values()], faults };
}

/** Two tabs that run one search count the same soups, so the record of the one that has got further stays. */
export function storeSearch({ result, goal }: KeptSearch): Promise<unknown> {
  const record: SearchRecord = { result: writeSearch(result), goal, soups: result.soups, savedAt: Date.now() };
  return SEARCHES.use(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const stored: SearchRecord | undefined = await store.get(keyOf(result));
    return Promise.all([result.soups >= (stored?.soups ?? 0) && store.put(record, keyOf(result)), done]);
  });
}

export function deleteSearch(settings: SearchSettings): Promise<void> {
  return SEARCHES.use(async (database) => {
    await database.delete(STORE, keyOf(settings));
    const single: SearchRecord | undefined = await database.get(STORE, SINGLE_KEY);
    if (single && sameSearch(readSearch(single.result), settings)) await database.delete(STORE, SINGLE_KEY);
  });
}

function keyOf({ rule, symmetry, seed }: SearchSettings): string {
  return `${rule} ${symmetry} ${seed}`;
}
