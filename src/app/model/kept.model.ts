import { Injectable, inject, signal } from '@angular/core';
import { type Exhibit, decodePresentation, encodePresentation } from '../core/exhibit';
import { counted } from '../core/numbers';
import { JobRunner } from './jobs/job-runner';
import { Messages } from './messages';
import { type KeptRecord, deleteKept, loadKept, storeKept } from './storage/kept-store';

export interface Kept extends Exhibit {
  readonly record: KeptRecord;
}

/** The user's own list of exhibits. Each change is to single records, so that tabs do not undo each other's. */
@Injectable({ providedIn: 'root' })
export class KeptModel {
  private readonly messages = inject(Messages);
  private readonly jobs = new JobRunner();
  private readonly kept = signal<readonly Kept[]>([]);

  /** As it was at the last `load`, with the changes since. */
  readonly list = this.kept.asReadonly();

  async load(): Promise<readonly Kept[]> {
    const records = await loadKept().catch(() => []);
    const worlds = records.length > 0 && (await this.jobs.run('unpackKept', [records.map(({ saved }) => saved)]));
    const list = records.flatMap((record, index) => (worlds && worlds[index] ? keptOf(record, worlds[index]) : []));
    const lost = worlds ? records.length - list.length : 0;
    if (lost > 0) this.messages.show(`${counted(lost, 'kept pattern')} could not be read, and stayed in storage.`);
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
    return this.put([{ ...shown, world, record }]);
  }

  describe(kept: Kept, name: string, caption: string): Promise<boolean> {
    const presentation = encodePresentation({ ...kept, caption });
    return this.put([keptOf({ ...kept.record, name, presentation }, kept.world)]);
  }

  swap(a: Kept, b: Kept): Promise<boolean> {
    const placed = (kept: Kept, { order }: KeptRecord): Kept => ({ ...kept, record: { ...kept.record, order } });
    return this.put([placed(a, b.record), placed(b, a.record)]);
  }

  remove(kept: Kept): Promise<boolean> {
    return this.change(deleteKept(kept.record), [kept], []);
  }

  /** Adds each, or replaces its earlier self. */
  put(items: readonly Kept[]): Promise<boolean> {
    return this.change(storeKept(items.map(({ record }) => record)), items, items);
  }

  private async change(storing: Promise<unknown>, gone: readonly Kept[], added: readonly Kept[]): Promise<boolean> {
    try {
      await storing;
    } catch {
      this.messages.show(
        'The kept list could not be changed: this browser’s storage is full or blocked. Save the pattern as a file.',
      );
      return false;
    }
    const stays = (kept: Kept): boolean => !gone.some(({ record }) => record.id === kept.record.id);
    this.kept.update((list) => [...list.filter(stays), ...added].sort((a, b) => a.record.order - b.record.order));
    return true;
  }
}

function keptOf(record: KeptRecord, world: Exhibit['world']): Kept {
  const info = { ...world.info, name: String(record.name) };
  return { ...decodePresentation(String(record.presentation)), world: { ...world, info }, record };
}
