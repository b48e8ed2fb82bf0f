import { Injectable, type Signal, computed, signal } from '@angular/core';

/** Long work that the user is waiting for. */
export interface Activity {
  readonly label: string;
  /** Absent when there is no telling how far it has got. */
  readonly fraction?: number;
  readonly cancel: () => void;
}

const SHOWN_AFTER_MS = 250;

/** The long work under way, by owner. The latest to have begun is the one shown, and the one that Escape cancels. */
@Injectable({ providedIn: 'root' })
export class Activities {
  private readonly byOwner = signal<ReadonlyMap<object, Activity>>(new Map());

  readonly current: Signal<Activity | null> = computed(() => [...this.byOwner().values()].at(-1) ?? null);

  /** Shows a wait once it proves long, until it is over. It owns the activity, and may report on it sooner. */
  watch<Result>(wait: Promise<Result>, activity: Activity): Promise<Result> {
    const timer = setTimeout(() => this.byOwner().has(wait) || this.report(wait, activity), SHOWN_AFTER_MS);
    return wait.finally(() => {
      clearTimeout(timer);
      this.report(wait, null);
    });
  }

  /** Watches a wait that goes on when the user gives it up. Then it resolves to undefined. */
  during<Result>(label: string, wait: Promise<Result>): Promise<Result | undefined> {
    const { promise, resolve, reject } = Promise.withResolvers<Result | undefined>();
    wait.then(resolve, reject);
    return this.watch(promise, { label, cancel: () => resolve(undefined) });
  }

  report(owner: object, activity: Activity | null): void {
    const next = new Map(this.byOwner());
    if (activity) next.set(owner, activity);
    else if (!next.delete(owner)) return;
    this.byOwner.set(next);
  }
}
