import { Injectable, inject } from '@angular/core';
import { labelAt, layOut, zoomOfView } from '../core/display/annotation-layout';
import { middlePixelOf, type Pixel } from '../core/display/viewport';
import { abs, type Cell, max, type Point } from '../core/geometry';
import type { Label } from '../core/script/annotations';
import {
  blankDraft,
  draftOf,
  FARTHEST_LABEL,
  withChangedLabel,
  withNewLabel,
  withoutLabel,
} from '../core/script/label-edits';
import { Messages } from '../model/messages';
import { ScriptModel } from '../model/script.model';
import { SettingsModel } from '../model/settings.model';
import { SimulationModel } from '../model/simulation.model';
import { ViewportModel } from '../model/viewport.model';
import { DIALOGS } from './dialogs';

/** The Label tool: it adds, moves, edits and deletes labels, each as one undo step. */
@Injectable({ providedIn: 'root' })
export class LabelController {
  private readonly simulation = inject(SimulationModel);
  private readonly model = inject(ScriptModel);
  private readonly viewport = inject(ViewportModel);
  private readonly settings = inject(SettingsModel);
  private readonly messages = inject(Messages);
  private readonly dialogs = inject(DIALOGS);

  labelAt(pixel: Pixel): Label | undefined {
    const { generation } = this.simulation.status();
    const occasion = { generation, ink: this.settings.colors().creature, unit: this.viewport.screen().pixelRatio };
    return labelAt(layOut(this.model.annotations(), this.viewport.viewport(), occasion), pixel);
  }

  /** Edits the label that covers a cell, or else adds one there. */
  actAt(cell: Point): Promise<void> {
    const label = this.labelAt(middlePixelOf(this.viewport.viewport(), cell));
    return label ? this.edit(label) : this.add(cell);
  }

  async add({ x, y }: Point): Promise<void> {
    if (max(abs(x), abs(y)) > FARTHEST_LABEL)
      return this.messages.show('A label lies at most 10^12 cells from the origin.');
    const draft = await this.dialogs.open('label', { label: blankDraft({ x: Number(x), y: Number(y) }), isNew: true });
    if (!draft) return;
    const zoom = zoomOfView(this.viewport.viewport(), this.viewport.screen().pixelRatio);
    this.settings.update({ labels: true });
    await this.store('label', withNewLabel(this.comments(), this.model.script(), draft, zoom));
  }

  async edit(label: Label): Promise<void> {
    const script = this.model.script();
    const old = draftOf(label, this.simulation.status().generation);
    const draft = await this.dialogs.open('label', { label: old, isNew: false });
    if (draft === undefined || script !== this.model.script()) return;
    if (draft) await this.store('label edit', withChangedLabel(this.comments(), script, label, [old, draft]));
    else await this.store('label deletion', withoutLabel(this.comments(), script, label));
  }

  /** Shows a label some way from its place. With null it is back there. */
  drag(label: Label, by: Cell | null): void {
    this.model.dragged.set(by && { label, by });
  }

  /** Makes the drag count, unless the labels have changed meanwhile. */
  async drop(): Promise<void> {
    const { label, by } = this.model.dragged() ?? {};
    const script = this.model.script();
    if (label && by && script.annotations.includes(label)) {
      const old = draftOf(label, this.simulation.status().generation);
      const moved = { ...old, x: old.x + by.x, y: old.y + by.y };
      await this.store('label move', withChangedLabel(this.comments(), script, label, [old, moved]));
    }
    this.model.dragged.set(null);
  }

  private comments(): readonly string[] {
    return this.simulation.status().info.comments;
  }

  private async store(action: string, comments: readonly string[]): Promise<void> {
    const { info } = this.simulation.status();
    if (comments.join('\n') !== info.comments.join('\n')) await this.simulation.describe({ ...info, comments }, action);
  }
}
