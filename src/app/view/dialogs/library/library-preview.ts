import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { readPattern } from '../../../core/formats/read';
import type { LibraryEntry } from '../../../core/library/entry';
import { boundsOf } from '../../../core/pattern/pattern';
import type { Clip } from '../../../player/player';
import { Icon } from '../../shared/icon';
import { LivePicture } from '../../shared/live-picture';

/** Cells of room around the pattern, for those that need some. */
const MARGINS: Partial<Record<LibraryEntry['kind'], bigint>> = {
  spaceship: 8n,
  gun: 6n,
  puffer: 25n,
  methuselah: 28n,
  other: 10n,
};

/** Plays a library pattern in a loop, which starts again when the pattern has left the picture. */
@Component({
  selector: 'app-library-preview',
  imports: [Icon, LivePicture, MatIconButton],
  template: `
    <canvas
      #live="livePicture"
      role="img"
      [attr.aria-label]="'Preview of ' + entry().name"
      [appLivePicture]="clip()"
    ></canvas>
    <button
      matIconButton
      type="button"
      [attr.aria-label]="live.isPlaying() ? 'Pause the preview' : 'Play the preview'"
      (click)="live.isPlaying.set(!live.isPlaying())"
    >
      <app-icon [name]="live.isPlaying() ? 'pause' : 'run'" />
    </button>
  `,
  styles: `
    :host {
      position: relative;
      display: block;
    }
    canvas {
      position: absolute;
      width: 100%;
      height: 100%;
      border-radius: 8px;
      outline: var(--rule);
    }
    button {
      position: absolute;
      right: 4px;
      bottom: 4px;
      display: flex;
      align-items: center;
      justify-content: center;
      background: var(--mat-sys-surface-container);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LibraryPreview {
  readonly entry = input.required<LibraryEntry>();

  protected readonly clip = computed((): Clip => {
    const { world } = readPattern(this.entry().cells);
    const { x, y, width, height } = boundsOf(world.pattern) ?? { x: 0n, y: 0n, width: 1n, height: 1n };
    const margin = MARGINS[this.entry().kind] ?? 1n;
    const framing = { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
    return { world, framing, rate: 10, stride: 1n, loop: 1200n };
  });
}
