import { Injectable } from '@angular/core';

const ENTRY = 'vivarium-dialog';

/** Gives an open dialog or menu an entry in the tab's history, so that Back closes it and does not leave the site. */
@Injectable({ providedIn: 'root' })
export class BackButton {
  private readonly closers = new Map<object, () => void>();
  /** Going back takes a moment, during which no new entry can be added. */
  private isRewinding = false;

  constructor() {
    addEventListener('popstate', () => {
      const wasOurs = this.isRewinding;
      this.isRewinding = false;
      if (wasOurs) this.update();
      else for (const close of [...this.closers.values()]) close();
    });
  }

  /** What Back does for an owner from now on. Once every owner has given null, it is the browser's again. */
  closes(owner: object, close: (() => void) | null): void {
    if (close) this.closers.set(owner, close);
    else this.closers.delete(owner);
    this.update();
  }

  private update(): void {
    const hasEntry = history.state === ENTRY;
    if (this.isRewinding || hasEntry === this.closers.size > 0) return;
    this.isRewinding = hasEntry;
    if (hasEntry) history.back();
    else history.pushState(ENTRY, '');
  }
}
