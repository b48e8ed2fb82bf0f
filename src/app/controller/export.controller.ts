import { adviceAt, snippetFor } from '../embed/snippet';
import { Injectable, inject } from '@angular/core';
import { type Cell, csvOf } from '../core/csv';
import { zoomOfView } from '../core/display/annotation-layout';
import { fitted, type Screen, viewOf, viewportOf } from '../core/display/camera';
import { PLAIN } from '../core/exhibit';
import { centerOf, type Point } from '../core/geometry';
import type { Chart } from '../core/history/series';
import { brief } from '../core/numbers';
import type { NamedWorld } from '../core/world';
import { Activities } from '../model/activities';
import { ChallengeModel, type Sitting } from '../model/challenge.model';
import type { ExportRequest, Link } from '../model/jobs/exporting';
import { JobRunner } from '../model/jobs/job-runner';
import { KeptModel } from '../model/kept.model';
import { LibraryModel } from '../model/library.model';
import { Messages } from '../model/messages';
import { OpenedBoard } from '../model/opened-board';
import { PresentationModel } from '../model/presentation.model';
import { ScriptModel } from '../model/script.model';
import { SettingsModel } from '../model/settings.model';
import { SimulationModel } from '../model/simulation.model';
import type { Copy } from '../model/simulation/operations';
import { ViewportModel } from '../model/viewport.model';
import { addressOf } from './address-bar';
import { ControllerService } from './controller.service';
import { DIALOGS, type DialogData } from './dialogs';
import { download } from './files';
import { SystemClipboard } from './system-clipboard';

const FORUM_WINDOW: Screen = { width: 560, height: 560, pixelRatio: 1 };
const WRITING = { label: 'Writing the pattern' };

/** The ways out: files, pictures and links, and the description that goes with them. */
@Injectable({ providedIn: 'root' })
export class ExportController {
  private readonly simulation = inject(SimulationModel);
  private readonly settings = inject(SettingsModel);
  private readonly presentation = inject(PresentationModel);
  private readonly script = inject(ScriptModel);
  private readonly library = inject(LibraryModel);
  private readonly sitting = inject(ChallengeModel).sitting;
  private readonly kept = inject(KeptModel);
  private readonly messages = inject(Messages);
  private readonly openedBoard = inject(OpenedBoard);
  private readonly clipboard = inject(SystemClipboard);
  private readonly dialogs = inject(DIALOGS);
  private readonly viewport = inject(ViewportModel);
  private readonly activities = inject(Activities);
  private readonly time = inject(ControllerService);
  private readonly jobs = new JobRunner();
  private readonly previews = new JobRunner();

  async save(): Promise<void> {
    const copy = await this.copyToWrite('Save');
    const file = copy && (await this.jobs.run('save', [copy.world], WRITING));
    if (!file) return;
    download(file);
    await this.simulation.noteSaved(copy.edition, copy.world.generation);
    this.messages.speak(`Saved as ${file.name}.`);
  }

  async export(): Promise<void> {
    const isEmptyNow = this.simulation.status().population === 0n;
    const coming = this.copyToWrite('Export').then((copy) => copy && { ...copy.world, board: this.openedBoard.area() });
    // Unless a question comes first, the dialog takes the keys that are typed while the cells are copied.
    if (isEmptyNow && !(await coming)) return;
    const request = await this.dialogs.open(
      'export',
      coming.then((world) => world && this.subjectOf(world)),
    );
    const world = await coming;
    this.previews.cancel();
    const exported = request && world && (await this.jobs.run('export', [world, this.annotated(request)], WRITING));
    if (exported) download(exported.file);
  }

  saveTable(title: string, rows: readonly (readonly Cell[])[]): void {
    download(new File([csvOf(rows)], `${title}.csv`, { type: 'text/csv' }));
  }

  /** The graph's points, once the generations that leaps skipped are filled in. */
  async savePopulations(): Promise<void> {
    let isWanted = true;
    const filledChart = async (): Promise<Chart | undefined> => {
      while (isWanted && (await this.simulation.fillGaps()));
      return this.simulation.chart();
    };
    const chart = await this.activities.during('Filling in skipped generations', this.time.whileHeld(filledChart));
    isWanted = false;
    if (!chart) return;
    const rows = chart.samples.map(({ generation, population, turnover }) => [
      generation,
      population,
      turnover?.births ?? '',
      turnover?.deaths ?? '',
    ]);
    this.saveTable('population', [['generation', 'population', 'births', 'deaths'], ...rows]);
  }

  async copyLink(): Promise<void> {
    const link = await this.copyLinkAs('Link to', ({ href }) => href);
    if (!link) return;
    const exception = link.lostComments ? ', but had no room for the comments' : '';
    this.messages.show(`Link copied. It holds the whole pattern with its view and speed${exception}.`);
  }

  async copyEmbedCode(): Promise<void> {
    if (await this.copyLinkAs('Embed', snippetFor)) this.messages.show(adviceAt(location.hostname));
  }

