import { ChangeDetectionStrategy, Component, computed, effect, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { counted, grouped } from '../../../core/numbers';
import { prefersReducedMotion } from '../../../model/device';
import type { Exported } from '../../../model/jobs/exporting';

const TEXT_BYTES = 2000;

/** The very file that would be downloaded: a picture, or how its text begins. */
@Component({
  selector: 'app-export-preview',
  imports: [MatButton],
  template: `
    <div class="sheet" [class.stale]="isStale()">
      @if (exported()?.file?.type === 'image/gif' && !mayMove()) {
        <button matButton="tonal" type="button" (click)="mayMove.set(true)">Play the preview</button>
      } @else if (address(); as address) {
        <img alt="Preview" [src]="address" />
      } @else {
        <pre aria-hidden="true">{{ text() }}</pre>
      }
    </div>
    <p role="status" [class]="exported() || isStale() ? 'muted' : 'refusal'">{{ summary() }}</p>
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 4px;
    }
    .sheet {
      position: relative;
      display: grid;
      flex: 1;
      place-items: center;
      overflow: hidden;
      border-radius: 12px;
      background: var(--mat-sys-surface-container-highest);
    }
    .stale img {
      opacity: 0.5;
    }
    img,
    pre {
      position: absolute;
      inset: 10px;
      width: calc(100% - 20px);
      height: calc(100% - 20px);
      margin: 0;
      overflow: hidden;
      font-size: 12px;
      object-fit: scale-down;
    }
    p {
      min-height: 1lh;
      font: var(--mat-sys-body-small);
      text-align: center;
    }
    .refusal {
      color: var(--mat-sys-error);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ExportPreview {
  /** The file, or why there is none. */
  readonly preview = input.required<Exported | string | null>();
  readonly isStale = input.required<boolean>();

  protected readonly address = signal<string | null>(null);
  protected readonly text = signal('');
  protected readonly mayMove = signal(!prefersReducedMotion());
  protected readonly exported = computed(() => {
    const preview = this.preview();
    return typeof preview === 'string' ? null : preview;
  });

  protected readonly summary = computed(() => {
    const preview = this.preview();
    if (this.isStale() || !preview) return 'Making the preview…';
    if (typeof preview === 'string') return preview;
    const { file, picture } = preview;
    return [
      picture && `${grouped(picture.width)} × ${grouped(picture.height)} px`,
      picture && `${picture.cellSize} px a cell`,
      picture && file.type === 'image/gif' && describeLoop(picture),
      `${grouped(Math.ceil(file.size / 1000))} kB`,
    ]
      .filter(Boolean)
      .join(' · ');
  });

  constructor() {
    effect((onCleanup) => {
      const exported = this.exported();
      const address = exported?.picture ? URL.createObjectURL(exported.file) : null;
      this.address.set(address);
      this.text.set('');
      if (address) onCleanup(() => URL.revokeObjectURL(address));
      else
        void exported?.file
          .slice(0, TEXT_BYTES)
          .text()
          .then((text) => this.text.set(text));
    });
  }
}

function describeLoop({ period, frames }: NonNullable<Exported['picture']>): string {
  const count = counted(frames, 'frame');
  return period
    ? `period ${period}: ${count} that loop without a jump`
    : `${count} that do not loop: it jumps back to the first`;
}
