import { Injectable, InjectionToken, inject } from '@angular/core';

/** What this tab knows of itself and shares with the others. Reading either storage throws where it is blocked. */
export const TAB = new InjectionToken('Tab', {
  factory: () => ({
    own: (): Storage => sessionStorage,
    shared: (): Storage => localStorage,
    wasReloaded: (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type === 'reload',
  }),
});

const OWN_KEY = 'vivarium.work';
const CLAIM_PREFIX = 'vivarium.open.';
/** A tab that crashed never gives up its claim. */
const CLAIM_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

/** Which work each open tab has. No other tab writes to that work's record, or deletes it. */
@Injectable({ providedIn: 'root' })
export class TabClaim {
  private readonly tab = inject(TAB);
  private claimed: string | null = null;

  /** The work that this tab had before. A duplicate of an open tab inherits its work, but not the right to its record. */
  inherited(): { workId: string; isFree: boolean } | null {
    const workId = this.tab.own().getItem(OWN_KEY);
    return workId ? { workId, isFree: this.tab.wasReloaded || !this.ofOpenTabs().has(workId) } : null;
  }

  claim(workId: string): void {
    this.tab.own().setItem(OWN_KEY, workId);
    if (workId !== this.claimed) this.release();
    this.tab.shared().setItem(CLAIM_PREFIX + workId, String(Date.now()));
    this.claimed = workId;
  }

  release(): void {
    if (this.claimed) this.tab.shared().removeItem(CLAIM_PREFIX + this.claimed);
    this.claimed = null;
  }

  ofOpenTabs(): Set<string> {
    const shared = this.tab.shared();
    const workIds = new Set<string>();
    for (const [key, time] of Object.entries(shared)) {
      if (!key.startsWith(CLAIM_PREFIX)) continue;
      if (Date.now() - Number(time) < CLAIM_LIFETIME_MS) workIds.add(key.slice(CLAIM_PREFIX.length));
      else shared.removeItem(key);
    }
    return workIds;
  }
}
