import { Directive, ElementRef, type OnDestroy, effect, inject, input, signal } from '@angular/core';
import { type Screen, fitted, viewportOf } from '../../core/display/camera';
import { paletteOf } from '../../core/display/palette';
import { rasterOf } from '../../core/display/viewport';
import { type Pattern, boundsOf } from '../../core/pattern/pattern';
import { renderPattern } from '../../core/pattern/render';
import { PLANE } from '../../core/rules/surface';
import { SettingsModel } from '../../model/settings.model';
import { CanvasPainter, watchSize } from '../../player/canvas';

/** Draws a pattern on a small canvas, in the user's colors. */
@Directive({ selector: 'canvas[appPatternPicture]' })
export class PatternPicture implements OnDestroy {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly settings = inject(SettingsModel);
  private readonly screen = signal<Screen | null>(null);
  private readonly observer = watchSize(this.canvas, (screen) => this.screen.set(screen));

  readonly appPatternPicture = input.required<Pattern>();

  constructor() {
    const painter = new CanvasPainter(this.canvas);
    effect(() => {
      const screen = this.screen();
      const pattern = this.appPatternPicture();
      const palette = paletteOf(this.settings.colors());
      if (!screen) return;
      const stage = { surface: PLANE, screen };
      const viewport = viewportOf(fitted(stage, boundsOf(pattern)), stage);
      const shades = renderPattern(pattern, rasterOf(viewport));
      // Grid lines in the background's color separate the cells without showing on empty space.
      painter.show({ viewport, shades, tints: null }, { ...palette, line: palette.shades[0] }, true);
    });
  }

  ngOnDestroy(): void {
    this.observer.disconnect();
  }
}
