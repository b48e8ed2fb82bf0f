import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { FILE_FORMATS, FORMATS } from '../../../core/formats/formats';
import { MAX_GIF_FRAMES } from '../../../core/formats/pictures/gif';
import { MAX_GENERATION } from '../../../core/limits';
import type { ExportFormat } from '../../../model/jobs/exporting';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField, smallNumber, wholeNumber } from '../form/field';

const CHOICES: readonly { format: ExportFormat; name: string; use: string }[] = [
  ...FILE_FORMATS.map((format) => ({ format, name: FORMATS[format].label, use: FORMATS[format].use })),
  { format: 'png', name: 'PNG', use: 'A picture in your colors' },
  { format: 'svg', name: 'SVG', use: 'A picture that scales, for print and slides' },
  { format: 'gif', name: 'Animated GIF', use: 'The coming generations, at your rate' },
];

@Component({
  imports: [DialogForm, MatRadioButton, MatRadioGroup, TextField],
  template: `
    <app-dialog-form heading="Export" (apply)="apply()">
      <mat-radio-group class="choices" aria-label="Format" [value]="format()" (change)="format.set($event.value)">
        @for (choice of formats; track choice.format) {
          <mat-radio-button [value]="choice.format">
            {{ choice.name }} <small>{{ choice.use }}</small>
          </mat-radio-button>
        }
      </mat-radio-group>
      @if (format() === 'gif') {
        <div class="columns">
          <app-text-field label="Frames" [field]="frames" />
          <app-text-field label="Generations each" [field]="stride" />
        </div>
      }
    </app-dialog-form>
  `,
  styles: `
    .columns {
      --columns: 2fr 3fr;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ExportDialog extends Dialog<'export'> {
  protected readonly formats = CHOICES;
  protected readonly format = signal<ExportFormat>('rle');
  protected readonly frames = new Field(60, (text) =>
    this.format() === 'gif' ? smallNumber(text, 1, MAX_GIF_FRAMES) : 1,
  );
  protected readonly stride = new Field(1, (text) =>
    this.format() === 'gif' ? wholeNumber(text, 1n, MAX_GENERATION) : 1n,
  );

  protected apply(): void {
    const { format, frames, stride } = this;
    this.finish(
      () => ({ format: format(), frames: frames.value(), generationsPerFrame: stride.value() }),
      frames,
      stride,
    );
  }
}
