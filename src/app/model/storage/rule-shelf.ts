import { inject, Injectable } from '@angular/core';
import { ruleFileOf } from '../../core/rules/rule';
import { SimulationModel } from '../simulation.model';

const RULE_FILES_KEY = 'vivarium.rules';
const VERSION = 1;

/** The .rule files that the user has opened, which all tabs share and a reload keeps. */
@Injectable({ providedIn: 'root' })
export class RuleShelf {
  private readonly rule = inject(SimulationModel).rule;
  /** Those that the browser would not store. */
  private readonly forThisVisit = new Map<string, string>();

  /** Each file's text, by the name of its rule. One that came with the pattern on screen is among them. */
  files(): Map<string, string> {
    const rule = this.rule();
    const own = ruleFileOf(rule) ? [[rule.notation, ruleFileOf(rule)] as const] : [];
    return new Map([...own, ...stored(), ...this.forThisVisit]);
  }

  /** It takes the place of an earlier file of that name. Says whether it will outlast this visit. */
  keep(name: string, source: string): boolean {
    try {
      const files = [...new Map(stored()).set(name, source)];
      localStorage.setItem(RULE_FILES_KEY, JSON.stringify({ version: VERSION, files }));
      this.forThisVisit.delete(name);
      return true;
    } catch {
      this.forThisVisit.set(name, source);
      return false;
    }
  }
}

/** Pairs of a name and a text. Anything damaged is left out. */
function stored(): [string, string][] {
  try {
    const { files } = JSON.parse(localStorage.getItem(RULE_FILES_KEY) ?? '') as { files: unknown[][] };
    return files.filter(
      (pair): pair is [string, string] => pair.filter((part) => typeof part === 'string').length === 2,
    );
  } catch {
    return [];
  }
}
