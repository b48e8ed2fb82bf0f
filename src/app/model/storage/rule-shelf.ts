import { Injectable, type Signal, computed, signal } from '@angular/core';
import type { DBSchema } from 'idb';
import * as v from 'valibot';
import { isFromFile } from '../../core/rules/families';
import type { Rule, TreeRule } from '../../core/rules/rule';
import { Database } from './database';

type RuleFile = Pick<TreeRule, 'notation' | 'source'>;

interface Schema extends DBSchema {
  /** By the name of the rule. */
  files: { key: string; value: RuleFile & { readonly version: number } };
}

const VERSION = 2;
const STORE = 'files';
const RECORD = v.object({ notation: v.string(), source: v.string() });

/** Version 1 was one item of `localStorage`, which is too small for a collection of rules. */
const FIRST_KEY = 'vivarium.rules';
const FIRST_SHELF = v.pipe(v.string(), v.parseJson(), v.object({ files: v.array(v.unknown()) }));
const NAME_AND_TEXT = v.tuple([v.string(), v.string()]);

/** The rule files that the user has opened, or that came with a pattern, which all tabs share and a reload keeps. */
@Injectable({ providedIn: 'root' })
export class RuleShelf {
  private readonly database = new Database<Schema>('vivarium-rules', (created) => created.createObjectStore(STORE));
  private readonly stored = signal<readonly RuleFile[]>([]);
  /** Those that the browser would not store. */
  private readonly forThisVisit = signal<readonly RuleFile[]>([]);

  /** Each file's text, by the name of its rule, as of the last `load`. */
  readonly files: Signal<ReadonlyMap<string, string>> = computed(
    () => new Map([...this.stored(), ...this.forThisVisit()].map(({ notation, source }) => [notation, source])),
  );

  /** Reads the shelf again, since other tabs may have added to it. Anything damaged is left out. */
  async load(): Promise<ReadonlyMap<string, string>> {
    const first = firstShelf();
    // Version 1 is given up only once its files are safe here.
    const isMoved = first.length > 0 && (await this.store(first));
    if (isMoved) localStorage.removeItem(FIRST_KEY);
    const records: unknown[] = await this.database.use((database) => database.getAll(STORE)).catch(() => []);
    this.stored.set([...(isMoved ? [] : first), ...records.filter((record) => v.is(RECORD, record))]);
    return this.files();
  }

  /** They take the place of earlier files of those names. Says whether they will outlast this visit. */
  async keep(files: readonly RuleFile[]): Promise<boolean> {
    await this.load();
    const lasts = await this.store(files);
    this.forThisVisit.update((earlier) => [...without(earlier, files), ...(lasts ? [] : files)]);
    await this.load();
    return lasts;
  }

  /** Keeps a file that came with a pattern or a link. It never takes the place of one that the user has. */
  async keepIfNew(rule: Rule): Promise<void> {
    if (isFromFile(rule) && !rule.isBuiltIn && !(await this.load()).has(rule.notation)) await this.keep([rule]);
  }

  async forget(notation: string): Promise<void> {
    this.forThisVisit.update((files) => without(files, [{ notation }]));
    await this.database.use((database) => database.delete(STORE, notation)).catch(() => undefined);
    await this.load();
  }

  /** All of them or none. */
  private store(files: readonly RuleFile[]): Promise<boolean> {
    const storing = this.database.use((database) => {
      const { store, done } = database.transaction(STORE, 'readwrite');
      const puts = files.map(({ notation, source }) => store.put({ version: VERSION, notation, source }, notation));
      return Promise.all([done, ...puts]);
    });
    return storing.then(Boolean, () => false);
  }
}

function without(files: readonly RuleFile[], others: readonly Pick<RuleFile, 'notation'>[]): RuleFile[] {
  const names = new Set(others.map(({ notation }) => notation));
  return files.filter(({ notation }) => !names.has(notation));
}

function firstShelf(): RuleFile[] {
  try {
    const { files } = v.parse(FIRST_SHELF, localStorage.getItem(FIRST_KEY));
    return files.filter((file) => v.is(NAME_AND_TEXT, file)).map(([notation, source]) => ({ notation, source }));
  } catch {
    return [];
  }
}
