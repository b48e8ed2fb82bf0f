import { Injectable, type Signal, computed, signal } from '@angular/core';

/** Long work that the user is waiting for. */
export interface Activity {
  readonly label: string;
  /** Null when there is no telling how far it has got. */
  readonly fraction: number | null;
  readonly cancel: () => void;
}

/** The long work under way, by owner. The latest to have begun is the one shown, and the one that Escape cancels. */
@Injectable({ providedIn: 'root' })
export class Activities {
  private readonly byOwner = signal<ReadonlyMap<object, Activity>>(new Map());

  readonly current: Signal<Activity | null> = computed(() => [...this.byOwner().values()].at(-1) ?? null);

  report(owner: object, activity: Activity | null): void {
    const next = new Map(this.byOwner());
    if (activity) next.set(owner, activity);
    else if (!next.delete(owner)) return;
    this.byOwner.set(next);
  }
}
