import { Injectable, signal } from '@angular/core';
import * as v from 'valibot';
import { isFromFile } from '../../core/rules/families';
import type { Rule, TreeRule } from '../../core/rules/rule';

const RULE_FILES_KEY = 'vivarium.rules';
const VERSION = 1;

const SHELF = v.pipe(v.string(), v.parseJson(), v.object({ files: v.array(v.unknown()) }));
const NAME_AND_TEXT = v.tuple([v.string(), v.string()]);

/** The .rule files that the user has opened, or that came with a pattern, which all tabs share and a reload keeps. */
@Injectable({ providedIn: 'root' })
export class RuleShelf {
  /** Those that the browser would not store. */
  private readonly forThisVisit = new Map<string, string>();
  private readonly changes = signal(0);

  /** Each file's text, by the name of its rule. It tells of changes as a signal does. */
  readonly files = (): ReadonlyMap<string, string> => {
    this.changes();
    return new Map([...stored(), ...this.forThisVisit]);
  };

  constructor() {
    addEventListener('storage', ({ key }) => key === RULE_FILES_KEY && this.noteChange());
  }

  /** It takes the place of an earlier file of that name. Says whether it will outlast this visit. */
  keep({ notation, source }: TreeRule): boolean {
    const lasts = store(stored().set(notation, source));
    if (lasts) this.forThisVisit.delete(notation);
    else this.forThisVisit.set(notation, source);
    this.noteChange();
    return lasts;
  }

  /** Keeps a file that came with a pattern or a link. It never takes the place of one that the user has. */
  keepIfNew(rule: Rule): void {
    if (isFromFile(rule) && !rule.isBuiltIn && !this.files().has(rule.notation)) this.keep(rule);
  }

  forget(name: string): void {
    const files = stored();
    if (files.delete(name)) store(files);
    this.forThisVisit.delete(name);
    this.noteChange();
  }

  private noteChange(): void {
    this.changes.update((count) => count + 1);
  }
}

function store(files: ReadonlyMap<string, string>): boolean {
  try {
    localStorage.setItem(RULE_FILES_KEY, JSON.stringify({ version: VERSION, files: [...files] }));
    return true;
  } catch {
    return false;
  }
}

/** Anything damaged is left out. */
function stored(): Map<string, string> {
  try {
    const { files } = v.parse(SHELF, localStorage.getItem(RULE_FILES_KEY));
    return new Map(files.filter((file) => v.is(NAME_AND_TEXT, file)));
  } catch {
    return new Map();
  }
}
