import { Injectable, inject } from '@angular/core';
import { type Cell, csvOf } from '../core/csv';
import { JobRunner } from '../model/jobs/job-runner';
import { Messages } from '../model/messages';
import { SettingsModel } from '../model/settings.model';
import { SimulationModel } from '../model/simulation.model';
import { DIALOGS } from './dialogs';
import { download } from './files';
import { SystemClipboard } from './system-clipboard';

const WRITING = { label: 'Writing the pattern' };

/** The ways out: files, pictures and links, and the description that goes with them. */
@Injectable({ providedIn: 'root' })
export class ExportController {
  private readonly simulation = inject(SimulationModel);
  private readonly settings = inject(SettingsModel);
  private readonly messages = inject(Messages);
  private readonly clipboard = inject(SystemClipboard);
  private readonly dialogs = inject(DIALOGS);
  private readonly jobs = new JobRunner();

  async save(): Promise<void> {
    const copy = await this.simulation.ask('copy', null);
    const file = copy && (await this.jobs.run('save', [copy.work], WRITING));
    if (!file) return;
    download(file);
    await this.simulation.ask('markSaved', copy.revision);
    this.messages.speak(`Saved as ${file.name}.`);
  }

  async export(): Promise<void> {
    const choice = await this.dialogs.open('export', null);
    const copy = choice && (await this.simulation.ask('copy', null));
    if (!copy) return;
    const { format, frames, generationsPerFrame } = choice;
    const { gridLines, rate } = this.settings.values();
    const style = { ...this.settings.colors(), gridLines };
    const animation = { frames, generationsPerFrame, framesPerSecond: rate };
    const file = await this.jobs.run('export', [copy.work, { format, style, animation }], WRITING);
    if (file) download(file);
  }

  saveTable(title: string, rows: readonly (readonly Cell[])[]): void {
    download(new File([csvOf(rows)], `${title}.csv`, { type: 'text/csv' }));
  }

  async copyLink(): Promise<void> {
    const copy = await this.simulation.ask('copy', null);
    const link = copy && (await this.jobs.run('linkTo', [copy.work], WRITING));
    if (!link || !(await this.clipboard.write(new URL(`#${link.fragment}`, location.href).href))) return;
    const exception = link.lostComments ? ', but had no room for the comments' : '';
    this.messages.show(`Link copied. It holds the whole pattern${exception}.`);
  }

  async editInfo(): Promise<void> {
    const status = this.simulation.status();
    const info = await this.dialogs.open('info', status);
    if (info && JSON.stringify(info) !== JSON.stringify(status.info)) await this.simulation.change('describe', info);
  }
}
