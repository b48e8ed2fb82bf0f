import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Command } from '../../../controller/command';
import { CommandTable } from '../../../controller/command-table';
import { TourController } from '../../../controller/tour.controller';
import type { TourStep } from '../../../core/library/tour';
import { PanelsModel } from '../../../model/panels.model';
import { SimulationModel } from '../../../model/simulation.model';
import { CommandButton, Runs } from '../../shared/command-button';

/** The text of one step of the tour, with buttons for the next step and the one before. */
@Component({
  selector: 'app-tour-panel',
  imports: [CommandButton, MatButton, Runs],
  templateUrl: './tour-panel.html',
  styleUrl: '../guide-panel.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TourPanel {
  private readonly tour = inject(TourController);
  protected readonly talk = inject(PanelsModel).talk;
  protected readonly simulation = inject(SimulationModel);
  protected readonly named = inject(CommandTable).named;

  readonly step = input.required<TourStep>();
  readonly index = input.required<number>();
  readonly count = input.required<number>();

  protected readonly link: Command = { label: 'Copy a link to this step', run: () => this.tour.copyLink() };
  protected readonly leave: Command = { label: 'Leave the tour', run: () => this.tour.leave() };

  private readonly hasStepped = computed(() => this.simulation.status().generation > 0n);
  private readonly isEdited = computed(() => this.simulation.status().saveState.source === 'user');
  /** Shown after a step. The tour's answer describes its example, so edited cells get another sentence. */
  protected readonly answer = computed(() => {
    const { answer } = this.step();
    if (!this.hasStepped() || !answer) return undefined;
    return this.isEdited()
      ? 'Those were your own cells, under the same rules. Once more brings back the example.'
      : answer;
  });
  protected readonly again: Command = { label: 'Once more', run: () => this.tour.goTo(this.index()) };
  protected readonly guess = linkedSignal<TourStep, number | null>({ source: this.step, computation: () => null });
  protected readonly verdict = computed(() => {
    if (this.guess() === null || this.isEdited()) return '';
    return this.guess() === this.step().guesses?.right ? 'Right!' : 'Not quite.';
  });
}
