import { inject, Injectable } from '@angular/core';
import { type Observable, Subject } from 'rxjs';
import { ruleName } from '../core/display/names';
import { counted } from '../core/numbers';
import { isFromFile, ruleFileOf } from '../core/rules/families';
import { type Rule, sameRule } from '../core/rules/rule';
import type { ReadRules } from '../model/jobs/rule-reading';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { RuleShelf } from '../model/storage/rule-shelf';
import { DIALOGS } from './dialogs';
import { EditController } from './edit.controller';

/** Takes the rule files that the user drops, opens or pastes, and holds a pattern back until its file has come. */
@Injectable({ providedIn: 'root' })
export class RuleFileController {
  private readonly simulation = inject(SimulationModel);
  private readonly shelf = inject(RuleShelf);
  private readonly messages = inject(Messages);
  private readonly edits = inject(EditController);
  private readonly dialogs = inject(DIALOGS);
  /** `edition` is that of the work on screen when the user asked for the pattern. */
  private waiting: { readonly name: string; readonly edition: number; open(): Promise<void> } | null = null;

  private readonly waitEnded = new Subject<void>();

  /** The texts of the files at hand. That of the rule on screen is among them, even if it was forgotten. */
  async texts(): Promise<string[]> {
    return [...(await this.shelf.load()).values(), ruleFileOf(this.simulation.rule())];
  }

  /** Tells when the wait is over. */
  waitFor(name: string, open: () => Promise<void>): Observable<void> {
    this.stopWaiting();
    this.waiting = { name, edition: this.simulation.status().edition, open };
    return this.waitEnded;
  }

  stopWaiting(): void {
    this.waiting = null;
    this.waitEnded.next();
  }

  /** For files that are delivered together with a pattern. Says whether they will outlast this visit. */
  keep(rules: readonly Rule[]): Promise<boolean> {
    return this.shelf.keep(rules.filter(isFromFile));
  }

  /** For a rule that a pattern or a link carries. */
  notice(rule: Rule): void {
    void this.shelf.keepIfNew(rule);
  }

  /** For files that come without a pattern. */
  async receive({ rules, faults }: ReadRules): Promise<void> {
    const lone = rules.length === 1 && faults.length === 0 ? rules[0] : null;
    if (lone && !isFromFile(lone)) return this.offer(`${ruleName(lone)} is built in, and needs no file.`, lone);
    const lasts = await this.keep(rules);
    const subject = lone
      ? `${lone.notation}.rule is`
      : `${counted(rules.length, 'rule')} ${rules.length === 1 ? 'is' : 'are'}`;
    const exception = lasts ? '' : ` for this visit: the browser would not store ${lone ? 'it' : 'them'}`;
    const unread = faults.length > 0 ? ` ${counted(faults.length, 'file')} could not be read. ${faults[0]}` : '';
    const news = `${subject} remembered${exception}.${unread}`;

    const { waiting } = this;
    const isAwaited = ({ notation }: Rule): boolean => notation.toLowerCase() === waiting?.name.toLowerCase();
    if (waiting && rules.some(isAwaited)) return this.release(waiting, news);
    if (lone) await this.useOrOffer(lone, news);
    else this.messages.show(news);
  }

  /** A new file for the rule on screen takes effect at once. */
  private async useOrOffer(rule: Rule, news: string): Promise<void> {
    const { notation } = rule;
    const inUse = this.simulation.rule();
    if (!isFromFile(inUse) || inUse.notation !== notation) return this.offer(news, rule);
    // An open Rule dialog would bring the old file back.
    this.dialogs.close();
    await this.edits.useRule(rule);
    if (sameRule(rule, this.simulation.rule())) this.messages.show(`${news} The pattern on screen now runs under it.`);
  }

  private offer(news: string, rule: Rule): void {
    this.messages.show(news, { offer: { label: 'Use it', take: () => void this.edits.useRule(rule) } });
  }

  /** Work that the user has done meanwhile is not replaced unasked. */
  private async release({ edition, open }: NonNullable<typeof this.waiting>, news: string): Promise<void> {
    this.stopWaiting();
    if (edition === this.simulation.status().edition) return open();
    this.messages.show(`${news} The pattern that needed it can open now.`, {
      offer: { label: 'Open it', take: () => void open() },
    });
  }
}
