import { Injectable, inject } from '@angular/core';
import type { Ports } from '../core/library/parts';
import type { Found } from '../model/jobs/reading';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { DIALOGS } from './dialogs';
import { EditController } from './edit.controller';
import { GhostController } from './ghost.controller';
import { OpenController } from './open.controller';
import { PASTE_ANSWERS, questionBeforePasting } from './paste-question';
import { RuleFileController } from './rule-file.controller';

/** Holds a pattern over the world as a ghost, after asking about any clash of rules. */
@Injectable({ providedIn: 'root' })
export class PasteController {
  private readonly simulation = inject(SimulationModel);
  private readonly messages = inject(Messages);
  private readonly ghost = inject(GhostController);
  private readonly dialogs = inject(DIALOGS);
  private readonly edits = inject(EditController);
  private readonly ruleFiles = inject(RuleFileController);
  private readonly opener = inject(OpenController);

  async insert(found: Found, ports?: Ports): Promise<void> {
    const question = questionBeforePasting(found, this.simulation.status());
    const answer = question ? await this.dialogs.open('choice', question) : PASTE_ANSWERS.paste;
    if (answer === undefined) return;
    if (answer === PASTE_ANSWERS.open) return this.opener.openFound(found);
    if (answer === PASTE_ANSWERS.switchRule) await this.edits.useRule(found.world.rule);
    this.messages.noteOpening();
    this.ruleFiles.notice(found.world.rule);
    await this.ghost.raise(found.world, ports);
    this.opener.tell(found.notices);
  }
}
