import { Injectable, inject } from '@angular/core';
import { ruleFilesOf, ruleNameOfFile } from '../core/rules/rule-file';
import type { Found } from '../model/jobs/reading';
import { Messages } from '../model/messages';
import { CommandQueue } from './command-queue';
import { addressIn, type Delivery, filesIn, pictureIn } from './delivery';
import { pickFiles } from './files';
import { LessonController } from './lesson.controller';
import { ACTIVITY_LINK, LinkController } from './link.controller';
import { OpenController } from './open.controller';
import { PasteController } from './paste.controller';
import { PatternReader } from './pattern-reader';
import { PictureController } from './picture.controller';
import { RuleFileController } from './rule-file.controller';

/** Takes files, drops and pastes, with any rule files among them. */
@Injectable({ providedIn: 'root' })
export class ImportController {
  private readonly messages = inject(Messages);
  private readonly ruleFiles = inject(RuleFileController);
  private readonly queue = inject(CommandQueue);
  private readonly opener = inject(OpenController);
  private readonly reader = inject(PatternReader);
  private readonly paster = inject(PasteController);
  private readonly pictures = inject(PictureController);
  private readonly lessons = inject(LessonController);
  private readonly links = inject(LinkController);

  /** Later commands do not wait for the browser's chooser, which may never say that it was closed. */
  chooseFile(): void {
    void pickFiles({ multiple: true }).then((files) => {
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
  private async deliver(delivery: Delivery, use: (found: Found) => Promise<void>): Promise<void> {
    const { texts } = delivery;
    const picture = pictureIn(delivery);
    if (picture) return this.pictures.compose(picture);
    const link = ACTIVITY_LINK.exec(addressIn(texts) ?? '')?.[1];
    if (link) return this.links.follow(link);
    const { ruleFiles, patterns } = await sortedFiles(delivery);
    if (ruleFiles.length > 0) {
      const read = await this.reader.latest('readRuleFiles', [ruleFiles]);
      if (!read) return;
      if (patterns.length === 0) return this.ruleFiles.receive(read);
      await this.ruleFiles.keep(read.rules);
    }
    const found = await this.reader.find({ files: patterns, texts });
    if (!found) return;
    if ('rules' in found) return this.ruleFiles.receive(found);
    if ('items' in found) return this.lessons.receive(found.items);
    if ('world' in found) return use(found);
    this.messages.show(`${found.message} Drop it here, open it, or paste its text.`, {
      link: { label: 'Find it on LifeWiki', href: found.wikiPage },
      offer: { label: 'Open…', take: () => this.chooseFile() },
      until: this.ruleFiles.waitFor(found.missing, () => this.deliver({ files: patterns, texts }, use)),
      stays: true,
    });
  }
}

/** A folder gives its rule files, and nothing else. */
async function sortedFiles({ files, folders = [] }: Delivery): Promise<{ ruleFiles: File[]; patterns: File[] }> {
  const inFolders = ruleFilesOf((await Promise.all(folders.map(filesIn))).flat());
  const isTakenFolder = ({ name }: File): boolean =>
    inFolders.length > 0 && folders.some((folder) => folder.name === name);
  return {
    ruleFiles: [...inFolders, ...ruleFilesOf(files)],
    patterns: files.filter((file) => !ruleNameOfFile(file.name) && !isTakenFolder(file)),
  };
}
