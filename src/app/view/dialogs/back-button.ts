const ENTRY = 'vivarium-dialog';

/** Gives an open dialog an entry in the tab's history, so that Back closes it and does not leave the site. */
export class BackButton {
  private close: (() => void) | null = null;
  /** Going back takes a moment, during which no new entry can be added. */
  private isRewinding = false;

  constructor() {
    addEventListener('popstate', () => {
      const wasOurs = this.isRewinding;
      this.isRewinding = false;
      if (wasOurs) this.update();
      else this.close?.();
    });
  }

  /** What Back does from now on. Null gives it back to the browser. */
  closes(close: (() => void) | null): void {
    this.close = close;
    this.update();
  }

  private update(): void {
    const hasEntry = history.state === ENTRY;
    if (this.isRewinding || hasEntry === (this.close !== null)) return;
    this.isRewinding = hasEntry;
    if (hasEntry) history.back();
    else history.pushState(ENTRY, '');
  }
}
