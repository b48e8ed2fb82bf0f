import { Directive, ElementRef, type OnDestroy, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { combineLatest } from 'rxjs';
import { ViewController } from '../../controller/view.controller';
import type { Screen } from '../../core/display/camera';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { CanvasPainter } from '../shared/canvas-painter';

/** Shows the model's frames on a canvas, and reports the canvas's size in device pixels. */
@Directive({ selector: 'canvas[appGrid]', host: { '[style.background]': 'settings.colors().background' } })
export class GridDirective implements OnDestroy {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly view = inject(ViewController);
  protected readonly settings = inject(SettingsModel);
  private readonly observer = new ResizeObserver(([entry]) => this.view.resize(screenOf(entry)));

  constructor() {
    const painter = new CanvasPainter(this.canvas);
    const gridLines = computed(() => this.settings.values().gridLines);
    combineLatest([inject(SimulationModel).frame$, toObservable(this.settings.palette), toObservable(gridLines)])
      .pipe(takeUntilDestroyed())
      .subscribe(([frame, palette, lines]) => painter.show(frame, palette, lines));

    const knowsDevicePixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.observer.observe(this.canvas, knowsDevicePixels ? { box: 'device-pixel-content-box' } : {});
  }

  ngOnDestroy(): void {
    this.observer.disconnect();
  }
}

/** The browser's own count of device pixels knows how it rounded, but ignores an emulated pixel ratio. */
function screenOf({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): Screen {
  const pixels = (css: number, counted = NaN): number =>
    Math.abs(counted - css * devicePixelRatio) <= 1 ? counted : Math.round(css * devicePixelRatio);
  const box = devicePixelContentBoxSize?.[0];
  return {
    width: pixels(contentRect.width, box?.inlineSize),
    height: pixels(contentRect.height, box?.blockSize),
    pixelRatio: devicePixelRatio,
  };
}
