import { Injectable, signal } from '@angular/core';
import type { Character } from '../core/search/character';
import { runnerForEachCore } from './jobs/job-runner';

/** What quick searches have shown of rules. */
@Injectable({ providedIn: 'root' })
export class RuleCharacters {
  private readonly runners = runnerForEachCore();

  /** By the rule's notation. */
  readonly known = signal<ReadonlyMap<string, Character>>(new Map());

  /** Judges these rules in turn, in place of any that are waiting. */
  judge(rules: readonly string[]): void {
    const waiting = rules.filter((rule) => !this.known().has(rule));
    this.runners.forEach(async (runner) => {
      runner.cancel();
      for (let rule: string | undefined; (rule = waiting.shift());) {
        const character = await runner.run('characterOf', [rule]);
        if (!character) return;
        this.known.set(new Map(this.known()).set(rule, character));
      }
    });
  }
}
