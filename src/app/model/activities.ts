import { Injectable, type Signal, computed, signal } from '@angular/core';

/** Long work that the user is waiting for. */
export interface Activity {
  readonly label: string;
  /** Null when there is no telling how far it has got. */
  readonly fraction: number | null;
  readonly cancel: () => void;
}

const SHOWN_AFTER_MS = 250;

/** The long work under way, by owner. The latest to have begun is the one shown, and the one that Escape cancels. */
@Injectable({ providedIn: 'root' })
export class Activities {
  private readonly byOwner = signal<ReadonlyMap<object, Activity>>(new Map());

  readonly current: Signal<Activity | null> = computed(() => [...this.byOwner().values()].at(-1) ?? null);

  /** Shows a wait once it proves long. Undefined if the user gives it up. */
  async during<Result>(label: string, wait: Promise<Result>): Promise<Result | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const givenUp = new Promise<undefined>((resolve) => {
      const activity = { label, fraction: null, cancel: () => resolve(undefined) };
      timer = setTimeout(() => this.report(wait, activity), SHOWN_AFTER_MS);
    });
    try {
      return await Promise.race([wait, givenUp]);
    } finally {
      clearTimeout(timer);
      this.report(wait, null);
    }
  }

  report(owner: object, activity: Activity | null): void {
    const next = new Map(this.byOwner());
    if (activity) next.set(owner, activity);
    else if (!next.delete(owner)) return;
    this.byOwner.set(next);
  }
}
