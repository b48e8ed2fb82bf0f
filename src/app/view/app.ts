import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { Dispatcher } from '../controller/dispatcher';
import { StartupController } from '../controller/startup.controller';
import { AnalysisModel } from '../model/analysis.model';
import { PanelsModel } from '../model/panels.model';
import { SimulationModel } from '../model/simulation.model';
import { GridArea } from './grid/grid-area';
import { DropZone } from './notices/drop-zone';
import { Notifier } from './notices/notifier';
import { AnalysisPanel } from './panels/analysis/analysis-panel';
import { GraphPanel } from './panels/graph/graph-panel';
import { StatisticsPanel } from './panels/statistics/statistics-panel';
import { TimelinePanel } from './panels/timeline/timeline-panel';
import { Toolbar } from './toolbar/toolbar';
import { WindowInput } from './window-input';

/** The window: a toolbar, and the grid in all that the open panels leave. */
@Component({
  selector: 'app-root',
  imports: [AnalysisPanel, DropZone, GraphPanel, GridArea, StatisticsPanel, TimelinePanel, Toolbar],
  hostDirectives: [Notifier, WindowInput],
  templateUrl: './app.html',
  styleUrl: './app.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly panels = inject(PanelsModel);
  protected readonly analysis = inject(AnalysisModel).analysis;
  private readonly status = inject(SimulationModel).status;

  private readonly heading = computed(() => {
    const { info, unsaved } = this.status();
    return `${unsaved ? '* ' : ''}${info.name ? `${info.name} – ` : ''}Vivarium`;
  });

  constructor() {
    const title = inject(Title);
    const startup = inject(StartupController);
    effect(() => title.setTitle(this.heading()));
    inject(Dispatcher).enqueue(() => startup.begin());
  }
}