  async copyPost(): Promise<void> {
    const shown = { ...this.postedView(), pace: this.settings.values(), caption: this.presentation.caption() };
    const isCopied = await this.copyText('Post', async ({ world }) => {
      const names = await this.library.namesUnder(world.rule);
      return this.jobs.run('post', [{ ...shown, world, names }], { label: 'Identifying the pattern for its post' });
    });
    if (isCopied) this.messages.show('The post is copied, with its view, its labels and what Identify says.');
  }

  /** Keeps the challenge or else the selection, if there is one. */
  async keep(): Promise<void> {
    const sitting = this.sitting();
    if (sitting) return this.keepChallenge(sitting);
    const ofSelection = this.simulation.status().selection !== null;
    const copy = await (ofSelection ? this.simulation.copySelected() : this.copyToWrite('Keep'));
    if (!copy) return;
    if (ofSelection && copy.isEmpty) return this.messages.show('The selection has no live cells to keep.');
    const shown = ofSelection ? PLAIN : this.presentation.current();
    if (!(await this.kept.add({ ...shown, world: copy.world }))) return;
    const what = ofSelection ? 'Kept the selection' : 'Kept, with its view and speed';
    this.messages.show(`${what}. The Library shows and edits your list.`);
  }

  async editInfo(): Promise<void> {
    const status = this.simulation.status();
    const edited = await this.dialogs.open('info', { ...status, caption: this.presentation.caption() });
    if (!edited) return;
    const { info, caption } = edited;
    if (caption === this.presentation.caption() && JSON.stringify(info) === JSON.stringify(status.info)) return;
    await this.simulation.describe(info, 'pattern info');
    this.presentation.caption.set(caption);
  }

  private async keepChallenge({ challenge, role }: Sitting): Promise<void> {
    if (role === 'draft') return this.messages.show('Solve your challenge once, and then it can be kept.');
    if (await this.kept.add(challenge))
      this.messages.show('Kept the challenge. The Library shows and exports your list.');
  }

  /** Puts some form of a link on the clipboard, and gives the link if that worked. */
  private async copyLinkAs(verb: string, form: (link: URL) => string): Promise<Link | undefined> {
    let link: Link | undefined;
    const isCopied = await this.copyText(verb, async ({ world }) => {
      link = await this.jobs.run('linkTo', [{ ...this.presentation.current(), world }], WRITING);
      return link && form(new URL(addressOf(link.fragment)));
    });
    return isCopied ? link : undefined;
  }

  /** Puts some text about the pattern on the clipboard, and says whether that worked. */
  private async copyText(verb: string, write: (copy: Copy) => Promise<string | undefined>): Promise<boolean> {
    const willAsk = this.simulation.status().population === 0n;
    const coming = this.copyToWrite(verb);
    // Without a question to wait for, the write begins within the click.
    if (willAsk && !(await coming)) return false;
    return this.clipboard.write(coming.then((copy) => copy && write(copy)));
  }

  /** A view that the user has not chosen is fitted again, to the smaller window that a forum has. */
  private postedView(): { middle: Point; zoom: number } {
    const { bounds } = this.simulation.status();
    const isChosen = this.presentation.current().view !== null;
    const stage = isChosen ? this.viewport.stage() : { ...this.viewport.stage(), screen: FORUM_WINDOW };
    const camera = isChosen ? this.viewport.camera() : fitted(stage, this.script.withLabels(bounds));
    return {
      middle: centerOf(viewOf(camera, stage)),
      zoom: zoomOfView(viewportOf(camera, stage), stage.screen.pixelRatio),
    };
  }

  /** A picture has the labels that the window shows. */
  private annotated(request: ExportRequest): ExportRequest {
    return 'area' in request ? { ...request, annotations: this.script.annotations() } : request;
  }

  private subjectOf(world: NamedWorld): DialogData<'export'> {
    const { gridLines, rate } = this.settings.values();
    return {
      areas: { view: this.viewport.visibleCells(), selection: this.simulation.status().selection },
      colors: this.settings.colors(),
      gridLines,
      rate,
      preview: async (request) => {
        let failure: string | undefined;
        this.previews.cancel();
        return (
          (await this.previews.run('export', [world, this.annotated(request)], {
            onFailure: (why) => (failure = why),
          })) ?? failure
        );
      },
    };
  }

  /** The pattern on screen. If it has died, the user may take it from before its run instead. */
  private async copyToWrite(verb: string): Promise<Copy | undefined> {
    const present = await this.simulation.copy();
    if (!present?.isEmpty) return present;
    const origin = await this.simulation.copyOrigin();
    const choices = origin && !origin.isEmpty ? [origin, present] : [present];
    const options = choices.map(({ world, isEmpty }) =>
      isEmpty ? `${verb} the empty grid` : `${verb} generation ${brief(world.generation)}`,
    );
    const text = `No cell is alive at generation ${brief(present.world.generation)}.`;
    const answer = await this.dialogs.open('choice', { title: 'The grid is empty', text, options });
    return choices.find((_, index) => options[index] === answer);
  }
}
