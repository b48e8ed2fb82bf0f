import { Injectable, inject } from '@angular/core';
import { EditorModel } from '../model/editor.model';
import { JobRunner } from '../model/jobs/job-runner';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import type { Copy } from '../model/simulation/operations';
import { ControllerService } from './controller.service';
import type { Delivery } from './delivery';
import { ImportController } from './import.controller';
import { SystemClipboard } from './system-clipboard';

/** Cut, copy and paste, as RLE on the system's clipboard. */
@Injectable({ providedIn: 'root' })
export class ClipboardController {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly messages = inject(Messages);
  private readonly clipboard = inject(SystemClipboard);
  private readonly imports = inject(ImportController);
  private readonly time = inject(ControllerService);
  private readonly jobs = new JobRunner();

  /** Copies the ghost, or else the selection, or else the whole pattern. Says whether it worked. */
  copy(): Promise<boolean> {
    return this.write(this.simulation.copyInHand());
  }

  /**
   * Cells are cleared only once they are on the clipboard, and only if the ghost or the selection has not changed
   * meanwhile.
   */
  async cut(): Promise<void> {
    const ghost = this.editor.ghost();
    const selection = this.editor.selection();
    if (!ghost && !selection) return;
    // A run waits, or the generation that is cleared would be a later one than that which was copied.
    await this.time.whileHeld(async () => {
      const copying = this.simulation.copyInHand();
      if (!(await this.write(copying))) return;
      const isUnedited = (await copying)?.revision === this.simulation.status().revision;
      const isStillInHand = ghost === this.editor.ghost() && selection === this.editor.selection();
      if (isUnedited && isStillInHand) await this.simulation.clear('cut');
    });
  }

  /** A paste event reads the clipboard at once, when a copy just before it may not have got there yet. */
  pasteEvent(delivery: Delivery, time: number): Promise<void> {
    const newer = this.clipboard.writtenSince(time);
    return this.imports.pasteDelivery(newer === null ? delivery : { files: [], texts: [newer] });
  }

  async paste(): Promise<void> {
    const text = await this.clipboard.read();
    if (text !== null) await this.imports.pasteDelivery({ files: [], texts: [text] });
  }

  /** Opens what Paste would add. */
  async open(): Promise<void> {
    const text = await this.clipboard.read();
    if (text !== null) await this.imports.openDelivery({ files: [], texts: [text] });
  }

  private async write(copying: Promise<Copy | undefined>): Promise<boolean> {
    const rle = copying.then((copy) => copy && this.jobs.run('clipboardRle', [copy.world], { label: 'Copying' }));
    const copied = await this.clipboard.write(rle);
    if (copied) this.messages.speak('Copied.');
    return copied;
  }
}
