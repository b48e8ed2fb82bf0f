import { Injectable, InjectionToken, inject } from '@angular/core';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Observable, Subject } from 'rxjs';
import { Refusal } from '../../core/refusal';
import type { Resumable, SavedCells, Snapshot } from '../simulation/snapshot';

/** A line in the list of earlier work. Numbers that may be huge are decimal strings. */
export interface WorkSummary {
  readonly workId: string;
  readonly name: string;
  /** Whether some part of it is in no file. */
  readonly unsaved: boolean;
  readonly edited: boolean;
  readonly generation: string;
  readonly population: string;
  readonly savedAt: number;
  readonly bytes: number;
  // Version 2 added the rest.
  readonly version: number;
  readonly blank: boolean;
  readonly filedFrom: string | null;
  readonly startIsFiled: boolean;
  /** Alike in works that differ only in how far they have run. */
  readonly fingerprint: string;
  /** Its view, pace and caption, as `encodePresentation` spells them. */
  readonly presentation: string;
}

/** A snapshot, or what is resumed from one, with how it is shown. */
export type Shown<Work extends Resumable> = Work & { readonly presentation: string };

interface Schema extends DBSchema {
  summaries: { key: string; value: WorkSummary };
  cells: { key: string; value: SavedCells };
}

export const DATABASE_NAME = new InjectionToken('Database name', { factory: () => 'vivarium' });

/** Records have a version of their own. Raising the database's would stop the autosave of tabs that are still open. */
const DATABASE_VERSION = 1;
const RECORD_VERSION = 2;

/** Autosaved work in IndexedDB. Every method rejects when storage is blocked, full or damaged. */
@Injectable({ providedIn: 'root' })
export class WorkStore {
  private readonly name = inject(DATABASE_NAME);
  private readonly losses = new Subject<void>();
  /** A record of version 1 has no fingerprint until its cells have been read. */
  private readonly fingerprints = new Map<string, string>();
  private opened: Promise<IDBPDatabase<Schema>> | null = null;

  /** The browser closed the database, as it does when it clears it. The next call opens it again. */
  readonly loss$: Observable<void> = this.losses.asObservable();

  /** Newest first. */
  async list(): Promise<WorkSummary[]> {
    const summaries = await this.use((database) => database.getAll('summaries'));
    return summaries
      .filter(isSummary)
      .map((summary) => this.upgraded(summary))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Null if there is no such work. */
  async load(workId: string): Promise<Shown<Resumable> | null> {
    const [summary, stored] = await this.use((database) => {
      const transaction = database.transaction(['summaries', 'cells']);
      return Promise.all([
        transaction.objectStore('summaries').get(workId),
        transaction.objectStore('cells').get(workId),
      ]);
    });
    if (!summary && !stored) return null;
    const cells = stored && { ...stored, origin: stored.origin ?? null };
    if (!isSummary(summary) || !areWhole(cells)) {
      throw new Refusal('The work that this browser stored is damaged, and could not be brought back.');
    }
    this.fingerprints.set(workId, fingerprintOf(cells));
    const { edited, blank, generation, filedFrom, startIsFiled, presentation } = this.upgraded(summary);
    const filed = { from: filedFrom === null ? null : BigInt(filedFrom), start: startIsFiled };
    return { ...cells, filed, edited, blank, generation: BigInt(generation), presentation: String(presentation ?? '') };
  }

  /** Without `withCells`, it only notes how far the work that is already stored has run, and how it is shown. */
  save(snapshot: Shown<Snapshot>, { withCells } = { withCells: true }): Promise<unknown> {
    const { workId, present, origin, start } = snapshot;
    return this.use((database) => {
      const transaction = database.transaction(['summaries', 'cells'], 'readwrite');
      const writes = [
        transaction.objectStore('summaries').put(summaryOf(snapshot)),
        withCells && transaction.objectStore('cells').put({ present, origin, start }, workId),
      ];
      // Committing now lets the write outlive a reload that follows at once.
      transaction.commit();
      return Promise.all([...writes, transaction.done]);
    });
  }

  remove(workId: string): Promise<unknown> {
    return this.use((database) => {
      const transaction = database.transaction(['summaries', 'cells'], 'readwrite');
      const removals = [transaction.objectStore('summaries'), transaction.objectStore('cells')].map((store) =>
        store.delete(workId),
      );
      return Promise.all([...removals, transaction.done]);
    });
  }

  /** Version 1 called a work saved once its present was, though the start that the user drew might be in no file. */
  private upgraded(summary: WorkSummary): WorkSummary {
    if (summary.version >= 2) return summary;
    const { workId, unsaved, edited, generation, population } = summary;
    const startIsFiled = !unsaved && (!edited || generation === '0');
    return {
      ...summary,
      unsaved: !startIsFiled,
      blank: population === '0' && generation === '0',
      filedFrom: unsaved ? null : generation,
      startIsFiled,
      fingerprint: this.fingerprints.get(workId) ?? workId,
      presentation: '',
    };
  }

  private async use<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    const opened = (this.opened ??= this.open());
    try {
      return await work(await opened);
    } catch (error) {
      // Safari drops connections without an event, so none is trusted after a failure.
      this.forget(opened);
      throw error;
    }
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    const lose = (): void => {
      this.forget(this.opened);
      this.losses.next();
    };
    return openDB<Schema>(this.name, DATABASE_VERSION, {
      upgrade(created) {
        created.createObjectStore('summaries', { keyPath: 'workId' });
        created.createObjectStore('cells');
      },
      // Another tab wants to upgrade or delete the database.
      blocking: lose,
      terminated: lose,
    });
  }

  private forget(opened: Promise<IDBPDatabase<Schema>> | null): void {
    if (opened === this.opened) this.opened = null;
    opened?.then((database) => database.close()).catch(() => undefined);
  }
}

export function summaryOf(snapshot: Shown<Snapshot>): WorkSummary {
  const { workId, name, atStake, edited, blank, filed, present, origin, start } = snapshot;
  return {
    ...{ version: RECORD_VERSION, workId, name, unsaved: atStake, edited, blank },
    generation: String(snapshot.generation),
    population: String(snapshot.population),
    savedAt: Date.now(),
    bytes: present.length + (origin?.length ?? 0) + (start?.length ?? 0),
    filedFrom: filed.from === null ? null : String(filed.from),
    startIsFiled: filed.start,
    fingerprint: fingerprintOf(snapshot),
    presentation: snapshot.presentation,
  };
}

/** The saved form ends in its checksum. */
function fingerprintOf({ present, origin, start }: SavedCells): string {
  return [start, origin ?? present].map((bytes) => bytes && [bytes.length, ...bytes.subarray(-4)].join('.')).join(' ');
}

function isSummary(value: WorkSummary | undefined): value is WorkSummary {
  const isCount = (text: unknown): boolean => typeof text === 'string' && /^\d+$/.test(text);
  return (
    typeof value?.name === 'string' &&
    Number.isFinite(value.savedAt) &&
    [value.generation, value.population, value.filedFrom ?? '0'].every(isCount)
  );
}

function areWhole(cells: SavedCells | undefined): cells is SavedCells {
  const isBytes = (value: unknown): boolean => value instanceof Uint8Array;
  return !!cells && isBytes(cells.present) && [cells.origin, cells.start].every((b) => b === null || isBytes(b));
}
