import { Injectable, inject } from '@angular/core';
import type { LibraryEntry } from '../core/library/entry';
import { Messages } from './messages';

/** The pattern library, fetched the first time that it is needed. */
@Injectable({ providedIn: 'root' })
export class LibraryModel {
  private readonly messages = inject(Messages);
  private loading: Promise<readonly LibraryEntry[]> | null = null;

  /** Empty if it could not be loaded, which the user is told. */
  entries(): Promise<readonly LibraryEntry[]> {
    return (this.loading ??= this.load());
  }

  /** The names of periodic objects, by apgcode. */
  async names(): Promise<ReadonlyMap<string, string>> {
    const [{ namesByApgcode }, entries] = await Promise.all([import('../core/library/search'), this.entries()]);
    return namesByApgcode(entries);
  }

  private async load(): Promise<readonly LibraryEntry[]> {
    try {
      const response = await fetch('assets/library/lexicon.json');
      return (await response.json()) as LibraryEntry[];
    } catch {
      this.loading = null;
      this.messages.show('The library could not be loaded. Check the connection and try again.');
      return [];
    }
  }
}
