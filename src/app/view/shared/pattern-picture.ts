import { Directive, ElementRef, type OnDestroy, effect, inject, input, signal } from '@angular/core';
import { type Stage, fitted, viewportOf } from '../../core/display/camera';
import { rasterOf } from '../../core/display/viewport';
import type { Rect } from '../../core/geometry';
import { type Pattern, boundsOf } from '../../core/pattern/pattern';
import { renderPattern } from '../../core/pattern/render';
import { PLANE } from '../../core/rules/surface';
import { SettingsModel } from '../../model/settings.model';
import { CanvasPainter } from './canvas-painter';

/** Draws a pattern on a small canvas, in the user's colors. */
@Directive({ selector: 'canvas[appPatternPicture]' })
export class PatternPicture implements OnDestroy {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly settings = inject(SettingsModel);
  private readonly box = signal<DOMRectReadOnly | null>(null);
  private readonly observer = new ResizeObserver(([entry]) => this.box.set(entry.contentRect));

  readonly appPatternPicture = input.required<Pattern>();
  /** The cells to keep in view, when they are not just the pattern's own. */
  readonly framing = input<Rect | null>(null);

  constructor() {
    const painter = new CanvasPainter(this.canvas);
    this.observer.observe(this.canvas);
    effect(() => {
      const box = this.box();
      if (!box) return;
      const pattern = this.appPatternPicture();
      const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
      const stage: Stage = { surface: PLANE, screen: { width, height, pixelRatio: devicePixelRatio } };
      const viewport = viewportOf(fitted(stage, this.framing() ?? boundsOf(pattern)), stage);
      const shades = renderPattern(pattern, rasterOf(viewport));
      // A thumbnail's grid lines only part its cells.
      const palette = this.settings.palette();
      const line = this.framing() ? palette.line : palette.shades[0];
      painter.show({ viewport, shades, tints: null }, { ...palette, line }, true);
    });
  }

  ngOnDestroy(): void {
    this.observer.disconnect();
  }
}
