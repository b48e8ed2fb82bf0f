import { computed, inject, Injectable, signal, type Signal } from '@angular/core';
import { boundsOfAnnotations } from '../core/display/annotation-layout';
import { around, type Cell, type Rect } from '../core/geometry';
import type { Annotation, Label } from '../core/script/annotations';
import type { Playback } from '../core/script/playback';
import { type Script, scriptOf } from '../core/script/script';
import { SettingsModel } from './settings.model';
import { SimulationModel } from './simulation.model';

/** The script in the comments of the pattern on screen. */
@Injectable({ providedIn: 'root' })
export class ScriptModel {
  private readonly status = inject(SimulationModel).status;
  private readonly settings = inject(SettingsModel).values;
  private readonly comments = computed(() => this.status().info.comments);
  private readonly showsLabels = computed(() => this.settings().labels);

  readonly script: Signal<Script> = computed(() => scriptOf(this.comments()));
  readonly playback: Signal<Playback> = computed(() => this.script().playback);
  /** A label that is on its way, and how far it has come. */
  readonly dragged = signal<{ readonly label: Label; readonly by: Cell } | null>(null);

  /** Those to draw, which are none unless View ▸ Labels is on. */
  readonly annotations: Signal<readonly Annotation[]> = computed(() => {
    const { label, by } = this.dragged() ?? {};
    const all = this.showsLabels() ? this.script().annotations : [];
    if (!label || !by) return all;
    const places = label.places.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
    return all.map((annotation) => (annotation === label ? { ...label, places } : annotation));
  });

  /** A box of cells, grown to hold the annotations too. */
  withLabels(bounds: Rect | null): Rect | null {
    return around(bounds, boundsOfAnnotations(this.annotations(), this.status().generation));
  }
}
