import { Injectable, inject } from '@angular/core';
import type { LibraryEntry, LibraryKind } from '../core/library/entry';
import type { Rule } from '../core/rules/rule';
import { Messages } from './messages';

export const SHELVES = ['Showpieces', 'Classics', 'Parts', 'All', 'Kept'] as const;

export type Shelf = (typeof SHELVES)[number];

/** Where in the library the user is. */
export interface LibraryPlace {
  readonly shelf: Shelf;
  readonly text: string;
  readonly kind?: LibraryKind;
  readonly period?: number;
  /** Of the chosen item. */
  readonly index: number;
}

/** The pattern library, fetched the first time that it is needed. */
@Injectable({ providedIn: 'root' })
export class LibraryModel {
  private readonly messages = inject(Messages);
  private loading: Promise<readonly LibraryEntry[]> | null = null;

  /** It opens again where it was left. */
  place: LibraryPlace = { shelf: 'Showpieces', text: '', index: 0 };

  /** Empty if it could not be loaded, which the user is told. */
  entries(): Promise<readonly LibraryEntry[]> {
    return (this.loading ??= this.load());
  }

  /** The names of periodic objects, by apgcode. Under another rule than Conway's, only of those that work there too. */
  async namesUnder(rule: Rule): Promise<ReadonlyMap<string, string>> {
    const [{ namesByApgcode }, entries] = await Promise.all([import('../core/library/search'), this.entries()]);
    return namesByApgcode(entries, rule);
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
