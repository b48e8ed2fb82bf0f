import { Injectable, type Signal, computed, inject, signal } from '@angular/core';
import { type Camera, hasHexagons, HOME, type Screen, type Stage, type View, viewportOf } from '../core/display/camera';
import { cellAt, middlePixelOf, pixelsOf, type Viewport, visibleCells } from '../core/display/viewport';
import { intersection, nearestIn, type Point, type Rect } from '../core/geometry';
import { isGrid, rectOfGrid, sameSurface } from '../core/rules/surface';
import { ChallengeModel } from './challenge.model';
import { SettingsModel } from './settings.model';
import { SimulationModel } from './simulation.model';

/** Stands in until the canvas has been measured, and is kept while it has no area. */
const UNMEASURED: Screen = { width: 1, height: 1, pixelRatio: 1 };

/** Which part of the world is on screen. */
@Injectable({ providedIn: 'root' })
export class ViewportModel {
  private readonly simulation = inject(SimulationModel);
  private readonly settings = inject(SettingsModel).values;
  private readonly sitting = inject(ChallengeModel).sitting;

  readonly screen = signal(UNMEASURED);
  readonly camera = signal<Camera>(HOME);
  /** The screen as it would be with no panel open, in CSS pixels. */
  readonly wholeArea = signal({ width: 0, height: 0 });
  /**
   * What the camera keeps in sight until the user moves it: the pattern without its escaped spaceships, all of it, all
   * of it until its first step, or a given view.
   */
  readonly keeps = signal<'fit' | 'everything' | 'opened' | View | null>('fit');

  private readonly surface = computed(() => this.simulation.status().surface, { equal: sameSurface });
  private readonly hasHexagons = computed(() => hasHexagons(this.simulation.rule()));
  /** Cells stretch to fill the window, and keep that shape when a panel takes part of it. */
  private readonly cellShape = computed(() => {
    const surface = this.surface();
    const { width, height, pixelRatio } = this.screen();
    const whole = this.wholeArea();
    if (this.settings().squareCells || this.sitting()) return 1;
    const hasPanel = whole.width - width / pixelRatio > 2 || whole.height - height / pixelRatio > 2;
    return hasPanel && isGrid(surface) ? whole.width / surface.columns / (whole.height / surface.rows) : undefined;
  });
  readonly stage: Signal<Stage> = computed(() => ({
    surface: this.surface(),
    screen: this.screen(),
    cellShape: this.cellShape(),
    hasHexagons: this.hasHexagons(),
  }));
  readonly viewport: Signal<Viewport> = computed(() => viewportOf(this.camera(), this.stage()));
  readonly visibleCells: Signal<Rect> = computed(() => {
    const surface = this.surface();
    const cells = visibleCells(this.viewport());
    return isGrid(surface) ? (intersection(cells, rectOfGrid(surface)) ?? rectOfGrid(surface)) : cells;
  });

  isVisible(cell: Point): boolean {
    const { x, y, width, height } = pixelsOf(this.viewport(), { ...cell, width: 1n, height: 1n });
    const screen = this.screen();
    return x + width > 0 && y + height > 0 && x < screen.width && y < screen.height;
  }

  /** The cell in view that is nearest to another. */
  nearestVisible(cell: Point): Point {
    const nearest = nearestIn(this.visibleCells(), cell);
    if (this.isVisible(nearest)) return nearest;
    const { x, y } = middlePixelOf(this.viewport(), nearest);
    const within = (pixel: number, size: number): number => Math.max(0, Math.min(pixel, size - 1));
    const pixel = { x: within(x, this.screen().width), y: within(y, this.screen().height) };
    return nearestIn(this.visibleCells(), cellAt(this.viewport(), pixel));
  }
}
