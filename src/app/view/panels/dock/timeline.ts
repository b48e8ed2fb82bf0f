import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { Command } from '../../../controller/command';
import { CommandTable } from '../../../controller/command-table';
import { ControllerService } from '../../../controller/controller.service';
import { clamp } from '../../../core/geometry';
import { brief } from '../../../core/numbers';
import { SimulationModel } from '../../../model/simulation.model';
import { CommandButton } from '../../shared/command-button';

/** Up to here the slider's value is the generation itself. Past it, the slider counts millionths of the timeline. */
const LARGEST_EXACT = 10n ** 9n;
const NOTCHES = 1_000_000n;
const NUDGES: Record<string, bigint> = { ArrowLeft: -1n, ArrowDown: -1n, ArrowRight: 1n, ArrowUp: 1n };

/** A slider through every generation since the last edit. Its buttons and arrows move by one, however long it is. */
@Component({
  selector: 'app-timeline',
  imports: [CommandButton],
  template: `
    <app-command-button icon="left" [command]="back" />
    <input
      #slider
      type="range"
      aria-label="Timeline"
      [min]="notchOf(status().firstGeneration)"
      [max]="notchOf(status().lastGeneration)"
      [value]="dragged() ?? notchOf(status().generation)"
      [attr.aria-valuetext]="simulation.running() ? 'Running' : 'Generation ' + brief(status().generation)"
      (input)="drag(slider.valueAsNumber)"
      (keydown)="onKeydown($event)"
      (focus)="beginGesture()"
      (pointerdown)="beginGesture(); controller.stop()"
    />
    <app-command-button icon="right" [command]="forward" />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Timeline {
  protected readonly simulation = inject(SimulationModel);
  protected readonly controller = inject(ControllerService);
  protected readonly status = this.simulation.status;
  protected readonly brief = brief;
  protected readonly back: Command = {
    label: 'Back one generation',
    repeats: true,
    enabled: inject(CommandTable).named.stepBack.enabled,
    run: () => this.controller.nudge(-1n),
  };
  protected readonly forward: Command = {
    label: 'Forward one generation',
    repeats: true,
    run: () => this.controller.nudge(1n),
  };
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

  protected onKeydown(event: KeyboardEvent): void {
    if (this.isExact() || !NUDGES[event.key]) return;
    event.preventDefault();
    void this.controller.nudge(NUDGES[event.key]);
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
