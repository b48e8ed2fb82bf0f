import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { CommandTable } from '../../../controller/command-table';
import { brief } from '../../../core/numbers';
import { SimulationModel } from '../../../model/simulation.model';
import { CommandButton } from '../../shared/command-button';

const DIGITS = 36;

/** The peak population, and the births and deaths of the last generation. */
@Component({
  selector: 'app-statistics-panel',
  imports: [CommandButton],
  template: `
    <section class="strip" aria-label="Statistics">
      <dl class="grows">
        @for (fact of facts(); track fact.id) {
          <div>
            <dt class="muted">{{ fact.label }}</dt>
            &ngsp;
            <dd [attr.data-testid]="fact.id">{{ fact.value }}</dd>
          </div>
        }
      </dl>
      <app-command-button icon="close" [command]="close" />
    </section>
  `,
  styleUrl: '../panel.scss',
  styles: `
    dl {
      display: flex;
      flex-wrap: wrap;
      gap: 0 20px;
      margin: 0;
    }
    dt,
    dd {
      display: inline;
      margin: 0;
      overflow-wrap: anywhere;
    }
    dd {
      font-weight: 600;
    }
    div {
      min-width: 7em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatisticsPanel {
  protected readonly close = inject(CommandTable).closing('statistics');
  private readonly status = inject(SimulationModel).status;

  protected readonly facts = computed(() => {
    const { peak, turnover } = this.status();
    const change = (count?: bigint): string => (count === undefined ? 'skipped' : brief(count, DIGITS));
    return [
      {
        id: 'peak',
        label: 'Peak population',
        value: `${peak.exact ? '' : 'at least '}${brief(peak.population, DIGITS)}`,
      },
      { id: 'births', label: 'Births', value: change(turnover?.births) },
      { id: 'deaths', label: 'Deaths', value: change(turnover?.deaths) },
    ];
  });
}
