import { Injectable, inject } from '@angular/core';
import { type Exhibit, type Presentation, decodePresentation } from '../core/exhibit';
import { gollyTakesHoles } from '../core/formats/golly';
import type { Showpiece } from '../core/library/staging';
import { brief, counted } from '../core/numbers';
import type { NamedWorld } from '../core/world';
import { Activities } from '../model/activities';
import { prefersReducedMotion } from '../model/device';
import { type JobResult, JobRunner } from '../model/jobs/job-runner';
import type { JobName, Jobs } from '../model/jobs/jobs';
import type { Chosen, Found, RuleNews, Source } from '../model/jobs/reading';
import { KeptModel } from '../model/kept.model';
import { LibraryModel } from '../model/library.model';
import { type Message, Messages } from '../model/messages';
import { OpenedBoard } from '../model/opened-board';
import { SimulationModel } from '../model/simulation.model';
import type { Resumable } from '../model/simulation/snapshot';
import { Autosave } from '../model/storage/autosave';
import type { WorkSummary } from '../model/storage/work-record';
import { CommandQueue } from './command-queue';
import { ControllerService } from './controller.service';
import { DIALOGS } from './dialogs';
import { EditController } from './edit.controller';
import { pickFiles } from './files';
import { GhostController } from './ghost.controller';
import { PASTE_ANSWERS, questionBeforePasting } from './paste-question';
import { RuleFileController } from './rule-file.controller';
import { ViewController } from './view.controller';

/** What a drop or the clipboard carries. It is copied out at once, as a `DataTransfer` empties after its event. */
export interface Delivery {
  readonly files: readonly File[];
  /** Alternative forms of the same thing, best first. */
  readonly texts: readonly string[];
}

export function deliveryOf(transfer: DataTransfer): Delivery {
  const texts = ['text/plain', 'text/uri-list', 'text/html'].map((type) => transfer.getData(type));
  return { files: [...transfer.files], texts: texts.filter((text) => text.trim() !== '') };
}

