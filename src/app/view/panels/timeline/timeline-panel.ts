import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { CommandTable } from '../../../controller/command-table';
import { ControllerService } from '../../../controller/controller.service';
import { clamp } from '../../../core/geometry';
import { brief } from '../../../core/numbers';
import { SimulationModel } from '../../../model/simulation.model';
import { CommandButton } from '../../shared/command-button';
import { focusGrid } from '../../shared/grid-focus';

/** Up to here the slider's value is the generation itself. Past it, the slider counts millionths of the timeline. */
const LARGEST_EXACT = 10n ** 9n;
const NOTCHES = 1_000_000n;

/** A slider through every generation since the last edit. */
@Component({
  selector: 'app-timeline-panel',
  imports: [CommandButton],
  template: `
    <section class="strip" aria-label="Time travel">
      <app-command-button icon="back" [command]="named.stepBack" />
      <span class="muted">{{ brief(status().firstGeneration, 7) }}</span>
      <input
        #slider
        class="grows"
        type="range"
        aria-label="Timeline"
        [min]="notchOf(status().firstGeneration)"
        [max]="notchOf(status().lastGeneration)"
        [value]="dragged() ?? notchOf(status().generation)"
        [attr.aria-valuetext]="simulation.running() ? 'Running' : 'Generation ' + brief(status().generation)"
        (input)="drag(slider.valueAsNumber)"
        (focus)="beginGesture()"
        (pointerdown)="beginGesture(); controller.stop()"
        (pointerup)="focusGrid()"
      />
      <span class="muted">{{ brief(status().lastGeneration, 7) }}</span>
      <app-command-button icon="step" [command]="forward" />
      <app-command-button icon="close" [command]="close" />
    </section>
  `,
  styleUrl: '../panel.scss',
  styles: `
    .strip {
      padding-left: 6px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimelinePanel {
  protected readonly close = inject(CommandTable).closing('timeline');
  protected readonly simulation = inject(SimulationModel);
  protected readonly controller = inject(ControllerService);
  protected readonly named = inject(CommandTable).named;
  protected readonly forward = { ...this.named.step, label: 'Forward' };
  protected readonly status = this.simulation.status;
  protected readonly brief = brief;
  protected readonly focusGrid = focusGrid;
  /** Where the thumb is while the world catches up with it. */
  protected readonly dragged = signal<number | null>(null);
  private readonly isExact = computed(() => this.status().lastGeneration <= LARGEST_EXACT);
  private gesture = this.simulation.newGesture();

  protected notchOf(generation: bigint): number {
    const { firstGeneration: first, lastGeneration: last } = this.status();
    if (this.isExact()) return Number(generation);
    return last === first ? 0 : Number(((generation - first) * this.notches()) / (last - first));
  }

  protected beginGesture(): void {
    this.gesture = this.simulation.newGesture();
  }

  protected async drag(notch: number): Promise<void> {
    const { firstGeneration: first, lastGeneration: last } = this.status();
    const generation = this.isExact() ? BigInt(notch) : first + (BigInt(notch) * (last - first)) / this.notches();
    this.dragged.set(notch);
    await this.controller.seek(generation, this.gesture);
    if (this.dragged() === notch) this.dragged.set(null);
  }

  private notches(): bigint {
    const { firstGeneration, lastGeneration } = this.status();
    return clamp(lastGeneration - firstGeneration, 1n, NOTCHES);
  }
}
