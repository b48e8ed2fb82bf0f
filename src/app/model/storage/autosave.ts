import { Injectable, inject } from '@angular/core';
import { Refusal } from '../../core/refusal';
import { Messages } from '../messages';
import type { Snapshot } from '../simulation/protocol';
import type { Resumable } from '../simulation/session';
import { WorkStore, type WorkSummary } from './work-store';

const TAB_KEY = 'vivarium.work';
/** A browser that neither grants nor refuses storage must not keep the grid blank. */
const PATIENCE_MS = 4000;

/** Keeps each tab's work in the browser. Trouble with storage gets one message, and nothing here rejects. */
@Injectable({ providedIn: 'root' })
export class Autosave {
  private readonly messages = inject(Messages);
  private readonly store = new WorkStore();
  private current: Snapshot | null = null;
  private readonly complaints = new Set<string>();

  /** Whether the user has been told of trouble, which a lesser message should not replace. */
  get hasComplained(): boolean {
    return this.complaints.size > 0;
  }

  /** What this tab held before it was reloaded. */
  async workOfThisTab(): Promise<Resumable | null> {
    const workId = await this.attempt(async () => sessionStorage.getItem(TAB_KEY));
    const work = workId ? await this.load(workId) : null;
    // A duplicated tab inherits the key. Only a reload may go on writing under it.
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return work && workId && navigation?.type === 'reload' ? { ...work, workId } : work;
  }

  async load(workId: string): Promise<Resumable | null> {
    return (await this.attempt(() => this.store.load(workId))) ?? null;
  }

  /** Work from other tabs and visits, and what this tab has replaced. */
  async earlierWork(): Promise<WorkSummary[]> {
    const summaries = (await this.attempt(() => this.store.list())) ?? [];
    return summaries.filter(
      (work) => work.workId !== this.current?.workId && work.population !== '0' && (work.unsaved || work.name !== ''),
    );
  }

  /** Says whether it worked. */
  async save(snapshot: Snapshot): Promise<boolean> {
    const previous = this.current;
    this.current = snapshot;
    const saved = await this.attempt(async () => {
      await Promise.all([this.store.save(snapshot), this.pointTabAt(snapshot.workId)]);
      if (previous?.workId === snapshot.workId) return true;
      if (previous && !previous.unsaved) await this.store.remove(previous.workId);
      await this.store.prune();
      return true;
    });
    return saved ?? false;
  }

  private async pointTabAt(workId: string): Promise<void> {
    sessionStorage.setItem(TAB_KEY, workId);
  }

  private async attempt<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
    try {
      const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
      return await Promise.race([use(), silence]);
    } catch (error) {
      const complaint = complaintAbout(error);
      if (!this.complaints.has(complaint)) this.messages.show(complaint);
      this.complaints.add(complaint);
      return undefined;
    }
  }
}

function complaintAbout(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = isFull ? 'full' : 'blocked or damaged';
  return `Autosave is not working, because the browser's storage is ${cause}. Use File ▸ Save to keep your work.`;
}
