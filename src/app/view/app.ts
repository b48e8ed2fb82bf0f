import {
  ChangeDetectionStrategy,
  Component,
  type ElementRef,
  afterNextRender,
  computed,
  effect,
  inject,
  viewChild,
} from '@angular/core';
import { Title } from '@angular/platform-browser';
import { CommandQueue } from '../controller/command-queue';
import { StartupController } from '../controller/startup.controller';
import { ViewController } from '../controller/view.controller';
import { AnalysisModel } from '../model/analysis.model';
import { ChallengeModel } from '../model/challenge.model';
import { PanelsModel } from '../model/panels.model';
import { PresentationModel } from '../model/presentation.model';
import { SimulationModel } from '../model/simulation.model';
import { isInFile } from '../model/simulation/save-state';
import { GridArea } from './grid/grid-area';
import { DropZone } from './notices/drop-zone';
import { AnalysisPanel } from './panels/analysis/analysis-panel';
import { ChallengePanel } from './panels/challenge/challenge-panel';
import { Dock } from './panels/dock/dock';
import { TourPanel } from './panels/tour/tour-panel';
import { DoubleClickGuard } from './shared/double-click-guard';
import { TalkStrip } from './toolbar/talk-strip';
import { Toolbar } from './toolbar/toolbar';
import { WindowInput } from './window-input';

/** The window: a toolbar, and the grid in all that the open panels leave. */
@Component({
  selector: 'app-root',
  imports: [AnalysisPanel, ChallengePanel, Dock, DropZone, GridArea, TalkStrip, Toolbar, TourPanel],
  hostDirectives: [WindowInput],
  templateUrl: './app.html',
  styleUrl: './app.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly panels = inject(PanelsModel);
  protected readonly analysis = inject(AnalysisModel).analysis;
  protected readonly sitting = inject(ChallengeModel).sitting;
  protected readonly caption = inject(PresentationModel).caption;
  private readonly status = inject(SimulationModel).status;
  private readonly area = viewChild.required<ElementRef<HTMLElement>>('area');

  private readonly heading = computed(() => {
    const { info, saveState, generation } = this.status();
    return `${isInFile(saveState, generation) ? '' : '* '}${info.name ? `${info.name} – ` : ''}Vivarium`;
  });

  constructor() {
    inject(DoubleClickGuard);
    const title = inject(Title);
    const startup = inject(StartupController);
    effect(() => title.setTitle(this.heading()));
    const view = inject(ViewController);
    const observer = new ResizeObserver(([{ contentRect }]) => view.resizeWindow(contentRect));
    afterNextRender(() => observer.observe(this.area().nativeElement));
    inject(CommandQueue).add(() => startup.begin());
  }
}
