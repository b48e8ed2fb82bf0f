import { ChangeDetectionStrategy, Component, DestroyRef, inject, linkedSignal, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { ruleName, surfaceName } from '../../../core/display/names';
import { brief } from '../../../core/numbers';
import { EMPTY_PATTERN } from '../../../core/pattern/pattern';
import { isGrid } from '../../../core/rules/surface';
import type { Preview } from '../../../model/jobs/restoring';
import type { WorkSource } from '../../../model/simulation/save-state';
import type { WorkSummary } from '../../../model/storage/work-record';
import { PatternPicture } from '../../shared/pattern-picture';
import { Dialog, DialogForm } from '../form/dialog';

const UNNAMED: Record<WorkSource, string> = {
  user: 'Drawing',
  random: 'Random fill',
  opened: 'Untitled',
  blank: 'Untitled',
};

@Component({
  imports: [DialogForm, MatButton, MatRadioButton, MatRadioGroup, PatternPicture],
  templateUrl: './earlier-work-dialog.html',
  styles: `
    .row {
      display: flex;
      align-items: center;
      gap: 12px;
    }
    canvas {
      flex: none;
      width: 64px;
      height: 64px;
      border-radius: 6px;
      outline: var(--rule);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class EarlierWorkDialog extends Dialog<'earlierWork'> {
  private readonly dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  private readonly life = inject(DestroyRef);
  protected readonly nothing = EMPTY_PATTERN;
  protected readonly works = signal(this.data.works);
  protected readonly previews = signal<ReadonlyMap<WorkSummary, Preview>>(new Map());
  protected readonly chosen = linkedSignal(() => this.works()[0]);
  protected readonly isDeleting = signal(false);
  protected readonly warning = signal('');

  constructor() {
    super();
    void this.loadPreviews();
  }

  protected ruleAndSurfaceOf({ rule, surface, bounds }: Preview): string {
    const extent = bounds && !isGrid(surface) ? `${brief(bounds.width)}×${brief(bounds.height)} on the ` : '';
    return `${ruleName(rule)} · ${extent}${surfaceName(surface)}`;
  }

  protected nameOf({ name, saveState }: WorkSummary): string {
    return name || UNNAMED[saveState.source];
  }

  protected detailsOf({ savedAt, generation, population }: WorkSummary): string {
    const hasDied = population === 0n && generation > 0n;
    const state = hasDied
      ? `had died out by generation ${brief(generation)}, and opens as shown`
      : `generation ${brief(generation)} · population ${brief(population)}`;
    return `${this.dates.format(savedAt)} · ${state}`;
  }

  protected choose(work: WorkSummary): void {
    this.chosen.set(work);
    this.isDeleting.set(false);
    this.warning.set('');
  }

  /** It takes a second press. */
  protected async delete(): Promise<void> {
    const work = this.chosen();
    this.isDeleting.update((asked) => !asked);
    this.warning.set(this.isDeleting() ? 'Deleting cannot be undone.' : '');
    if (this.isDeleting()) return;
    if (await this.data.delete(work)) this.works.update((works) => works.filter((other) => other !== work));
    else this.warning.set('That work is open in another tab, so it stays.');
  }

  protected apply(): void {
    this.finish(this.chosen);
  }

  /** One at a time, since each is read whole. */
  private async loadPreviews(): Promise<void> {
    for (const work of this.data.works) {
      if (this.life.destroyed) return;
      const preview = await this.data.preview(work);
      if (preview) this.previews.update((known) => new Map(known).set(work, preview));
    }
  }
}
