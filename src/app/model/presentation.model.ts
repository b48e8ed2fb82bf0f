import { Injectable, type Signal, computed, inject, signal } from '@angular/core';
import { type Stage, viewOf } from '../core/display/camera';
import type { Presentation } from '../core/exhibit';
import { SettingsModel } from './settings.model';
import { ViewportModel } from './viewport.model';

/** How the work on screen is shown: its view, its pace and its caption, as one record. */
@Injectable({ providedIn: 'root' })
export class PresentationModel {
  private readonly viewport = inject(ViewportModel);
  private readonly settings = inject(SettingsModel).values;

  readonly caption = signal('');
  /** Stands in the caption's place until something is drawn, but is no part of the work. */
  readonly hint = signal('');
  readonly current: Signal<Presentation> = computed(() => this.on(this.viewport.stage()));

  /** The presentation as it would be on a given screen and surface. */
  on(stage: Stage): Presentation {
    const keeps = this.viewport.keeps();
    const { rate, stride, fullSpeed } = this.settings();
    const view = typeof keeps === 'string' ? null : (keeps ?? viewOf(this.viewport.camera(), stage));
    return { view, pace: { rate, stride, fullSpeed }, caption: this.caption() };
  }
}
