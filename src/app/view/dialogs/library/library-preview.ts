import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { MatIconButton } from '@angular/material/button';
import { type Observable, exhaustMap, filter, finalize, interval, startWith, switchMap } from 'rxjs';
import { readPattern } from '../../../core/formats/read';
import { type Rect, intersection } from '../../../core/geometry';
import type { LibraryEntry } from '../../../core/library/entry';
import { EMPTY_PATTERN, type Pattern, boundsOf } from '../../../core/pattern/pattern';
import { JobRunner } from '../../../model/jobs/job-runner';
import { Icon } from '../../shared/icon';
import { PatternPicture } from '../../shared/pattern-picture';

const FRAME_MS = 100;
const LONGEST_LOOP = 1200n;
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
  imports: [Icon, MatIconButton, PatternPicture],
  template: `
    <canvas
      role="img"
      [attr.aria-label]="'Preview of ' + entry().name"
      [appPatternPicture]="cells()"
      [framing]="framing()"
    ></canvas>
    <button
      matIconButton
      type="button"
      [attr.aria-label]="paused() ? 'Play the preview' : 'Pause the preview'"
      (click)="paused.set(!paused())"
    >
      <app-icon [name]="paused() ? 'run' : 'pause'" />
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
  private readonly jobs = new JobRunner();

  readonly entry = input.required<LibraryEntry>();
  protected readonly paused = signal(matchMedia('(prefers-reduced-motion: reduce)').matches);
  private readonly world = computed(() => readPattern(this.entry().cells).work);

  protected readonly framing = computed((): Rect => {
    const { x, y, width, height } = boundsOf(this.world().pattern) ?? { x: 0n, y: 0n, width: 1n, height: 1n };
    const margin = MARGINS[this.entry().kind] ?? 1n;
    return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
  });

  protected readonly cells = toSignal(
    toObservable(this.entry).pipe(
      switchMap(() => this.generations()),
      finalize(() => this.jobs.cancel()),
    ),
    { initialValue: EMPTY_PATTERN },
  );

  private generations(): Observable<Pattern> {
    const world = this.world();
    let generation = 0n;
    return interval(FRAME_MS).pipe(
      filter(() => !this.paused()),
      exhaustMap(async () => {
        const cells = (await this.jobs.run('evolve', [world, ++generation])) ?? world.pattern;
        const bounds = boundsOf(cells);
        if (!bounds || !intersection(bounds, this.framing()) || generation >= LONGEST_LOOP) generation = -1n;
        return cells;
      }),
      startWith(world.pattern),
    );
  }
}
