import { Injectable, inject } from '@angular/core';
import { SimulationModel } from '../model/simulation.model';
import { NO_INFO } from '../core/world';
import { DIALOGS } from './dialogs';
import { GhostController } from './ghost.controller';

/** Makes a ghost of a word or a picture. */
@Injectable({ providedIn: 'root' })
export class PictureController {
  private readonly simulation = inject(SimulationModel);
  private readonly ghost = inject(GhostController);
  private readonly dialogs = inject(DIALOGS);

  async compose(file: File | null): Promise<void> {
    const made = await this.dialogs.open('picture', { file });
    if (made)
      await this.ghost.raise({
        pattern: made.pattern,
        rule: this.simulation.rule(),
        info: { ...NO_INFO, name: made.name },
      });
  }
}
