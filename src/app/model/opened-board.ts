import { Injectable, inject } from '@angular/core';
import type { Rect } from '../core/geometry';
import { SimulationModel } from './simulation.model';

/** A printed board opens on the plane, where nothing else remembers its dead margins. */
@Injectable({ providedIn: 'root' })
export class OpenedBoard {
  private readonly status = inject(SimulationModel).status;
  private readonly byWork = new Map<string, Rect | undefined>();

  remember(board: Rect | undefined): void {
    this.byWork.set(this.status().workId, board);
  }

  /** Where the board lies, if the present work was opened from one. */
  area(): Rect | undefined {
    return this.byWork.get(this.status().workId);
  }
}
