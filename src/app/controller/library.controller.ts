import { Injectable, inject } from '@angular/core';
import { isChallenge } from '../core/challenges/challenge';
import { KeptModel } from '../model/kept.model';
import { LibraryModel } from '../model/library.model';
import { SettingsModel } from '../model/settings.model';
import { ChallengeController } from './challenge.controller';
import { DIALOGS } from './dialogs';
import { OpenController } from './open.controller';
import { PasteController } from './paste.controller';

const RECENT_PARTS = 4;

/** Opens the library, and then opens or pastes what was chosen there. */
@Injectable({ providedIn: 'root' })
export class LibraryController {
  private readonly library = inject(LibraryModel);
  private readonly kept = inject(KeptModel);
  private readonly settings = inject(SettingsModel);
  private readonly dialogs = inject(DIALOGS);
  private readonly opener = inject(OpenController);
  private readonly challenges = inject(ChallengeController);
  private readonly paster = inject(PasteController);

  async browse(): Promise<void> {
    const loading = Promise.all([this.library.entries(), this.kept.load()]);
    const entries = loading.then(([loaded]) => (loaded.length > 0 ? loaded : undefined));
    const choice = await this.dialogs.open('library', entries);
    if (!choice) return;
    const { piece, action, runs, bounds, ports } = choice;
    if (action === 'open' && isChallenge(piece)) return this.challenges.open(piece);
    if (action === 'open') return this.opener.show(piece, { runs });
    if (ports) this.noteRecent(piece.world.info.name);
    await this.paster.insert({ ...piece, notices: [], namesRule: true, bounds }, ports);
  }

  private noteRecent(part: string): void {
    const recentParts = [...new Set([part, ...this.settings.values().recentParts])].slice(0, RECENT_PARTS);
    this.settings.update({ recentParts });
  }
}
