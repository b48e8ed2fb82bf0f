import { Injectable, signal } from '@angular/core';

export type Panel = 'statistics' | 'graph' | 'timeline' | 'explain';

/** Which extras the user has asked for. */
@Injectable({ providedIn: 'root' })
export class PanelsModel {
  private readonly open = signal<ReadonlySet<Panel>>(new Set());

  /** The one-line hint of a first start. */
  readonly hint = signal(false);

  isOpen(panel: Panel): boolean {
    return this.open().has(panel);
  }

  toggle(panel: Panel): void {
    const next = new Set(this.open());
    if (!next.delete(panel)) next.add(panel);
    this.open.set(next);
  }
}
