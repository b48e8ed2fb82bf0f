import { ChangeDetectionStrategy, Component, type Signal, computed, inject } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { map, of, switchMap, timer } from 'rxjs';
import type { Command } from '../../controller/command';
import { CommandTable } from '../../controller/command-table';
import { Dispatcher } from '../../controller/dispatcher';
import { SimulationModel } from '../../model/simulation.model';
import { Autosave } from '../../model/storage/autosave';
import { focusGrid } from '../shared/grid-focus';

/** What the window says for as long as it is true: that work is not stored, or that the pattern is out of sight. */
@Component({
  selector: 'app-standing-notices',
  imports: [MatButton],
  template: `
    @if (autosave.isBehind() && autosave.trouble(); as trouble) {
      <p class="card warning" role="alert">
        <span>Not autosaved: the browser's storage is {{ trouble }}. {{ whatIsAtStake() }}</span>
        <button matButton (click)="run(named.save)">Save to a file</button>
      </p>
    } @else if (isSaving()) {
      <p class="card" role="status">Autosaving. Keep this tab open.</p>
    }
    @if (isAstray()) {
      <p class="card">
        <span>No live cell is in view.</span>
        <button matButton (click)="run(named.fit)">Show the pattern</button>
      </p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    p {
      display: flex;
      align-items: center;
      gap: 8px;
      margin: 0;
    }
    p:has(button) {
      padding: 2px 4px 2px 14px;
    }
    button {
      flex: none;
      pointer-events: auto;
    }
    .warning {
      --mat-button-text-label-text-color: currentColor;
      background: var(--mat-sys-error-container);
      color: var(--mat-sys-on-error-container);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingNotices {
  private readonly dispatcher = inject(Dispatcher);
  private readonly simulation = inject(SimulationModel);
  protected readonly autosave = inject(Autosave);
  protected readonly named = inject(CommandTable).named;

  protected readonly isSaving = lasting(this.autosave.isBehind, 1500);
  protected readonly isAstray = lasting(
    computed(() => this.simulation.frame()?.isAstray ?? false),
    400,
  );
  protected readonly whatIsAtStake = computed(() =>
    this.simulation.status().atStake ? '' : 'Undo brings back the work that you replaced.',
  );

  protected run(command: Command): void {
    this.dispatcher.run(command);
    focusGrid();
  }
}

/** True once a condition has held for a while, so that a passing one does not flicker. */
function lasting(condition: Signal<boolean>, ms: number): Signal<boolean> {
  const held = toObservable(condition).pipe(
    switchMap((holds) => (holds ? timer(ms).pipe(map(() => true)) : of(false))),
  );
  return toSignal(held, { initialValue: false });
}
