import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  afterNextRender,
  afterRenderEffect,
} from '@angular/core';
import { computed, inject, input, model, signal, untracked } from '@angular/core';
import { ControllerService } from '../../../controller/controller.service';
import type { Chart, Sample } from '../../../core/history/series';
import { SettingsModel } from '../../../model/settings.model';
import { SimulationModel } from '../../../model/simulation.model';
import { Plot } from './plot';

const MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -50,
  PageUp: 50,
  Home: -Infinity,
  End: Infinity,
};

/** Population, births and deaths since the last edit. It is read with the pointer or the arrows. */
@Component({
  selector: 'app-graph',
  template: '',
  host: {
    role: 'slider',
    tabindex: '0',
    'aria-label': 'Population graph. Arrows read it, and Enter goes there.',
    'aria-valuemin': '0',
    '[attr.aria-valuemax]': 'chart().samples.length - 1',
    '[attr.aria-valuenow]': 'simulation.running() ? 0 : index()',
    '(keydown)': 'onKeydown($event)',
    '(pointerleave)': 'point(null)',
    '(blur)': 'point(null)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Graph {
  private readonly controller = inject(ControllerService);
  private readonly plot = signal<Plot | null>(null);
  protected readonly simulation = inject(SimulationModel);

  readonly chart = input.required<Chart>();
  /** The sample that the pointer or the arrows have picked, if any. */
  readonly pointed = model<Sample | null>(null);

  /** The index of that sample, or else of the one nearest the present generation. */
  protected readonly index = computed(() => {
    const { generation } = this.pointed() ?? this.simulation.status();
    return Math.max(
      0,
      this.chart().samples.findLastIndex((sample) => sample.generation <= generation),
    );
  });

  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const destroyed = inject(DestroyRef);
    const theme = inject(SettingsModel).themeColors;
    afterNextRender(() => {
      const plot = new Plot(element, {
        point: (index) => this.pointed.set(this.chart().samples[index ?? NaN] ?? null),
        pick: (index) => this.goTo(index),
      });
      const observer = new ResizeObserver(() => plot.resize());
      observer.observe(element);
      this.plot.set(plot);
      destroyed.onDestroy(() => {
        observer.disconnect();
        plot.destroy();
      });
    });
    afterRenderEffect(() => {
      const plot = this.plot();
      const chart = this.chart();
      // Reading the theme makes this run again when it changes.
      theme();
      untracked(() => plot?.show(chart, this.simulation.status().generation));
    });
  }

  protected onKeydown(event: KeyboardEvent): void {
    const { samples } = this.chart();
    const move = MOVES[event.key];
    if (event.key === 'Enter') this.goTo(this.index());
    if (!move) return;
    event.preventDefault();
    this.point(samples[Math.max(0, Math.min(this.index() + move, samples.length - 1))]);
  }

  protected point(sample: Sample | null): void {
    this.plot()?.pointAt(sample);
    this.pointed.set(sample);
  }

  private goTo(index: number): void {
    const sample = this.chart().samples[index];
    if (sample) void this.controller.goTo(sample.generation);
    this.point(null);
  }
}
