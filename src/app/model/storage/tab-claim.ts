import { Injectable, InjectionToken, inject } from '@angular/core';

/** What this tab knows of itself and shares with the others. Reading either storage throws where it is blocked. */
export const TAB = new InjectionToken('Tab', {
  factory: () => ({
    own: (): Storage => sessionStorage,
    shared: (): Storage => localStorage,
    /** A page that is served over plain HTTP has none. */
    locks: navigator.locks as Pick<LockManager, 'request' | 'query'> | undefined,
    wasReloaded: (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type === 'reload',
  }),
});

const OWN_KEY = 'vivarium.work';
const CLAIM_PREFIX = 'vivarium.open.';
/**
 * A tab that crashed never gives up its claim, so claims expire. Where the browser has Web Locks, a claim also ends
 * with its tab's lock.
 */
const CLAIM_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

/** Which work each open tab has. No other tab writes to that work's record, or deletes it. */
@Injectable({ providedIn: 'root' })
export class TabClaim {
  private readonly tab = inject(TAB);
  private claimed: { readonly workId: string; unlock(): void } | null = null;

  /** The work that this tab had before. A duplicate of an open tab inherits its work, but not the right to its record. */
  async inherited(): Promise<{ workId: string; isFree: boolean } | null> {
    const workId = this.tab.own().getItem(OWN_KEY);
    return workId ? { workId, isFree: this.tab.wasReloaded || !(await this.ofOpenTabs()).has(workId) } : null;
  }

  claim(workId: string): void {
    this.tab.own().setItem(OWN_KEY, workId);
    if (workId !== this.claimed?.workId) this.release();
    this.tab.shared().setItem(CLAIM_PREFIX + workId, String(Date.now()));
    this.claimed ??= { workId, unlock: this.lock(CLAIM_PREFIX + workId) };
  }

  release(): void {
    if (!this.claimed) return;
    this.claimed.unlock();
    this.tab.shared().removeItem(CLAIM_PREFIX + this.claimed.workId);
    this.claimed = null;
  }

  async ofOpenTabs(): Promise<Set<string>> {
    const locks = await this.tab.locks?.query();
    const locked = locks && [locks.held ?? [], locks.pending ?? []].flat().map(({ name }) => name);
    const shared = this.tab.shared();
    const workIds = new Set<string>();
    for (const [key, time] of Object.entries(shared)) {
      if (!key.startsWith(CLAIM_PREFIX)) continue;
      const isRecent = Date.now() - Number(time) < CLAIM_LIFETIME_MS;
      if (locked ? locked.includes(key) : isRecent) workIds.add(key.slice(CLAIM_PREFIX.length));
      else if (!isRecent) shared.removeItem(key);
    }
    return workIds;
  }

  /** Holds a lock, and gives what lets go of it. */
  private lock(name: string): () => void {
    const { promise, resolve } = Promise.withResolvers<undefined>();
    this.tab.locks?.request(name, { mode: 'shared' }, () => promise).catch(() => undefined);
    return () => resolve(undefined);
  }
}
