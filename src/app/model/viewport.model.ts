import { Injectable, type Signal, computed, inject, signal } from '@angular/core';
import { type Camera, HOME, type Screen, type Stage, viewportOf } from '../core/display/camera';
import { type Viewport, visibleCells } from '../core/display/viewport';
import { type Point, type Rect, contains } from '../core/geometry';
import { sameSurface } from '../core/rules/surface';
import { SimulationModel } from './simulation.model';

/** Stands in until the canvas has been measured, and is kept while it has no area. */
const UNMEASURED: Screen = { width: 1, height: 1, pixelRatio: 1 };

/** Which part of the world is on screen. */
@Injectable({ providedIn: 'root' })
export class ViewportModel {
  private readonly simulation = inject(SimulationModel);

  readonly screen = signal(UNMEASURED);
  readonly camera = signal<Camera>(HOME);
  /** Whether the view keeps the pattern in sight, as it does from Fit until the user moves it. */
  readonly follows = signal(true);

  private readonly surface = computed(() => this.simulation.status().surface, { equal: sameSurface });
  readonly stage: Signal<Stage> = computed(() => ({ surface: this.surface(), screen: this.screen() }));
  readonly viewport: Signal<Viewport> = computed(() => viewportOf(this.camera(), this.stage()));
  readonly visibleCells: Signal<Rect> = computed(() => visibleCells(this.viewport()));

  isVisible(cell: Point): boolean {
    return contains(this.visibleCells(), cell);
  }
}
