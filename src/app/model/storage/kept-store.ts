import type { DBSchema } from 'idb';
import type { Item } from '../../core/challenges/lesson';
import { Database } from './database';

/** One item of the user's own list. docs/formats.md defines it, and every later version must read it. */
export interface KeptRecord extends Item {
  /** Version 1 has no challenges, and is otherwise the same. */
  readonly version: 1 | 2;
  readonly id: string;
  /** The list is sorted by this. */
  readonly order: number;
}

interface Schema extends DBSchema {
  kept: { key: string; value: KeptRecord };
}

/** A database of its own, so that autosave, which prunes, never sees it. */
const KEPT = new Database<Schema>('vivarium-kept', (created) => created.createObjectStore('kept', { keyPath: 'id' }));

export async function loadKept(): Promise<KeptRecord[]> {
  return (await KEPT.use((database) => database.getAll('kept'))).sort((a, b) => a.order - b.order);
}

/** All of them or none. */
export function storeKept(records: readonly KeptRecord[]): Promise<unknown> {
  return KEPT.use((database) => {
    const { store, done } = database.transaction('kept', 'readwrite');
    return Promise.all([done, ...records.map((record) => store.put(record))]);
  });
}

/**
 * Changes records as they are stored now, which another tab may have changed since they were listed. If it has removed
 * one of them, nothing changes.
 */
export function changeKept(ids: readonly string[], change: (records: KeptRecord[]) => KeptRecord[]): Promise<unknown> {
  return KEPT.use(async (database) => {
    const { store, done } = database.transaction('kept', 'readwrite');
    const records = await Promise.all(ids.map((id) => store.get(id)));
    const changed = records.every((record) => record !== undefined) ? change(records) : [];
    return Promise.all([...changed.map((record) => store.put(record)), done]);
  });
}

/** Gives the record as it was stored, if it still was. */
export function deleteKept(id: string): Promise<KeptRecord | undefined> {
  return KEPT.use(async (database) => {
    const { store, done } = database.transaction('kept', 'readwrite');
    const [record] = await Promise.all([store.get(id), store.delete(id), done]);
    return record;
  });
}
