import { Injectable, inject } from '@angular/core';
import { decodePresentation } from '../core/exhibit';
import { JobRunner } from '../model/jobs/job-runner';
import { SimulationModel } from '../model/simulation.model';
import { Autosave } from '../model/storage/autosave';
import type { WorkSummary } from '../model/storage/work-record';
import { DIALOGS } from './dialogs';
import { OpenController } from './open.controller';
import { PatternReader } from './pattern-reader';

/** Lists the work that autosave has kept, and brings back the one that is chosen. */
@Injectable({ providedIn: 'root' })
export class EarlierWorkController {
  private readonly simulation = inject(SimulationModel);
  private readonly autosave = inject(Autosave);
  private readonly dialogs = inject(DIALOGS);
  private readonly jobs = new JobRunner();
  private readonly opener = inject(OpenController);
  private readonly reader = inject(PatternReader);

  async restore(): Promise<void> {
    const listing = this.autosave.earlierWork().then((works) => ({
      works,
      preview: async (work: WorkSummary) => {
        const stored = await this.autosave.load(work);
        return stored
          ? this.jobs.run('previewOf', [stored, work.population], { onFailure: () => undefined })
          : undefined;
      },
      delete: (work: WorkSummary) => this.autosave.delete(work),
    }));
    const summary = await this.dialogs.open('earlierWork', listing);
    const stored = summary && (await this.autosave.load(summary));
    const work = stored && (await this.reader.latest('restorable', [stored, summary.population]));
    if (!work || !(await this.opener.open(work, decodePresentation(stored.presentation)))) return;
    await Promise.all([this.simulation.flushSnapshot(), this.simulation.catchUp(work.generation)]);
  }
}
