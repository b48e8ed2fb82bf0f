import { ChangeDetectionStrategy, Component, ViewEncapsulation, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable, toSignal } from '@angular/core/rxjs-interop';
import { EMPTY, asyncScheduler, defer, of, repeat, switchMap, takeWhile, throttleTime } from 'rxjs';
import type { Command } from '../../../controller/command';
import { ExportController } from '../../../controller/export.controller';
import type { Sample } from '../../../core/history/series';
import { brief } from '../../../core/numbers';
import { PanelsModel } from '../../../model/panels.model';
import { SimulationModel } from '../../../model/simulation.model';
import { CommandButton } from '../../shared/command-button';
import { focusGrid } from '../../shared/grid-focus';
import { Graph } from './graph';
import { axisStart } from './plot';
import { Timeline } from './timeline';

const REFRESH_MS = 200;
/** The graph's gaps are computed in slices, with this pause between them so that the worker can do other work. */
const FILLING_REST_MS = 5;

/** The statistics, the graph and the timeline, under one line of numbers and on one axis of generations. */
@Component({
  selector: 'app-dock',
  imports: [CommandButton, Graph, Timeline],
  templateUrl: './dock.html',
  styleUrl: './dock.scss',
  // uPlot makes its own elements, which encapsulated styles would not reach.
  encapsulation: ViewEncapsulation.None,
  host: { '(touchend)': 'focusGrid()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Dock {
  private readonly exports = inject(ExportController);
  protected readonly simulation = inject(SimulationModel);
  protected readonly panels = inject(PanelsModel);
  protected readonly status = this.simulation.status;
  protected readonly brief = brief;
  protected readonly focusGrid = focusGrid;
  protected readonly close: Command = { label: 'Close the dock', run: () => this.panels.closeDock() };
  protected readonly download: Command = { label: 'Export CSV', run: () => this.exports.savePopulations() };

  protected readonly pointed = signal<Sample | null>(null);
  protected readonly hasNumbers = computed(() => this.panels.isOpen('graph') || this.panels.isOpen('statistics'));

  protected readonly chart = toSignal(
    toObservable(computed(() => this.panels.isOpen('graph') && this.status())).pipe(
      throttleTime(REFRESH_MS, asyncScheduler, { leading: true, trailing: true }),
      switchMap((isWanted) => (isWanted ? this.simulation.chart() : of(undefined))),
    ),
  );

  /** The generation that the pointer or the arrows pick on the graph, or else the present one. */
  protected readonly sample = computed(() => (this.chart() && this.pointed()) ?? this.status());

  /** The highest population in the graph, if that is open, and otherwise the highest so far. */
  protected readonly peak = computed(() => {
    const chart = this.chart();
    const { population, exact } = chart ? { ...chart.highest, exact: chart.gaps.length === 0 } : this.status().peak;
    return { text: `${exact ? '' : 'at least '}${brief(population, 36)}`, generation: chart?.highest.generation };
  });

  protected readonly spoken = computed(() => {
    const { generation, population, turnover } = this.sample();
    const changes = turnover ? `, births ${brief(turnover.births)}, deaths ${brief(turnover.deaths)}` : '';
    return this.simulation.running()
      ? 'Running'
      : `Generation ${brief(generation)}, population ${brief(population)}${changes}`;
  });

  protected readonly axisTitle = computed(() => {
    const start = axisStart(this.status().firstGeneration);
    return start > 0n && this.chart() ? `From ${brief(start, 4)}` : 'Generation';
  });

  constructor() {
    const timeline = computed(() => {
      const { revision, lastGeneration } = this.status();
      return this.hasNumbers() && !this.simulation.running() ? `${revision} ${lastGeneration}` : null;
    });
    const filling = defer(() => this.simulation.fillGaps()).pipe(
      repeat({ delay: FILLING_REST_MS }),
      takeWhile(Boolean),
    );
    toObservable(timeline)
      .pipe(
        switchMap((key) => (key ? filling : EMPTY)),
        takeUntilDestroyed(),
      )
      .subscribe();
  }
}
