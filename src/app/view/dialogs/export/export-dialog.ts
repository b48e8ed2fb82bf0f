import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { of, switchMap, timer } from 'rxjs';
import { FILE_FORMATS, FORMATS } from '../../../core/formats/formats';
import { LARGEST_CELL } from '../../../core/formats/pictures/figure';
import { MAX_GIF_FRAMES, MAX_GIF_FRAMES_PER_SECOND } from '../../../core/formats/pictures/gif';
import { MAX_PANELS } from '../../../core/formats/pictures/strip';
import { MAX_GENERATION } from '../../../core/limits';
import type { ExportRequest, Exported, PictureFormat } from '../../../model/jobs/exporting';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField, smallNumber, wholeNumber } from '../form/field';
import { ExportPreview } from './export-preview';

type Format = ExportRequest['format'];

const PICTURES: Record<PictureFormat, { label: string; use: string }> = {
  png: { label: 'PNG', use: 'A picture in your colors' },
  svg: { label: 'SVG', use: 'A picture that scales, for print and slides' },
  gif: { label: 'Animated GIF', use: 'The coming generations, at your rate' },
};
const CHOICES = [
  ...Object.entries(PICTURES).map(([format, words]) => ({ format, ...words })),
  ...FILE_FORMATS.map((format) => ({ format, label: FORMATS[format].label, use: FORMATS[format].use })),
];
const TYPING_MS = 120;
const NO_PREVIEW = 'There is no preview until the marked value is corrected.';

const isPicture = (format: Format): format is PictureFormat => format in PICTURES;

@Component({
  imports: [DialogForm, ExportPreview, MatCheckbox, MatRadioButton, MatRadioGroup, TextField],
  templateUrl: './export-dialog.html',
  styleUrl: './export-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ExportDialog extends Dialog<'export'> {
  protected readonly formats = CHOICES;
  protected readonly format = signal<Format>('png');
  protected readonly isPicture = computed(() => isPicture(this.format()));
  protected readonly area = signal<'pattern' | 'view' | 'selection'>(
    this.data.areas.selection ? 'selection' : 'pattern',
  );
  protected readonly gridLines = signal(this.data.gridLines);
  protected readonly showsChanges = signal(false);
  protected readonly cellSize = new Field('', (text) => (text.trim() ? smallNumber(text, 1, LARGEST_CELL) : null));
  protected readonly panels = new Field(1, (text) => smallNumber(text, 1, MAX_PANELS));
  protected readonly frames = new Field('', (text) => (text.trim() ? smallNumber(text, 1, MAX_GIF_FRAMES) : null));
  protected readonly stride = new Field(1, (text) => wholeNumber(text, 1n, MAX_GENERATION));
  /** Until the user types a number of frames, the field shows the one that the preview found. */
  protected readonly hasTypedFrames = signal(false);
  protected readonly preview = signal<Exported | string | null>(null);
  protected readonly isStale = signal(true);

  private readonly fields = computed((): Field<unknown>[] =>
    this.isPicture() ? [this.cellSize, this.format() === 'gif' ? this.frames : this.panels, this.stride] : [],
  );
  private readonly isWrong = computed(() => this.fields().some((field) => field.error()));
  private readonly request = computed((): ExportRequest | null => {
    const format = this.format();
    const area = this.area();
    const { areas, colors, rate } = this.data;
    if (!isPicture(format)) return { format };
    if (this.isWrong()) return null;
    const gifFrames = (): number | null => (this.hasTypedFrames() ? this.frames.value() : null);
    return {
      format,
      colors,
      area: area === 'pattern' ? null : areas[area],
      cellSize: this.cellSize.value(),
      gridLines: this.gridLines(),
      showsChanges: this.showsChanges(),
      frames: format === 'gif' ? gifFrames() : this.panels.value(),
      stride: this.stride.value(),
      framesPerSecond: Math.min(rate, MAX_GIF_FRAMES_PER_SECOND),
    };
  });

  constructor() {
    super();
    toObservable(this.request)
      .pipe(
        switchMap((request) => {
          this.isStale.set(true);
          return request ? timer(TYPING_MS).pipe(switchMap(() => this.data.preview(request))) : of(NO_PREVIEW);
        }),
        takeUntilDestroyed(),
      )
      .subscribe((preview) => this.show(preview ?? null));
  }

  protected apply(): void {
    this.finish(() => this.request()!, ...this.fields());
  }

  private show(preview: Exported | string | null): void {
    this.preview.set(preview);
    this.isStale.set(false);
    const frames = typeof preview === 'object' && preview?.picture?.frames;
    if (frames && this.format() === 'gif' && !this.hasTypedFrames()) this.frames.text.set(String(frames));
  }
}
