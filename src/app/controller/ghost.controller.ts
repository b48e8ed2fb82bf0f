import { Injectable, inject } from '@angular/core';
import type { Posing } from '../core/building/poses';
import { whyNoOutcome } from '../core/building/scope';
import { piecesOf } from '../core/editing/areas';
import type { Landing } from '../core/editing/landing';
import { type Point, centerOf } from '../core/geometry';
import type { Ports } from '../core/library/parts';
import { counted } from '../core/numbers';
import { boundsOf } from '../core/pattern/pattern';
import type { NamedWorld } from '../core/world';
import { EditorModel } from '../model/editor.model';
import { LibraryModel } from '../model/library.model';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { CursorController } from './cursor.controller';
import { type DialogData, DIALOGS } from './dialogs';
import { ProspectController } from './prospect.controller';
import { ViewController } from './view.controller';

/** Holds a pattern over the grid until it is placed or dropped. */
@Injectable({ providedIn: 'root' })
export class GhostController {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly cursor = inject(CursorController);
  private readonly view = inject(ViewController);
  private readonly messages = inject(Messages);
  private readonly library = inject(LibraryModel);
  private readonly dialogs = inject(DIALOGS);

  constructor() {
    inject(ProspectController);
  }

  async raise({ pattern, rule, info }: Pick<NamedWorld, 'pattern' | 'rule' | 'info'>, ports?: Ports): Promise<void> {
    const at = this.editor.hover() ?? this.cursor.showCursor();
    this.hold(at);
    const outcome = await this.simulation.raiseGhost(pattern, { rule, name: info.name, ports });
    if (outcome.kind === 'done') this.announce(at);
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
    if ((await this.simulation.liftGhost(handle, by !== undefined)).kind === 'done') this.announce(handle);
  }

  /** Holds a ghost that undo has brought back where it was placed. */
  resume(): void {
    const at = this.simulation.status().ghost?.placedAt;
    if (!at) return;
    this.hold(at);
    this.view.reveal(at);
    this.cursor.showCursor();
  }

  async step(by: 1 | -1): Promise<void> {
    if ((await this.simulation.stepGhost(by)).kind !== 'done') return;
    this.messages.speak(`Ghost ${by > 0 ? 'advanced' : 'taken back'} one generation.`);
  }

  async setLanding(landing: Landing): Promise<void> {
    await this.simulation.setLanding(landing);
  }

  /** Shows what the ghost would do in every place and pose nearby, and moves it to the one that is chosen. */
  async tryPlacements(): Promise<void> {
    const { rule, surface, population, ghost } = this.simulation.status();
    if (!ghost) return;
    const reason = whyNoOutcome(rule, surface, population);
    if (reason) return this.messages.show(reason);
    const chosen = await this.dialogs.open('placements', this.toTry());
    if (chosen) await this.moveTo(chosen.posing, chosen.corner);
  }

  /** Poses the ghost with its top left at a cell, where it stays until the user moves it on purpose. */
  async moveTo(posing: Posing, corner: Point): Promise<void> {
    const posed = await this.simulation.poseGhost(posing, corner);
    if (posed.kind !== 'done') return;
    this.view.reveal(posed.result);
    this.cursor.showCursor();
    this.editor.cursor.set(posed.result);
    this.editor.isPinned.set(true);
    this.announce(posed.result);
  }

  /** With `keep`, the ghost stays up for another copy. */
  async place({ keep }: { keep: boolean }): Promise<void> {
    const outcome = await this.simulation.placeGhost(this.editor.cursor(), keep);
    if (outcome.kind !== 'done') return;
    this.editor.isPinned.set(false);
    if (outcome.result > 0n) this.messages.show(`${counted(outcome.result, 'cell')} fell outside the grid.`);
    else this.messages.speak('Placed.');
  }

  async drop(): Promise<void> {
    await this.simulation.dropGhost();
    this.messages.speak('Ghost dropped.');
  }

  /** The outcomes hold for one generation, so a run stops. */
  private async toTry(): Promise<DialogData<'placements'> | undefined> {
    const at = this.editor.cursor();
    await this.simulation.stop();
    const ghost = await this.simulation.copyGhost();
    if (!ghost) return undefined;
    const { x, y } = centerOf(boundsOf(ghost.cells) ?? ghost.box);
    return { ghost, middle: { x: at.x + x, y: at.y + y }, names: await this.library.namesUnder(ghost.world.rule) };
  }

  private hold(at: Point): void {
    this.editor.pickedUpAt.set(at);
    this.editor.isPinned.set(false);
    this.editor.cursor.set(at);
    this.editor.sketch.set(null);
  }

  private announce({ x, y }: Point): void {
    this.messages.speak(`Ghost at ${x}, ${y}. Arrows move it, Enter places it and Escape drops it.`);
  }
}
