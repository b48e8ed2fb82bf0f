import { type IDBPDatabase, openDB } from 'idb';
import type { SearchResult } from '../../core/search/result';
import { readSearch, writeSearch } from '../../core/search/stored';

/** A search, and how many soups it is to count in all. */
export interface KeptSearch {
  readonly result: SearchResult;
  readonly goal: number;
}

const [DATABASE, STORE, KEY] = ['vivarium-search', 'searches', 'latest'];

/** The latest search in this browser. The result is kept as the text that the command writes, which has its version. */
export async function loadSearch(): Promise<KeptSearch | null> {
  const record: { result: string; goal: number } | undefined = await using((database) => database.get(STORE, KEY));
  return record ? { result: readSearch(record.result), goal: record.goal } : null;
}

export async function storeSearch({ result, goal }: KeptSearch): Promise<void> {
  await using((database) => database.put(STORE, { result: writeSearch(result), goal }, KEY));
}

async function using<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB(DATABASE, 1, { upgrade: (created) => void created.createObjectStore(STORE) });
  return work(database).finally(() => database.close());
}
