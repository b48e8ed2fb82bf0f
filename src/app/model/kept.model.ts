import { Injectable, inject, signal } from '@angular/core';
import { type Exhibit, decodePresentation, encodePresentation } from '../core/exhibit';
import { counted } from '../core/numbers';
import type { NamedWorld } from '../core/world';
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
  private readonly worlds = new Map<string, NamedWorld | null>();
  private turn: Promise<unknown> = Promise.resolve();

  /** As it was at the last `load` or change. */
  readonly list = this.kept.asReadonly();
  /** What was removed in this tab and can be put back, the latest last. */
  readonly removed = this.removals.asReadonly();

  async load(): Promise<readonly Kept[]> {
    const records = await loadKept().catch(() => []);
    await this.unpack(records.filter(({ id }) => !this.worlds.has(id)));
    const list = records.flatMap((record) => {
      const world = this.worlds.get(record.id);
      return world ? keptOf(record, world) : [];
    });
    this.kept.set(list);
    return list;
  }

  /** Says whether it is stored. */
  async add({ world, ...shown }: Exhibit): Promise<boolean> {
    const saved = await this.jobs.run('packToKeep', [world], { label: 'Keeping the pattern' });
    if (!saved) return false;
    const order = Date.now();
    const id = `${order}.${Math.random().toString(36).slice(2)}`;
    const record = {
      version: 1,
      id,
      order,
      name: world.info.name,
      presentation: encodePresentation(shown),
      saved,
    } as const;
    // Asks the browser not to clear the site's storage when space is short.
    void navigator.storage?.persist();
    this.worlds.set(id, world);
    return this.change(() => storeKept(record));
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
      if (record) await storeKept(record);
      this.removals.update((removed) => removed.slice(0, -1));
    });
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
    const worlds = (await this.jobs.run('unpackKept', [records.map(({ saved }) => saved)])) ?? [];
    worlds.forEach((world, index) => this.worlds.set(records[index].id, world));
    const lost = worlds.filter((world) => world === null).length;
    if (lost > 0) this.messages.show(`${counted(lost, 'kept pattern')} could not be read, and stayed in storage.`);
  }
}

function keptOf(record: KeptRecord, world: Exhibit['world']): Kept {
  const info = { ...world.info, name: String(record.name) };
  return { ...decodePresentation(String(record.presentation)), world: { ...world, info }, record };
}
