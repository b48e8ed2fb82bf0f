import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { AnalysisController } from '../../../controller/analysis.controller';
import type { Command } from '../../../controller/command';
import { ExportController } from '../../../controller/export.controller';
import type { Census } from '../../../core/analysis/census';
import { periodColor } from '../../../core/display/period-colors';
import { brief, counted, grouped } from '../../../core/numbers';
import { bornFromNothing, hasMarks } from '../../../core/rules/families';
import { isTwoStateWorld } from '../../../core/rules/rule-on-surface';
import { isGrid } from '../../../core/rules/surface';
import { type Analysis, AnalysisModel, summaryOf } from '../../../model/analysis.model';
import { SimulationModel } from '../../../model/simulation.model';
import { CommandButton } from '../../shared/command-button';
import { focusGrid } from '../../shared/grid-focus';
import { PatternPicture } from '../../shared/pattern-picture';

/** More rows would make the page slow. The CSV has them all. */
const MOST_ROWS = 150;

/** The answer to Identify or Census. */
@Component({
  selector: 'app-analysis-panel',
  imports: [CommandButton, MatButton, PatternPicture],
  templateUrl: './analysis-panel.html',
  styleUrl: './analysis-panel.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnalysisPanel {
  private readonly exports = inject(ExportController);
  private readonly status = inject(SimulationModel).status;
  protected readonly controller = inject(AnalysisController);
  protected readonly model = inject(AnalysisModel);

  readonly analysis = input.required<Analysis>();

  protected readonly mostRows = MOST_ROWS;
  protected readonly grouped = grouped;
  protected readonly counted = counted;
  protected readonly periodColor = periodColor;
  protected readonly focusGrid = focusGrid;
  protected readonly close: Command = { label: 'Close the analysis', run: () => this.controller.close() };
  protected readonly copy: Command = { label: 'Copy the apgcode', run: () => this.controller.copyApgcode() };
  protected readonly meanings: Partial<Record<string, string>> = {
    Heat: 'Births and deaths in an average generation',
    Volatility: 'The share of its cells that ever change',
    Mod: 'The first generation in which it is a turned, mirrored or moved copy of itself',
    'Strict volatility': 'The share of its cells that have its whole period',
    'Least rule': 'It does the same under every isotropic rule from this one to the greatest',
    'Greatest rule': 'It does the same under every isotropic rule from the least one to this',
    apgcode: 'Its name in the Catagolue census',
  };
  protected readonly isStale = computed(() => this.analysis().question.revision !== this.status().revision);
  protected readonly summary = computed(() => summaryOf(this.analysis()));

  protected readonly subject = computed(() => {
    const { world, ofSelection } = this.analysis().question;
    const place = isGrid(world.surface) ? `this ${world.surface.columns}×${world.surface.rows} grid` : 'the plane';
    return `The ${ofSelection ? 'selection' : 'pattern'} from generation ${brief(world.generation)}, on ${place}.`;
  });

  protected readonly canLookFurther = computed(() => {
    const { answer } = this.analysis();
    const applies = isTwoStateWorld(this.analysis().question.world) || hasMarks(this.analysis().question.world.rule);
    return (
      (answer.state === 'failed' && applies) || (answer.state === 'identified' && answer.verdict.kind === 'unknown')
    );
  });

  protected readonly canTryPlane = computed(() => {
    const { surface, rule } = this.analysis().question.world;
    return this.analysis().answer.state !== 'replaced' && isGrid(surface) && !bornFromNothing(rule);
  });

  protected exportCsv({ objects }: Census): void {
    const { names } = this.analysis();
    const rows = objects.map(({ apgcode, count }) => [names.get(apgcode) ?? '', apgcode, count]);
    this.exports.saveTable('census', [['name', 'apgcode', 'count'], ...rows]);
  }
}
