import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { ImportController } from '../../../controller/import.controller';
import { LessonController } from '../../../controller/lesson.controller';
import { KeptModel } from '../../../model/kept.model';

/** Takes the whole Kept shelf out as a lesson, or adds one to it. */
@Component({
  selector: 'app-lesson-buttons',
  imports: [MatButton],
  template: `
    @let isEmpty = kept.list().length === 0;
    <button matButton type="button" [disabled]="isEmpty" (click)="tell(lessons.export())">Export</button>
    <button matButton type="button" (click)="imports.chooseFile()">Import…</button>
    <button matButton type="button" [disabled]="isEmpty" (click)="tell(lessons.copyLink())">Copy link</button>
    <span role="status">{{ report() }}</span>
  `,
  styles: `
    :host {
      flex-wrap: wrap;
    }
    span {
      flex: 1 0 120px;
      font: var(--mat-sys-body-small);
      white-space: normal;
    }
  `,
  host: { role: 'group', 'aria-label': 'The shelf as a lesson' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonButtons {
  protected readonly kept = inject(KeptModel);
  protected readonly lessons = inject(LessonController);
  protected readonly imports = inject(ImportController);
  protected readonly report = signal('');

  protected async tell(report: Promise<string>): Promise<void> {
    this.report.set(await report);
  }
}
