import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { groupBy } from '../../../core/analysis/cells';
import { CENTER, MASKS, range, type TwoStateRule } from '../../../core/rules/rule';
import { passes, type Transition, transitionsIn } from '../../../core/rules/transitions';

/** A cell of a transition's picture, in a square of side 3. */
interface Dot {
  readonly x: number;
  readonly y: number;
  readonly isAlive: boolean;
}

/** Each isotropic letter as a small picture of its neighbors, to tick. */
@Component({
  selector: 'app-letters',
  template: `
    @for (row of rows(); track row[0]) {
      @let name = (row[0].event === 'birth' ? 'Birth' : 'Survival') + ' on ' + row[0].count;
      <div class="row" role="group" [attr.aria-label]="'Letters of ' + name.toLowerCase()">
        <b aria-hidden="true">{{ row[0].event === 'birth' ? 'B' : 'S' }}{{ row[0].count }}</b>
        <div>
          @for (transition of row; track transition) {
            <label>
              <input
                type="checkbox"
                [attr.aria-label]="name + transition.letter"
                [checked]="passes(rule(), transition)"
                (change)="toggled.emit(transition)"
              />
              <svg viewBox="0 0 3 3" aria-hidden="true">
                @for (dot of dotsOf(transition); track $index) {
                  <rect
                    width="0.84"
                    height="0.84"
                    [attr.rx]="rounding()"
                    [attr.x]="dot.x"
                    [attr.y]="dot.y"
                    [class.alive]="dot.isAlive"
                  />
                }
              </svg>
              <span aria-hidden="true">{{ transition.letter }}</span>
            </label>
          }
        </div>
      </div>
    }
  `,
  styleUrl: './letters.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Letters {
  readonly rule = input.required<TwoStateRule>();
  readonly toggled = output<Transition>();

  private readonly neighborhood = computed(() => this.rule().neighborhood);
  protected readonly passes = passes;
  protected readonly rounding = computed(() => (this.neighborhood() === 'hexagonal' ? 0.42 : 0.1));
  protected readonly rows = computed(() =>
    groupBy(
      transitionsIn(this.neighborhood()).filter(({ letter }) => letter !== ''),
      ({ event, count }) => event + count,
    ),
  );

  protected dotsOf({ arrangements }: Transition): Dot[] {
    const shown = MASKS[this.neighborhood()] | CENTER;
    const slant = this.neighborhood() === 'hexagonal' ? 0.5 : 0;
    return range(0, 8)
      .filter((place) => shown & (256 >> place))
      .map((place) => {
        const y = Math.floor(place / 3);
        return { x: (place % 3) - slant * (y - 1), y, isAlive: (arrangements.at(-1)! & (256 >> place)) !== 0 };
      });
  }
}
