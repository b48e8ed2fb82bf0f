import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** One item of the user's own list. docs/formats.md defines it, and every later version must read it. */
export interface KeptRecord {
  readonly version: 1;
  readonly id: string;
  /** The list is sorted by this. */
  readonly order: number;
  readonly name: string;
  /** Its view, pace and caption, as `encodePresentation` spells them. */
  readonly presentation: string;
  /** Its world in the saved form. */
  readonly saved: Uint8Array;
}

interface Schema extends DBSchema {
  kept: { key: string; value: KeptRecord };
}

/** A database of its own, so that autosave, which prunes, never sees it. */
async function use<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>('vivarium-kept', 1, {
    upgrade: (created) => void created.createObjectStore('kept', { keyPath: 'id' }),
  });
  return work(database).finally(() => database.close());
}

export async function loadKept(): Promise<KeptRecord[]> {
  return (await use((database) => database.getAll('kept'))).sort((a, b) => a.order - b.order);
}

/** Stores all of them or none. */
export function storeKept(records: readonly KeptRecord[]): Promise<unknown> {
  return use((database) => {
    const { store, done } = database.transaction('kept', 'readwrite');
    return Promise.all([...records.map((record) => store.put(record)), done]);
  });
}

export function deleteKept({ id }: KeptRecord): Promise<void> {
  return use((database) => database.delete('kept', id));
}
