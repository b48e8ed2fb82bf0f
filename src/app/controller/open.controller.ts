import { Injectable, inject } from '@angular/core';
import { scriptedView } from '../core/display/script-view';
import { type Exhibit, type Presentation } from '../core/exhibit';
import { gollyTakesHoles } from '../core/formats/golly';
import type { Showpiece } from '../core/library/staging';
import { brief } from '../core/numbers';
import type { NamedWorld } from '../core/world';
import { prefersReducedMotion } from '../model/device';
import type { Found } from '../model/jobs/reading';
import { type Message, Messages } from '../model/messages';
import { OpenedBoard } from '../model/opened-board';
import { ScriptModel } from '../model/script.model';
import { SimulationModel } from '../model/simulation.model';
import type { Resumable } from '../model/simulation/snapshot';
import { ViewportModel } from '../model/viewport.model';
import { ControllerService } from './controller.service';
import { DIALOGS } from './dialogs';
import { EditController } from './edit.controller';
import { PatternReader } from './pattern-reader';
import { RuleFileController } from './rule-file.controller';
import { ViewController } from './view.controller';

/** Puts a world in the place of the present work, wherever it came from. */
@Injectable({ providedIn: 'root' })
export class OpenController {
  private readonly simulation = inject(SimulationModel);
  private readonly script = inject(ScriptModel);
  private readonly viewport = inject(ViewportModel);
  private readonly messages = inject(Messages);
  private readonly openedBoard = inject(OpenedBoard);
  private readonly controller = inject(ControllerService);
  private readonly view = inject(ViewController);
  private readonly dialogs = inject(DIALOGS);
  private readonly edits = inject(EditController);
  private readonly ruleFiles = inject(RuleFileController);
  private readonly reader = inject(PatternReader);

  /** With `runs`, it goes on moving as it did in its picture. */
  async show(piece: Exhibit & Pick<Showpiece, 'opensAt'>, { runs }: { runs: boolean }): Promise<void> {
    if (!(await this.open(piece.world, piece))) return;
    if (piece.opensAt > 0n) await this.simulation.catchUp(piece.opensAt);
    if (runs && !prefersReducedMotion()) this.controller.start();
  }

  async openLink(fragment: string): Promise<void> {
    const exhibit = await this.reader.latest('decodeLink', [fragment]);
    if (exhibit) await this.open(exhibit.world, exhibit);
  }

  async openFound(found: Found): Promise<void> {
    if (!(await this.open(found.world, found))) return;
    // A link has a view and a pace of its own.
    if (!found.pace) this.followScript(found);
    this.openedBoard.remember(found.board);
    const invert = { label: 'Invert', take: (): void => void this.edits.invert() };
    this.tell(found.notices, gollyTakesHoles(found.world) ? invert : undefined);
  }

  /** Says whether it took the place of the present work. */
  async open(source: NamedWorld | Resumable, shown: Presentation): Promise<boolean> {
    // Any open dialog is about the work that is being replaced.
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

  private followScript({ world, bounds, caption }: Found): void {
    const playback = this.script.playback();
    const view = scriptedView(playback, this.viewport.stage(), bounds, world.generation);
    if (view || playback.pace) this.view.present({ view, pace: playback.pace, caption });
    if (playback.startsItself && !prefersReducedMotion()) this.controller.start();
  }

  tell(notices: readonly string[], offer?: Message['offer']): void {
    if (notices.length > 0) this.messages.show(notices.join(' '), { offer, until: this.simulation.replacement$ });
  }
}
