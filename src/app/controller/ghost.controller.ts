import { Injectable, inject } from '@angular/core';
import { piecesOf } from '../core/editing/areas';
import { type Point, centerOf } from '../core/geometry';
import { counted } from '../core/numbers';
import type { World } from '../core/world';
import { EditorModel } from '../model/editor.model';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { CursorController } from './cursor.controller';
import { ViewController } from './view.controller';

/** Holds a pattern over the grid until it is placed or dropped. */
@Injectable({ providedIn: 'root' })
export class GhostController {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly cursor = inject(CursorController);
  private readonly view = inject(ViewController);
  private readonly messages = inject(Messages);

  async raise({ pattern, rule }: Pick<World, 'pattern' | 'rule'>): Promise<void> {
    const at = this.editor.hover() ?? this.cursor.showCursor();
    this.hold(at);
    if ((await this.simulation.raiseGhost(pattern, rule)).kind === 'done') this.announce(at);
  }

  /** Lifts the selection in order to move it, by the cell under the pointer or else by its middle. */
  async lift(by?: Point): Promise<void> {
    const selection = this.editor.selection();
    if (!selection) return;
    const handle = by ?? centerOf(piecesOf(selection, this.simulation.status().surface)[0].rect);
    this.hold(handle);
    if (!by) {
      this.view.reveal(handle);
      this.cursor.showCursor();
    }
    if ((await this.simulation.liftGhost(handle)).kind === 'done') this.announce(handle);
  }

  async advance(): Promise<void> {
    if ((await this.simulation.advanceGhost()).kind === 'done') this.messages.speak('Ghost advanced one generation.');
  }

  /** With `keep`, the ghost stays up for another copy. */
  async place({ keep }: { keep: boolean }): Promise<void> {
    const outcome = await this.simulation.placeGhost(this.editor.cursor(), keep);
    if (outcome.kind !== 'done') return;
    if (outcome.result > 0n) this.messages.show(`${counted(outcome.result, 'cell')} fell outside the grid.`);
    else this.messages.speak('Placed.');
  }

  async drop(): Promise<void> {
    await this.simulation.dropGhost();
    this.messages.speak('Ghost dropped.');
  }

  private hold(at: Point): void {
    this.editor.cursor.set(at);
    this.editor.sketch.set(null);
  }

  private announce({ x, y }: Point): void {
    this.messages.speak(`Ghost at ${x}, ${y}. Arrows move it, Enter places it and Escape drops it.`);
  }
}
