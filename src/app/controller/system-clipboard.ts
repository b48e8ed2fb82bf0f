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

  /**
   * Says whether it worked. If not, the user has been told. The text may come later, or never: Safari wants the write
   * to begin within the key press or click.
   */
  async write(coming: Promise<string | undefined>): Promise<boolean> {
    const written = this.writeItem(coming);
    const text = await coming;
    if (text === undefined) return false;
    this.lastWritten = text;
    // Pages served over plain HTTP have only the older way.
    const isCopied = (await written) || this.legacy.copy(text);
    this.lastWrittenAt = performance.now();
    if (!isCopied) this.messages.show('The browser did not let Vivarium write to the clipboard.');
    return isCopied;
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

  private async writeItem(coming: Promise<string | undefined>): Promise<boolean> {
    // A rejection leaves the clipboard as it was.
    const blob = coming.then((text) =>
      text === undefined ? Promise.reject() : new Blob([text], { type: 'text/plain' }),
    );
    blob.catch(() => undefined);
    try {
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
      return true;
    } catch {
      return false;
    }
  }
}
