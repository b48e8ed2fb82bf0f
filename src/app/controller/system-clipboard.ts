import { Clipboard } from '@angular/cdk/clipboard';
import { Injectable, inject } from '@angular/core';
import { Messages } from '../model/messages';

/** The system's clipboard, as far as the browser allows. */
@Injectable({ providedIn: 'root' })
export class SystemClipboard {
  private readonly legacy = inject(Clipboard);
  private readonly messages = inject(Messages);
  private lastWritten = '';
  private lastWrittenAt = 0;

  /** Says whether it worked. If not, the user has been told. */
  async write(text: string): Promise<boolean> {
    this.lastWritten = text;
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // Pages served over plain HTTP have only the older way.
      if (this.legacy.copy(text)) return true;
      this.messages.show('The browser did not let Vivarium write to the clipboard.');
      return false;
    } finally {
      this.lastWrittenAt = performance.now();
    }
  }

  /** What a copy has put on the clipboard since a time. */
  writtenSince(time: number): string | null {
    return this.lastWrittenAt > time ? this.lastWritten : null;
  }

  /** Where the browser refuses, what was last copied here stands in. Null if there is nothing; the user has been told. */
  async read(): Promise<string | null> {
    try {
      return await navigator.clipboard.readText();
    } catch {
      if (this.lastWritten) return this.lastWritten;
      this.messages.show('The browser did not let Vivarium read the clipboard. Press Ctrl+V (⌘V on a Mac) instead.');
      return null;
    }
  }
}
