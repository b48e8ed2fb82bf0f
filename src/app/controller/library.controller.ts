import { Injectable, inject } from '@angular/core';
import { KeptModel } from '../model/kept.model';
import { LibraryModel } from '../model/library.model';
import { DIALOGS } from './dialogs';
import { OpenController } from './open.controller';
import { PasteController } from './paste.controller';

/** Opens the library, and then opens or pastes what was chosen there. */
@Injectable({ providedIn: 'root' })
export class LibraryController {
  private readonly library = inject(LibraryModel);
  private readonly kept = inject(KeptModel);
  private readonly dialogs = inject(DIALOGS);
  private readonly opener = inject(OpenController);
  private readonly paster = inject(PasteController);

  async browse(): Promise<void> {
    const loading = Promise.all([this.library.entries(), this.kept.load()]);
    const entries = loading.then(([loaded]) => (loaded.length > 0 ? loaded : undefined));
    const choice = await this.dialogs.open('library', entries);
    if (!choice) return;
    const { piece, action, runs } = choice;
    if (action === 'open') await this.opener.show(piece, { runs });
    else await this.paster.insert({ ...piece, notices: [], namesRule: true, bounds: choice.bounds });
  }
}
