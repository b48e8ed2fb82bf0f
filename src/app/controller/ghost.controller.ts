import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { type Point, centerOf } from '../core/geometry';
import { counted } from '../core/numbers';
import type { Pattern } from '../core/pattern/pattern';
import { EditorModel } from '../model/editor.model';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { ControllerService } from './controller.service';
import { CursorController } from './cursor.controller';
import { ViewController } from './view.controller';

/** Holds a pattern over the grid until it is placed or dropped. */
@Injectable({ providedIn: 'root' })
export class GhostController {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly cursor = inject(CursorController);
  private readonly view = inject(ViewController);
  private readonly controller = inject(ControllerService);
  private readonly messages = inject(Messages);

  constructor() {
    // A restarted worker has no ghost.
    this.simulation.interruption$.pipe(takeUntilDestroyed()).subscribe(() => this.editor.ghost.set(null));
  }

  async raise(pattern: Pattern): Promise<void> {
    const outcome = await this.simulation.change('raiseGhost', pattern);
    if (!outcome.done) return;
    if (!outcome.result) return this.messages.show('That pattern has no live cells to place.');
    this.editor.selection.set(null);
    this.show('paste', this.editor.hover() ?? this.cursor.summon());
  }

  /** Lifts the selection in order to move it, by the cell under the pointer or else by its middle. */
  async lift(by?: Point): Promise<void> {
    const selection = this.editor.selection();
    if (!selection) return;
    void this.controller.stop();
    const handle = by ?? centerOf(selection);
    const lifted = this.simulation.change('liftGhost', selection, handle);
    this.show('move', handle);
    if (!by) {
      this.view.reveal(handle);
      this.cursor.summon();
    }
    if (!(await lifted).done) this.editor.ghost.set(null);
  }

  async advance(): Promise<void> {
    if ((await this.simulation.change('advanceGhost')).done) this.messages.speak('Ghost advanced one generation.');
  }

  /** With `keep`, the ghost stays up for another copy. */
  async place({ keep }: { keep: boolean }): Promise<void> {
    const purpose = this.editor.ghost();
    if (!purpose) return;
    const placed = this.simulation.change('placeGhost', this.editor.cursor());
    this.editor.ghost.set(keep ? 'paste' : null);
    const outcome = await placed;
    if (!outcome.done) return;
    const { rect, lost } = outcome.result;
    if (purpose === 'move') this.cursor.select(keep ? null : rect);
    if (lost > 0n) this.messages.show(`${counted(lost, 'cell')} fell outside the grid.`);
    else this.messages.speak('Placed.');
  }

  drop(): void {
    this.editor.ghost.set(null);
    this.messages.speak('Ghost dropped.');
  }

  private show(purpose: 'paste' | 'move', at: Point): void {
    this.editor.cursor.set(at);
    this.editor.sketch.set(null);
    this.editor.ghost.set(purpose);
    this.messages.speak(`Ghost at ${at.x}, ${at.y}. Arrows move it, Enter places it and Escape drops it.`);
  }
}
