import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { CommandTable } from '../../controller/command-table';
import { TalkController } from '../../controller/talk.controller';
import { KeptModel } from '../../model/kept.model';
import { DECKS, PanelsModel, type Talk } from '../../model/panels.model';
import { SimulationModel } from '../../model/simulation.model';
import { CommandButton, Runs } from '../shared/command-button';
import { Counter } from './counter';

/** Replaces the toolbar while presenting: large counters, and faint buttons for a screen without keys. */
@Component({
  selector: 'app-talk-strip',
  imports: [CommandButton, Counter, Runs],
  template: `
    <h2>{{ status().info.name }}</h2>
    <div class="counters">
      <app-counter label="Generation" [value]="status().generation" [digits]="9" />
      <app-counter label="Population" [value]="status().population" [digits]="9" />
    </div>
    <div class="controls">
      <div class="decks" role="group" aria-label="Slides">
        @for (deck of decks(); track deck.name) {
          <button [attr.aria-pressed]="deck.name === talk().deck" [appRuns]="deck">{{ deck.name }}</button>
        }
        @if (slide(); as slide) {
          <span class="muted">{{ slide.index + 1 }} of {{ slide.count }}</span>
        }
      </div>
      <app-command-button icon="left" [command]="named.back" />
      <app-command-button icon="right" [command]="named.next" />
      <app-command-button [icon]="running() ? 'stop' : 'run'" [command]="running() ? named.stop : named.start" />
      <app-command-button icon="step" [command]="named.step" />
      <app-command-button icon="reset" [command]="named.reset" />
      <app-command-button icon="close" [command]="end" />
    </div>
  `,
  styleUrl: './talk-strip.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TalkStrip {
  readonly talk = input.required<Talk>();

  private readonly controller = inject(TalkController);
  private readonly kept = inject(KeptModel).list;
  private readonly tour = inject(PanelsModel).tour;
  protected readonly status = inject(SimulationModel).status;
  protected readonly running = inject(SimulationModel).running;
  protected readonly named = inject(CommandTable).named;
  protected readonly end = {
    label: 'Stop presenting',
    keys: ['Escape'],
    run: (): Promise<void> => this.controller.end(),
  };
  protected readonly slide = computed(() => this.tour() ?? this.talk().slide);
  protected readonly decks = computed(() =>
    DECKS.filter((name) => name !== 'Kept' || this.kept().length > 0).map((name) => ({
      name,
      run: (): Promise<void> => this.controller.choose(name),
    })),
  );
}
