import { Injectable, InjectionToken, inject } from '@angular/core';
import type { DBSchema } from 'idb';
import * as v from 'valibot';
import { Database } from './database';
import { type Observable, Subject } from 'rxjs';
import { Refusal } from '../../core/refusal';
import type { Resumable, SavedCells, Snapshot } from '../simulation/snapshot';
import { recordOf, summaryIn, type WorkRecord, type WorkSummary } from './work-record';

/** A snapshot, or what is resumed from one, with how it is shown. */
export type Shown<Work extends Resumable> = Work & { readonly presentation: string };

interface Schema extends DBSchema {
  summaries: { key: string; value: WorkRecord };
  cells: { key: string; value: SavedCells };
}

export const DATABASE_NAME = new InjectionToken('Database name', { factory: () => 'vivarium' });

const BYTES = v.instance(Uint8Array);

/** Version 1 had no `origin`. */
const CELLS = v.object({ present: BYTES, origin: v.nullish(BYTES, null), start: v.nullable(BYTES) });

/** Autosaved work in IndexedDB. Every method rejects when storage is blocked, full or damaged. */
@Injectable({ providedIn: 'root' })
export class WorkStore {
  private readonly losses = new Subject<void>();
  private readonly database = new Database<Schema>(
    inject(DATABASE_NAME),
    (created) => {
      created.createObjectStore('summaries', { keyPath: 'workId' });
      created.createObjectStore('cells');
    },
    () => this.losses.next(),
  );
  /** A record of version 1 has no fingerprint until its cells have been read. */
  private readonly fingerprints = new Map<string, string>();

  /** The browser closed the database, as it does when it clears it. The next call opens it again. */
  readonly loss$: Observable<void> = this.losses.asObservable();

  /** Newest first. */
  async list(): Promise<WorkSummary[]> {
    const records = await this.database.use((database) => database.getAll('summaries'));
    return records
      .flatMap((record) => summaryIn(record) ?? [])
      .map((work) => ({ ...work, fingerprint: work.fingerprint ?? this.fingerprints.get(work.workId) ?? work.workId }))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Null if there is no such work. */
  async load(workId: string): Promise<Shown<Resumable> | null> {
    const [record, stored] = await this.database.use((database) => {
      const transaction = database.transaction(['summaries', 'cells']);
      return Promise.all([
        transaction.objectStore('summaries').get(workId),
        transaction.objectStore('cells').get(workId),
      ]);
    });
    if (!record && !stored) return null;
    const summary = summaryIn(record);
    const { success, output: cells } = v.safeParse(CELLS, stored);
    if (!summary || !success) {
      throw new Refusal('The work that this browser stored is damaged, and could not be brought back.');
    }
    this.fingerprints.set(workId, fingerprintOf(cells));
    const { saveState, generation, presentation } = summary;
    return { ...cells, saveState, generation, presentation };
  }

  /** Without `withCells`, it only notes how far the work that is already stored has run, and how it is shown. */
  save(snapshot: Shown<Snapshot>, { withCells } = { withCells: true }): Promise<unknown> {
    const { workId, present, origin, start } = snapshot;
    return this.database.use((database) => {
      const transaction = database.transaction(['summaries', 'cells'], 'readwrite');
      const writes = [
        transaction.objectStore('summaries').put(recordOf(summaryOf(snapshot))),
        withCells && transaction.objectStore('cells').put({ present, origin, start }, workId),
      ];
      // Committing now lets the write outlive a reload that follows at once.
      transaction.commit();
      return Promise.all([...writes, transaction.done]);
    });
  }

  remove(workId: string): Promise<unknown> {
    return this.database.use((database) => {
      const transaction = database.transaction(['summaries', 'cells'], 'readwrite');
      const removals = [transaction.objectStore('summaries'), transaction.objectStore('cells')].map((store) =>
        store.delete(workId),
      );
      return Promise.all([...removals, transaction.done]);
    });
  }
}

export function summaryOf(snapshot: Shown<Snapshot>): WorkSummary {
  const { workId, name, saveState, generation, population, presentation, present, origin, start } = snapshot;
  return {
    workId,
    name,
    saveState,
    generation,
    population,
    presentation,
    savedAt: Date.now(),
    bytes: present.length + (origin?.length ?? 0) + (start?.length ?? 0),
    fingerprint: fingerprintOf(snapshot),
  };
}

/** The saved form ends in its checksum. */
function fingerprintOf({ present, origin, start }: SavedCells): string {
  return [start, origin ?? present].map((bytes) => bytes && [bytes.length, ...bytes.subarray(-4)].join('.')).join(' ');
}
