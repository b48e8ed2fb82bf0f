import { Injectable, computed, signal } from '@angular/core';
import type { TourStep } from '../core/library/tour';

const DOCKED = ['statistics', 'graph', 'timeline'] as const;

export type Panel = (typeof DOCKED)[number] | 'explain';

export const DECKS = ['Tour', 'Showpieces', 'Kept'] as const;

/** The list that a talk moves through, and its slide that is on screen: none while the user's own work is. */
export interface Talk {
  readonly deck: (typeof DECKS)[number];
  readonly slide: { readonly index: number; readonly count: number } | null;
}

/** Which extras the user has asked for. */
@Injectable({ providedIn: 'root' })
export class PanelsModel {
  private readonly open = signal<ReadonlySet<Panel>>(new Set());

  /** The welcome of a first start. */
  readonly welcome = signal(false);
  /** The step of the tour that is on screen, and which of how many it is. */
  readonly tour = signal<{ step: TourStep; index: number; count: number } | null>(null);
  /** Null unless the window is presenting. */
  readonly talk = signal<Talk | null>(null);
  readonly hasDock = computed(() => DOCKED.some((panel) => this.isOpen(panel)));

  isOpen(panel: Panel): boolean {
    return this.open().has(panel);
  }

  closeDock(): void {
    for (const panel of DOCKED) if (this.isOpen(panel)) this.toggle(panel);
  }

  toggle(panel: Panel): void {
    const next = new Set(this.open());
    if (!next.delete(panel)) next.add(panel);
    this.open.set(next);
  }
}
