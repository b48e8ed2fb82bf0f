import { Injectable, inject } from '@angular/core';
import { EditorModel } from '../model/editor.model';
import { JobRunner } from '../model/jobs/job-runner';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { type Delivery, ImportController } from './import.controller';
import { SystemClipboard } from './system-clipboard';

/** Cut, copy and paste, as RLE on the system's clipboard. */
@Injectable({ providedIn: 'root' })
export class ClipboardController {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly messages = inject(Messages);
  private readonly clipboard = inject(SystemClipboard);
  private readonly imports = inject(ImportController);
  private readonly jobs = new JobRunner();

  /** Copies the ghost, or else the selection, or else the whole pattern. Says whether it worked. */
  async copy(): Promise<boolean> {
    const rle = this.simulation
      .copyInHand()
      .then((copy) => copy && this.jobs.run('clipboardRle', [copy.world], { label: 'Copying' }));
    const copied = await this.clipboard.write(rle);
    if (copied) this.messages.speak('Copied.');
    return copied;
  }

  /** Cells are cleared only once they are safely on the clipboard, and only if they are still what is in hand. */
  async cut(): Promise<void> {
    const [ghost, selection] = [this.editor.ghost(), this.editor.selection()];
    if (!(ghost || selection) || !(await this.copy())) return;
    if (ghost === this.editor.ghost() && selection === this.editor.selection()) await this.simulation.clear('cut');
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
}
