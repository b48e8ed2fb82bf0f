import { Injectable, inject, signal } from '@angular/core';
import type { Item } from '../core/challenges/lesson';
import { type Exhibit, decodePresentation, encodePresentation } from '../core/exhibit';
import { counted } from '../core/numbers';
import { JobRunner } from './jobs/job-runner';
import { Messages } from './messages';
import { changeKept, deleteKept, type KeptRecord, loadKept, storeKept } from './storage/kept-store';

export interface Kept extends Exhibit {
  readonly record: KeptRecord;
}

/** The user's own list of exhibits. Each change is to single fields of what is stored, so that tabs do not undo each other's. */
@Injectable({ providedIn: 'root' })
export class KeptModel {
  private readonly messages = inject(Messages);
  private readonly jobs = new JobRunner();
  private readonly kept = signal<readonly Kept[]>([]);

  private readonly removals = signal<readonly KeptRecord[]>([]);
  /** By id. A record's cells never change, so each is unpacked once. Null for one that cannot be read. */
  private readonly exhibits = new Map<string, Exhibit | null>();
  private turn: Promise<unknown> = Promise.resolve();

  /** As it was at the last `load` or change. */
  readonly list = this.kept.asReadonly();
  /** What was removed in this tab and can be put back, the latest last. */
  readonly removed = this.removals.asReadonly();

  async load(): Promise<readonly Kept[]> {
    const records = await loadKept().catch(() => []);
    await this.unpack(records.filter(({ id }) => !this.exhibits.has(id)));
    const list = records.flatMap((record) => {
      const exhibit = this.exhibits.get(record.id);
      return exhibit ? keptOf(record, exhibit) : [];
    });
    this.kept.set(list);
    return list;
  }

  /** Says whether it is stored. */
  async add(exhibit: Exhibit): Promise<boolean> {
    const item = await this.jobs.run('packToKeep', [exhibit], { label: 'Keeping the pattern' });
    return item !== undefined && this.append([item]);
  }

  /** Adds those that the list does not have yet, and counts them. Null if they could not be stored. */
  async merge(items: readonly Item[]): Promise<number | null> {
    const records = await loadKept().catch(() => []);
    const fresh = items.filter((item) => !records.some((record) => sameItem(record, item)));
    return (await this.append(fresh)) ? fresh.length : null;
  }

  rename({ record }: Kept, name: string): Promise<boolean> {
    return this.change(() => changeKept([record.id], ([stored]) => [{ ...stored, name }]));
  }

  setCaption({ record }: Kept, caption: string): Promise<boolean> {
    const captioned = (stored: KeptRecord): KeptRecord => {
      const presentation = encodePresentation({ ...decodePresentation(String(stored.presentation)), caption });
      return { ...stored, presentation };
    };
    return this.change(() => changeKept([record.id], (records) => records.map(captioned)));
  }

  swap(a: Kept, b: Kept): Promise<boolean> {
    const swapped = ([first, second]: KeptRecord[]): KeptRecord[] => [
      { ...first, order: second.order },
      { ...second, order: first.order },
    ];
    return this.change(() => changeKept([a.record.id, b.record.id], swapped));
  }

  remove({ record }: Kept): Promise<boolean> {
    return this.change(async () => {
      const stored = await deleteKept(record.id);
      if (stored) this.removals.update((removed) => [...removed, stored]);
    });
  }

  /** Undoes the latest removal. */
  putBack(): Promise<boolean> {
    return this.change(async () => {
      const record = this.removed().at(-1);
      if (record) await storeKept([record]);
      this.removals.update((removed) => removed.slice(0, -1));
    });
  }

  private append(items: readonly Item[]): Promise<boolean> {
    const now = Date.now();
    // Fractions keep them in order, and before whatever is added next.
    const records = items.map((item, index): KeptRecord => {
      const id = `${now}.${Math.random().toString(36).slice(2)}`;
      return { ...item, version: 2, id, order: now + index / items.length };
    });
    // Asks the browser not to clear the site's storage when space is short.
    void navigator.storage?.persist();
    return this.change(() => storeKept(records));
  }

  /** Changes take turns, so that an earlier letter of a name is never stored after a later one. */
  private change(store: () => Promise<unknown>): Promise<boolean> {
    const changing = this.turn.then(store).then(
      () => this.load().then(() => true),
      () => {
        this.messages.show(
          'The kept list could not be changed: this browser’s storage is full or blocked. Save the pattern as a file.',
        );
        return false;
      },
    );
    this.turn = changing;
    return changing;
  }

  private async unpack(records: readonly KeptRecord[]): Promise<void> {
    if (records.length === 0) return;
    const exhibits = (await this.jobs.run('unpackKept', [records])) ?? [];
    exhibits.forEach((exhibit, index) => this.exhibits.set(records[index].id, exhibit));
    const lost = exhibits.filter((exhibit) => exhibit === null).length;
    if (lost > 0) this.messages.show(`${counted(lost, 'kept pattern')} could not be read, and stayed in storage.`);
  }
}

/** The name and the caption may have changed since it was unpacked. */
function keptOf(record: KeptRecord, exhibit: Exhibit): Kept {
  const world = { ...exhibit.world, info: { ...exhibit.world.info, name: String(record.name) } };
  return { ...exhibit, ...decodePresentation(String(record.presentation)), world, record };
}

function sameItem(a: Item, b: Item): boolean {
  const wordsOf = ({ name, presentation, terms }: Item): string => JSON.stringify([name, presentation, terms]);
  return wordsOf(a) === wordsOf(b) && indexedDB.cmp(a.saved as BufferSource, b.saved as BufferSource) === 0;
}
