import { Injectable, type Signal, computed, inject, signal } from '@angular/core';
import { type Camera, HOME, type Screen, type Stage, type View, viewportOf } from '../core/display/camera';
import { type Viewport, visibleCells } from '../core/display/viewport';
import { type Point, type Rect, contains } from '../core/geometry';
import { isGrid, sameSurface } from '../core/rules/surface';
import { SettingsModel } from './settings.model';
import { SimulationModel } from './simulation.model';

/** Stands in until the canvas has been measured, and is kept while it has no area. */
const UNMEASURED: Screen = { width: 1, height: 1, pixelRatio: 1 };

/** Which part of the world is on screen. */
@Injectable({ providedIn: 'root' })
export class ViewportModel {
  private readonly simulation = inject(SimulationModel);
  private readonly settings = inject(SettingsModel).values;

  readonly screen = signal(UNMEASURED);
  readonly camera = signal<Camera>(HOME);
  /** The screen as it would be with no panel open, in CSS pixels. */
  readonly wholeArea = signal({ width: 0, height: 0 });
  /** What the camera keeps in sight until the user moves it: the pattern without its escaped spaceships, all of it, or a given view. */
  readonly keeps = signal<'fit' | 'everything' | View | null>('fit');

  private readonly surface = computed(() => this.simulation.status().surface, { equal: sameSurface });
  /** Cells stretch to fill the window, and keep that shape when a panel takes part of it. */
  private readonly cellShape = computed(() => {
    const surface = this.surface();
    const { width, height, pixelRatio } = this.screen();
    const whole = this.wholeArea();
    if (this.settings().squareCells) return 1;
    const hasPanel = whole.width - width / pixelRatio > 2 || whole.height - height / pixelRatio > 2;
    return hasPanel && isGrid(surface) ? whole.width / surface.columns / (whole.height / surface.rows) : undefined;
  });
  readonly stage: Signal<Stage> = computed(() => ({
    surface: this.surface(),
    screen: this.screen(),
    cellShape: this.cellShape(),
  }));
  readonly viewport: Signal<Viewport> = computed(() => viewportOf(this.camera(), this.stage()));
  readonly visibleCells: Signal<Rect> = computed(() => visibleCells(this.viewport()));

  isVisible(cell: Point): boolean {
    return contains(this.visibleCells(), cell);
  }
}
