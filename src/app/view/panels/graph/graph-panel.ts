import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  type ElementRef,
  ViewEncapsulation,
  afterNextRender,
  afterRenderEffect,
  computed,
  inject,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { asyncScheduler, switchMap, throttleTime } from 'rxjs';
import { ControllerService } from '../../../controller/controller.service';
import { ExportController } from '../../../controller/export.controller';
import { CommandTable } from '../../../controller/command-table';
import { brief } from '../../../core/numbers';
import { SettingsModel } from '../../../model/settings.model';
import { SimulationModel } from '../../../model/simulation.model';
import { CommandButton } from '../../shared/command-button';
import { Plot } from './plot';

const REFRESH_MS = 200;
const MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -50,
  PageUp: 50,
  Home: -Infinity,
  End: Infinity,
};

/** Population, births and deaths since the last edit. */
@Component({
  selector: 'app-graph-panel',
  imports: [CommandButton, MatButton],
  templateUrl: './graph-panel.html',
  styleUrl: './graph-panel.scss',
  // uPlot makes its own elements, which encapsulated styles would not reach.
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GraphPanel {
  protected readonly close = inject(CommandTable).closing('graph');
  private readonly simulation = inject(SimulationModel);
  private readonly controller = inject(ControllerService);
  private readonly exports = inject(ExportController);
  private readonly theme = inject(SettingsModel).themeColors;
  private readonly area = viewChild.required<ElementRef<HTMLElement>>('area');
  private readonly plot = signal<Plot | null>(null);
  private readonly pointed = signal<number | null>(null);
  protected readonly running = this.simulation.running;
  protected readonly brief = brief;

  protected readonly chart = toSignal(
    this.simulation.status$.pipe(
      throttleTime(REFRESH_MS, asyncScheduler, { leading: true, trailing: true }),
      switchMap(() => this.simulation.chart()),
    ),
  );

  /** The sample under the pointer, or else the one nearest the present. */
  protected readonly index = computed(() => {
    const samples = this.chart()?.samples ?? [];
    const { generation } = untracked(this.simulation.status);
    const index = this.pointed() ?? samples.findLastIndex((sample) => sample.generation <= generation);
    return Math.max(0, Math.min(index, samples.length - 1));
  });

  protected readonly readout = computed(() => {
    const sample = this.chart()?.samples[this.index()];
    const counts = {
      population: sample?.population,
      ...(sample?.turnover ?? { births: undefined, deaths: undefined }),
    };
    const lines = Object.entries(counts).map(([name, count]) => ({
      name,
      text: count === undefined ? '–' : brief(count),
    }));
    const generation = `Generation ${brief(sample?.generation ?? 0n)}`;
    return { generation, lines, spoken: [generation, ...lines.map(({ name, text }) => `${name} ${text}`)].join(', ') };
  });

  constructor() {
    const destroyed = inject(DestroyRef);
    afterNextRender(() => {
      const element = this.area().nativeElement;
      const plot = new Plot(element, { point: (index) => this.pointed.set(index), pick: (index) => this.goTo(index) });
      const observer = new ResizeObserver(() => plot.resize());
      observer.observe(element);
      this.plot.set(plot);
      destroyed.onDestroy(() => {
        observer.disconnect();
        plot.destroy();
      });
    });
    afterRenderEffect(() => {
      const [plot, chart] = [this.plot(), this.chart(), this.theme()];
      if (chart) untracked(() => plot?.show(chart, this.simulation.status().generation));
    });
  }

  protected onKeydown(event: KeyboardEvent): void {
    const samples = this.chart()?.samples ?? [];
    const move = MOVES[event.key];
    if (event.key === 'Enter') this.goTo(this.index());
    if (!move || samples.length === 0) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(this.index() + move, samples.length - 1));
    this.plot()?.pointAt(samples[index]);
    this.pointed.set(index);
  }

  protected async exportCsv(): Promise<void> {
    const samples = (await this.simulation.chart())?.samples ?? [];
    const rows = samples.map(({ generation, population, turnover }) => [
      generation,
      population,
      turnover?.births ?? '',
      turnover?.deaths ?? '',
    ]);
    this.exports.saveTable('population', [['generation', 'population', 'births', 'deaths'], ...rows]);
  }

  private goTo(index: number): void {
    const sample = this.chart()?.samples[index];
    if (sample) void this.controller.goTo(sample.generation);
  }
}