/** An address alone, or as a `text/uri-list` has it, after comment lines. */
const ADDRESS = /^\s*(?:# .*[\r\n]\s*){0,5}((?:https?:\/\/|www\.)\S+)\s*$/i;

/** Every way in: files, drops, the clipboard, the library, links and earlier work. */
@Injectable({ providedIn: 'root' })
export class ImportController {
  private readonly simulation = inject(SimulationModel);
  private readonly activities = inject(Activities);
  private readonly library = inject(LibraryModel);
  private readonly kept = inject(KeptModel);
  private readonly autosave = inject(Autosave);
  private readonly messages = inject(Messages);
  private readonly openedBoard = inject(OpenedBoard);
  private readonly controller = inject(ControllerService);
  private readonly ghost = inject(GhostController);
  private readonly view = inject(ViewController);
  private readonly dialogs = inject(DIALOGS);
  private readonly edits = inject(EditController);
  private readonly ruleFiles = inject(RuleFileController);
  private readonly queue = inject(CommandQueue);
  private readonly jobs = new JobRunner();

  /** Later commands do not wait for the browser's chooser, which may never say that it was closed. */
  chooseFile(): void {
    void pickFiles({ multiple: false }).then((files) => {
      if (files.length > 0) this.queue.add(() => this.openDelivery({ files, texts: [] }));
    });
  }

  openDelivery(delivery: Delivery): Promise<void> {
    return this.deliver(delivery, (found) => this.openFound(found));
  }

  pasteDelivery(delivery: Delivery): Promise<void> {
    return this.deliver(delivery, (found) => this.insert(found));
  }

  async browseLibrary(): Promise<void> {
    const loading = Promise.all([this.library.entries(), this.kept.load()]);
    const entries = loading.then(([loaded]) => (loaded.length > 0 ? loaded : undefined));
    const choice = await this.dialogs.open('library', entries);
    if (!choice) return;
    const { piece, action, runs } = choice;
    if (action === 'open') await this.show(piece, { runs });
    else await this.insert({ ...piece, notices: [], namesRule: true, bounds: choice.bounds });
  }

  /** With `runs`, it goes on moving as it did in its picture. */
  async show(piece: Exhibit & Pick<Showpiece, 'opensAt'>, { runs }: { runs: boolean }): Promise<void> {
    if (!(await this.open(piece.world, piece))) return;
    if (piece.opensAt > 0n) await this.simulation.catchUp(piece.opensAt);
    if (runs && !prefersReducedMotion()) this.controller.start();
  }

  async restoreEarlierWork(): Promise<void> {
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
    const work = stored && (await this.latest('restorable', [stored, summary.population]));
    if (!work || !(await this.open(work, decodePresentation(stored.presentation)))) return;
    await Promise.all([this.simulation.flushSnapshot(), this.simulation.catchUp(work.generation)]);
  }

  async openLink(fragment: string): Promise<void> {
    const exhibit = await this.latest('decodeLink', [fragment]);
    if (exhibit) await this.open(exhibit.world, exhibit);
  }

  private async openFound(found: Found): Promise<void> {
    if (!(await this.open(found.world, found))) return;
    this.openedBoard.remember(found.board);
    const invert = { label: 'Invert', take: (): void => void this.edits.invert() };
    this.tell(found.notices, gollyTakesHoles(found.world) ? invert : undefined);
  }

  /** Says whether it took the place of the present work. */
  private async open(source: NamedWorld | Resumable, shown: Presentation): Promise<boolean> {
    // A dialog that is still open is about the work that goes.
    this.dialogs.close();
    if ((await this.simulation.open(source)).kind !== 'done') return false;
    this.messages.noteOpening();
    this.ruleFiles.stopWaiting();
    this.ruleFiles.notice(this.simulation.rule());
    this.view.dismissWelcome();
    this.view.present(shown);
    const { info, population } = this.simulation.status();
    this.messages.speak(
      `Opened ${info.name || 'the pattern'}, population ${brief(population)}. ${shown.caption}`.trim(),
    );
    return true;
  }

  private tell(notices: readonly string[], offer?: Message['offer']): void {
    if (notices.length > 0) this.messages.show(notices.join(' '), { offer, until: this.simulation.replacement$ });
  }

  private async insert(found: Found): Promise<void> {
    const question = questionBeforePasting(found, this.simulation.status());
    const answer = question ? await this.dialogs.open('choice', question) : PASTE_ANSWERS.paste;
    if (answer === undefined) return;
    if (answer === PASTE_ANSWERS.open) return this.openFound(found);
    if (answer === PASTE_ANSWERS.switchRule) await this.edits.useRule(found.world.rule);
    this.messages.noteOpening();
    this.ruleFiles.notice(found.world.rule);
    await this.ghost.raise(found.world);
    this.tell(found.notices);
  }

  /** Rule files are taken first, since a pattern that comes with them may need them. */
  private async deliver({ files, texts }: Delivery, use: (found: Found) => Promise<void>): Promise<void> {
    const patterns = files.filter(({ name }) => !/\.rule$/i.test(name));
    for (const file of files.filter((each) => !patterns.includes(each))) {
      const found = await this.read([file]);
      if (!found) return;
      if (!('rule' in found)) patterns.push(file);
      else if (patterns.length > 0) this.ruleFiles.keep(found.rule);
      else await this.ruleFiles.receive(found.rule);
    }
    const found = (patterns.length > 0 || files.length === 0) && (await this.find({ files: patterns, texts }));
    if (!found) return;
    if ('rule' in found) return this.ruleFiles.receive(found.rule);
    if ('world' in found) return use(found);
    this.ruleFiles.waitFor(found.missing, () => this.deliver({ files: patterns, texts }, use));
    this.messages.show(`${found.message} Drop it here, or open it.`, {
      offer: { label: 'Open…', take: () => this.chooseFile() },
    });
  }

  private async find({ files, texts }: Delivery): Promise<Found | RuleNews | undefined> {
    const address = texts.map((text) => ADDRESS.exec(text)?.[1]).find(Boolean);
    // A link around a thumbnail is dragged together with the picture.
    if (address && files.every((file) => file.type.startsWith('image/'))) return this.follow(address);
    const found = await this.read([...files.slice(0, 1), ...(files.length > 1 ? [] : texts)]);
    if (!found || !('world' in found) || files.length <= 1) return found;
    return { ...found, notices: [...found.notices, `Only the first of the ${files.length} files was read.`] };
  }

  private async read(sources: readonly Source[], chosen: Chosen = {}): Promise<Found | RuleNews | undefined> {
    const ruleFiles = this.ruleFiles.texts();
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

  private async follow(address: string): Promise<Found | undefined> {
    const library = await this.activities.during('Loading the library', this.library.entries());
    return library && this.latest('readAddress', [address, library]);
  }

  /** What was asked for last is what opens, however long an earlier file takes. */
  private latest<Name extends JobName>(name: Name, args: Parameters<Jobs[Name]>): Promise<JobResult<Name> | undefined> {
    this.jobs.cancel();
    return this.jobs.run(name, args, { label: 'Reading the pattern' });
  }
}
