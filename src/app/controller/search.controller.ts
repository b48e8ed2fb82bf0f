import { Injectable, Injector, inject } from '@angular/core';
import { Subject, takeUntil } from 'rxjs';
import { unmarked } from '../core/rules/families';
import { JobRunner } from '../model/jobs/job-runner';
import { Messages } from '../model/messages';
import type { SearchModel } from '../model/search.model';
import { SimulationModel } from '../model/simulation.model';
import { DIALOGS, type DialogData } from './dialogs';
import { EditController } from './edit.controller';
import { download } from './files';
import { OpenController } from './open.controller';

/** Search soups and Explore rules. All that they need is loaded when they are first asked for. */
@Injectable({ providedIn: 'root' })
export class SearchController {
  private readonly injector = inject(Injector);
  private readonly simulation = inject(SimulationModel);
  private readonly messages = inject(Messages);
  private readonly edits = inject(EditController);
  private readonly opener = inject(OpenController);
  private readonly dialogs = inject(DIALOGS);
  private readonly jobs = new JobRunner();
  private readonly opened = new Subject<void>();

  async searchSoups(): Promise<void> {
    this.opened.next();
    let search: SearchModel | undefined;
    const data = import('../model/search.model').then(async ({ SearchModel }) => {
      search = this.injector.get(SearchModel);
      await search.load();
      return { rule: unmarked(this.simulation.status().rule), search, download };
    });
    const find = await this.dialogs.open('search', data);
    if (find) await this.opener.show(find, { runs: false });
    if (search?.isRunning()) this.followUnseen(search);
  }

  async exploreRules(): Promise<void> {
    const rule = await this.dialogs.open('explore', this.toExplore());
    if (!rule) return;
    await this.edits.setRuleAndSurface(rule, this.simulation.status().surface);
    this.messages.speak(`The rule is ${this.simulation.status().rule.notation}.`);
  }

  /** The user's pattern is the selection, if there is one. */
  private async toExplore(): Promise<DialogData<'explore'>> {
    const { rule, selection } = this.simulation.status();
    const copy = await (selection ? this.simulation.copySelected() : this.simulation.copy());
    const own = copy && (await this.jobs.run('ownPattern', [copy.world]));
    return { rule, own: own ?? null };
  }

  /** A search keeps the cores busy with its dialog closed, so the user is told that it runs, and when it ends. */
  private followUnseen(search: SearchModel): void {
    const until = this.opened;
    this.messages.show('The soup search goes on.', { offer: { label: 'Pause it', take: () => search.pause() }, until });
    search.ended$.pipe(takeUntil(until)).subscribe(() => {
      const trouble = search.trouble();
      this.messages.show(trouble ? `The soup search has stopped. ${trouble}` : 'The soup search has ended.', {
        offer: { label: 'Show', take: () => void this.searchSoups() },
        until,
      });
    });
  }
}
