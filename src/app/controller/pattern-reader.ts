import { Injectable, inject } from '@angular/core';
import { counted } from '../core/numbers';
import { Activities } from '../model/activities';
import { type JobResult, JobRunner } from '../model/jobs/job-runner';
import type { JobName, Jobs } from '../model/jobs/jobs';
import type { Chosen, Found, Lesson, RuleNews, Source } from '../model/jobs/reading';
import { LibraryModel } from '../model/library.model';
import { addressIn, type Delivery } from './delivery';
import { DIALOGS } from './dialogs';
import { RuleFileController } from './rule-file.controller';

/** Reads what was delivered, in a worker, and asks the user where it could be read in several ways. */
@Injectable({ providedIn: 'root' })
export class PatternReader {
  private readonly activities = inject(Activities);
  private readonly library = inject(LibraryModel);
  private readonly dialogs = inject(DIALOGS);
  private readonly ruleFiles = inject(RuleFileController);
  private readonly jobs = new JobRunner();

  async find({ files, texts }: Delivery): Promise<Found | RuleNews | Lesson | undefined> {
    const address = addressIn(texts);
    // A link around a thumbnail is dragged together with the picture.
    if (address && files.every((file) => file.type.startsWith('image/'))) return this.follow(address);
    const found = await this.read([...files.slice(0, 1), ...(files.length > 1 ? [] : texts)]);
    if (!found || !('world' in found) || files.length <= 1) return found;
    return { ...found, notices: [...found.notices, `Only the first of the ${files.length} files was read.`] };
  }

  private async read(sources: readonly Source[], chosen: Chosen = {}): Promise<Found | RuleNews | Lesson | undefined> {
    const ruleFiles = await this.ruleFiles.texts();
    const result = await this.latest('read', [sources, { ...chosen, ruleFiles }]);
    if (!result || !('entries' in result || 'symbols' in result)) return result;
    if ('entries' in result) {
      const entry = await this.dialogs.open('list', {
        title: 'Choose a pattern',
        text: `This archive holds ${counted(result.entries.length, 'pattern')}.`,
        options: result.entries,
        action: 'Open',
      });
      return entry === undefined ? undefined : this.read(sources, { entry });
    }
    const symbol = await this.dialogs.open('liveSymbol', result.symbols);
    return symbol === undefined ? undefined : this.read(sources, { ...chosen, alive: symbol });
  }

  /** Runs a job and cancels the one before, so that a slow file cannot open after one that was asked for later. */
  latest<Name extends JobName>(name: Name, args: Parameters<Jobs[Name]>): Promise<JobResult<Name> | undefined> {
    this.jobs.cancel();
    return this.jobs.run(name, args, { label: 'Reading the pattern' });
  }

  private async follow(address: string): Promise<Found | undefined> {
    const library = await this.activities.during('Loading the library', this.library.entries());
    return library && this.latest('readAddress', [address, library]);
  }
}
