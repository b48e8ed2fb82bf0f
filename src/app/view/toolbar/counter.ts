import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { brief, grouped } from '../../core/numbers';
import { Messages } from '../../model/messages';
import { focusGrid } from '../shared/grid-focus';

/** A labeled number. One that is too long for the toolbar is shown rounded, and is exact in its tip, on a tap and when read out. */
@Component({
  selector: 'app-counter',
  template: `
    <span class="label muted">{{ label() }}</span>
    <span class="value">
      <span [attr.data-testid]="label().toLowerCase()" [class.cdk-visually-hidden]="isLong()">{{ exact() }}</span>
      @if (isLong()) {
        <span aria-hidden="true">{{ rounded() }}</span>
      }
    </span>
  `,
  styles: `
    :host {
      display: flex;
      align-items: baseline;
      gap: 5px;
      min-width: 0;
    }
    .label {
      overflow: hidden;
      font-size: var(--label-size, 0.88em);
      text-overflow: ellipsis;
    }
    .value {
      min-width: 2ch;
      font-weight: 600;
      font-variant-numeric: tabular-nums;
      flex: none;
      pointer-events: auto;
    }
    @media (hover: hover) {
      :host {
        pointer-events: auto;
      }
    }
  `,
  host: { '[title]': 'exact()', '(click)': 'showExact()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Counter {
  readonly label = input.required<string>();
  readonly value = input.required<bigint>();
  /** How many digits there is room for. */
  readonly digits = input.required<number>();

  protected readonly exact = computed(() => grouped(this.value()));
  protected readonly rounded = computed(() => brief(this.value(), this.digits()));
  protected readonly isLong = computed(() => this.exact() !== this.rounded());
  private readonly messages = inject(Messages);

  protected showExact(): void {
    if (this.isLong()) this.messages.show(`${this.label()} ${this.exact()}`);
    focusGrid();
  }
}
