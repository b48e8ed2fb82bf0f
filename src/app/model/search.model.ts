import { Injectable, inject, signal } from '@angular/core';
import { type Observable, Subject } from 'rxjs';
import { safeFileName } from '../core/formats/file-names';
import { messageOf } from '../core/refusal';
import type { LibraryEntry } from '../core/library/entry';
import { namesByApgcode } from '../core/library/search';
import { searchableRule } from '../core/search/settings';
import type { Progress } from '../core/search/progress';
import { sameSearch, type SearchResult } from '../core/search/result';
import { Search } from '../core/search/search';
import { csvOfSearch, writeSearch } from '../core/search/stored';
import { runnerForEachCore } from './jobs/job-runner';
import { LibraryModel } from './library.model';
import { deleteSearch, type KeptSearch, loadSearches, storeSearch } from './storage/stored-search';

export interface ShownSearch extends KeptSearch {
  readonly progress: Progress;
}

const REFRESH_MS = 500;
/** Showing and storing a search with very many objects takes no more than this share of the page's time. */
const REFRESH_SHARE = 1 / 20;

/** The soup search, which runs on all cores whether or not its dialog is open. It is loaded when first asked for. */
@Injectable({ providedIn: 'root' })
export class SearchModel {
  private readonly library = inject(LibraryModel);
  private readonly runners = runnerForEachCore();
  private readonly ended = new Subject<void>();
  private active: { readonly search: Search; readonly goal: number; timer?: ReturnType<typeof setTimeout> } | null =
    null;
  private storing: Promise<unknown> = Promise.resolve();
  private entries: readonly LibraryEntry[] = [];
  private readonly namesByRule = new Map<string, ReadonlyMap<string, string>>();

  readonly shown = signal<ShownSearch | null>(null);
  /** All that this browser keeps, as of the last `load`, the latest first. */
  readonly stored = signal<readonly KeptSearch[]>([]);
  readonly isRunning = signal(false);
  /** Why it stopped, or cannot be kept. */
  readonly trouble = signal('');
  /** It has stopped by itself: at its goal, or for the reason in `trouble`. */
  readonly ended$: Observable<void> = this.ended.asObservable();

  /** Lists what is stored, which other tabs may have added to. Unless one is on show, the latest then is, paused. */
  async load(): Promise<void> {
    this.entries = await this.library.entries();
    this.namesByRule.clear();
    await this.restore();
  }

  /** Shows a stored search in place of the present one, which stays stored. */
  show(kept: KeptSearch | undefined): void {
    this.pause();
    const soups = kept?.result.soups ?? 0;
    this.shown.set(kept ? { ...kept, progress: { soups, remaining: kept.goal - soups, rate: 0 } } : null);
  }

  /** Deletes the search on show. */
  async delete(): Promise<void> {
    this.pause();
    const { result } = this.shown()!;
    await this.storing;
    await deleteSearch(result);
    this.stored.update((all) => all.filter((other) => !sameSearch(other.result, result)));
    this.show(this.stored().at(0));
  }

  /** Goes on from a result, which may be empty, until it has `goal` soups. */
  async start(earlier: SearchResult, goal: number): Promise<void> {
    this.pause();
    const active = (this.active = { search: new Search(earlier, [0, goal]), goal });
    this.isRunning.set(true);
    this.trouble.set('');
    this.refresh();
    const onFailure = (reason: string): void => {
      this.trouble.set(reason);
      this.pause();
      this.ended.next();
    };
    await active.search.run(this.runners.map((runner) => (batch) => runner.run('searchBatch', [batch], { onFailure })));
    if (this.active !== active) return;
    this.pause();
    this.ended.next();
  }

  pause(): void {
    if (!this.active) return;
    this.refresh();
    clearTimeout(this.active.timer);
    this.active = null;
    this.isRunning.set(false);
    for (const runner of this.runners) runner.cancel();
  }

  nameOf(rule: string, apgcode: string): string | undefined {
    if (!this.namesByRule.has(rule)) this.namesByRule.set(rule, namesByApgcode(this.entries, searchableRule(rule)));
    return this.namesByRule.get(rule)!.get(apgcode);
  }

  /** The JSON is what the command writes, and can merge or resume. */
  fileOf(result: SearchResult, format: 'csv' | 'json'): File {
    const text =
      format === 'json' ? writeSearch(result) : csvOfSearch(result, (code) => this.nameOf(result.rule, code));
    const name = safeFileName(`search ${result.rule.replace('/', '')} ${result.seed}`, format);
    return new File([text], name, { type: format === 'json' ? 'application/json' : 'text/csv' });
  }

  private refresh(): void {
    const active = this.active!;
    const start = performance.now();
    const kept = { result: active.search.result(), goal: active.goal };
    this.shown.set({ ...kept, progress: active.search.progress() });
    this.stored.update((all) => [kept, ...all.filter((other) => !sameSearch(other.result, kept.result))]);
    this.storing = storeSearch(kept).catch(() =>
      this.trouble.set('This browser cannot keep the search. Export it before you leave.'),
    );
    clearTimeout(active.timer);
    active.timer = setTimeout(() => this.refresh(), Math.max(REFRESH_MS, (performance.now() - start) / REFRESH_SHARE));
  }

  private async restore(): Promise<void> {
    try {
      const { searches, faults } = await loadSearches();
      const shown = this.shown();
      const isShown = ({ result }: KeptSearch): boolean => shown !== null && sameSearch(result, shown.result);
      // The browser may have failed to store the one on show.
      this.stored.set(shown && !searches.some(isShown) ? [shown, ...searches] : searches);
      if (!this.isRunning()) this.show(this.stored().find(isShown) ?? searches.at(0));
      if (faults.length > 0) this.trouble.set(`A search could not be brought back. ${faults[0]}`);
    } catch (error) {
      this.trouble.set(`The searches could not be brought back. ${messageOf(error)}`);
    }
  }
}
