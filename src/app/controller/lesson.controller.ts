import { Injectable, inject } from '@angular/core';
import type { Item } from '../core/challenges/lesson';
import { counted } from '../core/numbers';
import { JobRunner } from '../model/jobs/job-runner';
import { KeptModel } from '../model/kept.model';
import { LibraryModel } from '../model/library.model';
import { Messages } from '../model/messages';
import { addressOf } from './address-bar';
import { DIALOGS } from './dialogs';
import { download } from './files';
import { LibraryController } from './library.controller';
import { SystemClipboard } from './system-clipboard';

/** The fragment of a link to a lesson, before its code. */
export const LESSON_LINK = 'lesson.';

/** The Kept shelf as one file or one link, and back. */
@Injectable({ providedIn: 'root' })
export class LessonController {
  private readonly kept = inject(KeptModel);
  private readonly library = inject(LibraryModel);
  private readonly messages = inject(Messages);
  private readonly clipboard = inject(SystemClipboard);
  private readonly dialogs = inject(DIALOGS);
  private readonly browser = inject(LibraryController);
  private readonly jobs = new JobRunner();

  /** Saves the Kept shelf as a file. Like `copyLink`, it returns the message for the library dialog to show. */
  async export(): Promise<string> {
    let report = '';
    const text = await this.jobs.run('writeLesson', [await this.items()], { onFailure: (why) => (report = why) });
    if (text) download(new File([text], 'lesson.json', { type: 'application/json' }));
    return report || 'Exported as lesson.json.';
  }

  async copyLink(): Promise<string> {
    let report = '';
    const code = this.items().then((items) =>
      this.jobs.run('codeOfLesson', [items], { onFailure: (why) => (report = why) }),
    );
    const isCopied = await this.clipboard.write(code.then((text) => text && addressOf(LESSON_LINK + text)));
    return isCopied ? 'Link copied. It holds the whole shelf.' : report || 'The link could not be copied.';
  }

  async openLink(code: string): Promise<void> {
    const items = await this.jobs.run('lessonOfCode', [code], { label: 'Reading the lesson' });
    if (items) await this.receive(items);
  }

  /** Adds them to the shelf, and shows that. */
  async receive(items: readonly Item[]): Promise<void> {
    const added = await this.kept.merge(items);
    if (added === null) return;
    const known = added < items.length ? ` It had the other ${items.length - added} already.` : '';
    this.messages.show(`Added ${counted(added, 'item')} to the Kept shelf.${known}`);
    this.dialogs.close();
    this.library.place = { shelf: 'Kept', text: '', index: this.kept.list().length - added };
    await this.browser.browse();
  }

  private async items(): Promise<Item[]> {
    return (await this.kept.load()).map(({ record }) => record);
  }
}
