import { Injectable, inject } from '@angular/core';
import { fitsOn } from '../core/editing/areas';
import { type Exhibit, type Presentation, decodePresentation } from '../core/exhibit';
import type { Showpiece } from '../core/library/staging';
import { brief } from '../core/numbers';
import { sameRule, type TreeRule, unmarked } from '../core/rules/rule';
import type { NamedWorld } from '../core/world';
import { Activities } from '../model/activities';
import { prefersReducedMotion } from '../model/device';
import { type JobResult, JobRunner } from '../model/jobs/job-runner';
import type { JobName, Jobs } from '../model/jobs/jobs';
import type { Chosen, Found, RuleNews, Source } from '../model/jobs/reading';
import { KeptModel } from '../model/kept.model';
import { LibraryModel } from '../model/library.model';
import { Messages } from '../model/messages';
import { OpenedBoard } from '../model/opened-board';
import { SimulationModel } from '../model/simulation.model';
import type { Resumable } from '../model/simulation/snapshot';
import { Autosave } from '../model/storage/autosave';
import { RuleShelf } from '../model/storage/rule-shelf';
import type { WorkSummary } from '../model/storage/work-store';
import { ControllerService } from './controller.service';
import { DIALOGS } from './dialogs';
import { EditController } from './edit.controller';
import { pickFiles } from './files';
import { GhostController } from './ghost.controller';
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
  private readonly shelf = inject(RuleShelf);
  private readonly jobs = new JobRunner();
  /** A pattern that waits for its rule file. */
  private waiting: { readonly ruleName: string; retry(): Promise<void> } | null = null;

  async chooseFile(): Promise<void> {
    const files = await pickFiles({ multiple: false });
    if (files.length > 0) await this.openDelivery({ files, texts: [] });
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
        return stored ? this.jobs.run('previewOf', [stored], { onFailure: () => undefined }) : undefined;
      },
      delete: (work: WorkSummary) => this.autosave.delete(work),
    }));
    const summary = await this.dialogs.open('earlierWork', listing);
    const stored = summary && (await this.autosave.load(summary));
    if (!stored || !(await this.open(stored, decodePresentation(stored.presentation)))) return;
    await Promise.all([this.simulation.flushSnapshot(), this.simulation.catchUp(stored.generation)]);
  }

  async openLink(fragment: string): Promise<void> {
    const exhibit = await this.latest('decodeLink', [fragment]);
    if (exhibit) await this.open(exhibit.world, exhibit);
  }

  private async openFound(found: Found): Promise<void> {
    if (await this.open(found.world, found, found.notices)) this.openedBoard.remember(found.board);
  }

  /** Says whether it took the place of the present work. */
  private async open(
    source: NamedWorld | Resumable,
    shown: Presentation,
    notices: readonly string[] = [],
  ): Promise<boolean> {
    // A dialog that is still open is about the work that goes.
    this.dialogs.close();
    if ((await this.simulation.open(source)).kind !== 'done') return false;
    this.tell(notices);
    this.view.dismissWelcome();
    this.view.present(shown);
    const { info, population } = this.simulation.status();
    this.messages.speak(
      `Opened ${info.name || 'the pattern'}, population ${brief(population)}. ${shown.caption}`.trim(),
    );
    return true;
  }

  private tell(notices: readonly string[]): void {
    if (notices.length > 0) this.messages.show(notices.join(' '), { until: this.simulation.replacement$ });
  }

  private async insert(found: Found): Promise<void> {
    const obstacle = this.obstacleTo(found);
    const options = ['Open it instead', 'Paste anyway'];
    const answer = obstacle
      ? await this.dialogs.open('choice', { title: 'Open this pattern instead?', text: obstacle, options })
      : options[1];
    if (answer === options[0]) return this.openFound(found);
    if (answer === undefined) return;
    await this.ghost.raise(found.world);
    this.tell(found.notices);
  }

  private obstacleTo({ world, namesRule, bounds }: Found): string | null {
    const { rule, surface } = this.simulation.status();
    if (bounds && !fitsOn(surface, bounds)) {
      return `It is ${brief(bounds.width)}×${brief(bounds.height)} cells, and does not fit on this grid.`;
    }
    const [theirs, ours] = [world.rule, rule].map(unmarked);
    // Marks are lost in a world without them, but nothing is lost the other way.
    const clashes = namesRule && !sameRule(world.rule, rule) && !(sameRule(theirs, ours) && !world.pattern.layers);
    return clashes ? `It is made for the rule ${world.rule.notation}, and the rule here is ${rule.notation}.` : null;
  }

  /** Rule files are taken first, since a pattern that comes with them may need them. */
  private async deliver({ files, texts }: Delivery, use: (found: Found) => Promise<void>): Promise<void> {
    const patterns = files.filter(({ name }) => !/\.rule$/i.test(name));
    for (const file of files.filter((each) => !patterns.includes(each))) {
      const found = await this.read([file]);
      if (!found) return;
      if (!('rule' in found)) patterns.push(file);
      else if (patterns.length > 0) this.shelf.keep(found.rule.notation, found.rule.source);
      else await this.receive(found.rule);
    }
    const found = (patterns.length > 0 || files.length === 0) && (await this.find({ files: patterns, texts }));
    if (!found) return;
    if ('rule' in found) return this.receive(found.rule);
    this.waiting =
      'world' in found ? null : { ruleName: found.missing, retry: () => this.deliver({ files: patterns, texts }, use) };
    if ('world' in found) return use(found);
    this.messages.show(`${found.message} Drop it here, or open it.`, {
      offer: { label: 'Open…', take: () => void this.chooseFile() },
      until: this.simulation.replacement$,
    });
  }

  private async receive(rule: TreeRule): Promise<void> {
    const lasts = this.shelf.keep(rule.notation, rule.source);
    if (this.waiting?.ruleName.toLowerCase() === rule.notation.toLowerCase()) return this.waiting.retry();
    this.messages.show(
      `${rule.notation}.rule is remembered${lasts ? '' : ' for this visit: the browser would not store it'}.`,
      {
        offer: { label: 'Use it', take: () => void this.edits.useRule(rule) },
      },
    );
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
    const ruleFiles = [...this.shelf.files().values()];
    const result = await this.latest('read', [sources, { ...chosen, ruleFiles }]);
    if (!result || !('entries' in result || 'symbols' in result)) return result;
    if ('entries' in result) {
      const entry = await this.dialogs.open('zipEntry', result.entries);
      return entry === undefined ? undefined : this.read(sources, { entry });
    }
    const symbol = await this.dialogs.open('liveSymbol', result.symbols);
    return symbol === undefined ? undefined : this.read(sources, { ...chosen, alive: { symbol } });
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
