import { Injectable, computed, signal } from '@angular/core';
import type { TourStep } from '../core/library/tour';

export const DOCKED = ['statistics', 'graph', 'timeline'] as const;

export type Panel = (typeof DOCKED)[number] | 'explain';

/** Which extras the user has asked for. */
@Injectable({ providedIn: 'root' })
export class PanelsModel {
  private readonly open = signal<ReadonlySet<Panel>>(new Set());

  /** The welcome of a first start. */
  readonly welcome = signal(false);
  /** The step of the tour that is on screen, and which of how many it is. */
  readonly tour = signal<{ step: TourStep; index: number; count: number } | null>(null);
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
