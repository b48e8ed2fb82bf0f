import { Injectable, inject } from '@angular/core';
import type { Found } from '../model/jobs/reading';
import { Messages } from '../model/messages';
import { CommandQueue } from './command-queue';
import { pickFiles } from './files';
import { OpenController } from './open.controller';
import { PasteController } from './paste.controller';
import { PatternReader } from './pattern-reader';
import { RuleFileController } from './rule-file.controller';

import type { Delivery } from './delivery';

/** Takes files, drops and pastes, with any rule files among them. */
@Injectable({ providedIn: 'root' })
export class ImportController {
  private readonly messages = inject(Messages);
  private readonly ruleFiles = inject(RuleFileController);
  private readonly queue = inject(CommandQueue);
  private readonly opener = inject(OpenController);
  private readonly reader = inject(PatternReader);
  private readonly paster = inject(PasteController);

  /** Later commands do not wait for the browser's chooser, which may never say that it was closed. */
  chooseFile(): void {
    void pickFiles({ multiple: false }).then((files) => {
      if (files.length > 0) this.queue.add(() => this.openDelivery({ files, texts: [] }));
    });
  }

  openDelivery(delivery: Delivery): Promise<void> {
    return this.deliver(delivery, (found) => this.opener.openFound(found));
  }

  pasteDelivery(delivery: Delivery): Promise<void> {
    return this.deliver(delivery, (found) => this.paster.insert(found));
  }

  /** Rule files are taken first, since a pattern that comes with them may need them. */
  private async deliver({ files, texts }: Delivery, use: (found: Found) => Promise<void>): Promise<void> {
    const patterns = files.filter(({ name }) => !/\.rule$/i.test(name));
    for (const file of files.filter((each) => !patterns.includes(each))) {
      const found = await this.reader.read([file]);
      if (!found) return;
      if (!('rule' in found)) patterns.push(file);
      else if (patterns.length > 0) this.ruleFiles.keep(found.rule);
      else await this.ruleFiles.receive(found.rule);
    }
    const found = (patterns.length > 0 || files.length === 0) && (await this.reader.find({ files: patterns, texts }));
    if (!found) return;
    if ('rule' in found) return this.ruleFiles.receive(found.rule);
    if ('world' in found) return use(found);
    this.ruleFiles.waitFor(found.missing, () => this.deliver({ files: patterns, texts }, use));
    this.messages.show(`${found.message} Drop it here, or open it.`, {
      offer: { label: 'Open…', take: () => this.chooseFile() },
    });
  }
}
