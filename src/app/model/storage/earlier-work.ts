import { Injectable, inject } from '@angular/core';
import { isIrreplaceable } from '../simulation/save-state';
import { TabClaim } from './tab-claim';
import type { WorkSummary } from './work-record';
import { WorkStore } from './work-store';

/** How much is kept of works that could be had again: random soups, and works that are in a file. */
const SPARE_ALLOWANCE = { count: 30, bytes: 100_000_000 };

/** Decides which stored works are listed, and which may go. Every method rejects when storage fails. */
@Injectable({ providedIn: 'root' })
export class EarlierWork {
  private readonly store = inject(WorkStore);
  private readonly tabs = inject(TabClaim);

  /** Each work once, newest first, but for the one on screen. */
  async besides(current: WorkSummary | null): Promise<WorkSummary[]> {
    const seen = new Set([current?.fingerprint]);
    return (await this.store.list()).filter((work) => {
      const isListed =
        work.saveState.source !== 'blank' && work.workId !== current?.workId && !seen.has(work.fingerprint);
      if (isListed) seen.add(work.fingerprint);
      return isListed;
    });
  }

  /** Deletes a work and its copies. Says whether it is gone, which it is not while a tab has it open. */
  async delete({ fingerprint }: WorkSummary): Promise<boolean> {
    await this.remove((await this.closed()).filter((work) => work.fingerprint === fingerprint));
    return !(await this.store.list()).some((work) => work.fingerprint === fingerprint);
  }

  /** Once a new work is stored, forgets its copies, such as the one that it was restored from, and old spare work. */
  async tidyAfter(newest: WorkSummary): Promise<void> {
    const closed = (await this.closed()).filter((work) => work.workId !== newest.workId);
    const isCopy = (work: WorkSummary): boolean =>
      work.fingerprint === newest.fingerprint &&
      (isIrreplaceable(newest.saveState) || !isIrreplaceable(work.saveState));
    let bytes = 0;
    const spare = closed.filter((work) => !isCopy(work) && !isIrreplaceable(work.saveState));
    const excess = spare.filter((work, index) => {
      bytes += work.bytes;
      // The newest stays however large it is.
      return index >= SPARE_ALLOWANCE.count || (index > 0 && bytes > SPARE_ALLOWANCE.bytes);
    });
    await this.remove([...closed.filter(isCopy), ...excess]);
  }

  /** Forgets the oldest spare work. Says whether there was any. */
  async makeRoom(): Promise<boolean> {
    const oldest = (await this.closed()).filter((work) => !isIrreplaceable(work.saveState)).slice(-1);
    await this.remove(oldest);
    return oldest.length > 0;
  }

  private async closed(): Promise<WorkSummary[]> {
    const summaries = await this.store.list();
    const open = await this.tabs.ofOpenTabs();
    return summaries.filter((work) => !open.has(work.workId));
  }

  private async remove(works: readonly WorkSummary[]): Promise<void> {
    await Promise.all(works.map((work) => this.store.remove(work.workId)));
  }
}
