import { Directive, ElementRef, type OnDestroy, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { combineLatest } from 'rxjs';
import { ViewController } from '../../controller/view.controller';
import { paletteOf } from '../../core/display/palette';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { CanvasPainter, watchSize } from '../../player/canvas';

/** Shows the model's frames on a canvas, and reports the canvas's size in device pixels. */
@Directive({ selector: 'canvas[appGrid]', host: { '[style.background]': 'settings.colors().background' } })
export class GridDirective implements OnDestroy {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly view = inject(ViewController);
  protected readonly settings = inject(SettingsModel);
  private readonly observer = watchSize(this.canvas, (screen) => this.view.resize(screen));

  constructor() {
    const painter = new CanvasPainter(this.canvas);
    const gridLines = computed(() => this.settings.values().gridLines);
    const { frame$, rule } = inject(SimulationModel);
    const colors = computed(() => paletteOf(this.settings.colors(), rule()));
    combineLatest([frame$, toObservable(colors), toObservable(gridLines)])
      .pipe(takeUntilDestroyed())
      .subscribe(([frame, palette, lines]) => painter.show(frame, palette, lines));
  }

  ngOnDestroy(): void {
    this.observer.disconnect();
  }
}
