import { inject, Injectable } from '@angular/core';
import { ruleName } from '../core/display/names';
import { isFromFile, ruleFileOf } from '../core/rules/families';
import { type Rule, sameRule } from '../core/rules/rule';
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

  /** The texts of the files at hand. That of the rule on screen is among them, even if it was forgotten. */
  texts(): string[] {
    return [...this.shelf.files().values(), ruleFileOf(this.simulation.rule())];
  }

  waitFor(name: string, open: () => Promise<void>): void {
    this.waiting = { name, edition: this.simulation.status().edition, open };
  }

  stopWaiting(): void {
    this.waiting = null;
  }

  /** For a file that is delivered together with a pattern. */
  keep(rule: Rule): void {
    if (isFromFile(rule)) this.shelf.keep(rule);
  }

  /** For a rule that a pattern or a link carries. */
  notice(rule: Rule): void {
    this.shelf.keepIfNew(rule);
  }

  /** For a file that comes alone. */
  async receive(rule: Rule): Promise<void> {
    const { notation } = rule;
    if (!isFromFile(rule)) return this.offer(`${ruleName(rule)} is built in, and needs no file.`, rule);
    const lasts = this.shelf.keep(rule);
    const news = `${notation}.rule is remembered${lasts ? '' : ' for this visit: the browser would not store it'}.`;
    if (this.waiting?.name.toLowerCase() === notation.toLowerCase()) return this.release(this.waiting, news);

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
