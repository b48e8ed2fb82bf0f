import { ChangeDetectionStrategy, Component, type Signal, computed, inject } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { map, of, switchMap, timer } from 'rxjs';
import { CommandTable } from '../../controller/command-table';
import { Dispatcher } from '../../controller/dispatcher';
import { Activities } from '../../model/activities';
import { SimulationModel } from '../../model/simulation.model';
import { isAtStake } from '../../model/simulation/save-state';
import { Autosave } from '../../model/storage/autosave';
import { Runs } from '../shared/command-button';
import { focusGrid } from '../shared/grid-focus';
import { secondsWhile } from '../shared/stopwatch';

/** What the window says for as long as it is true: long work, work that is not stored, a pattern out of sight. */
@Component({
  selector: 'app-standing-notices',
  imports: [MatButton, Runs],
  template: `
    @if (activity(); as activity) {
      <p class="card progress">
        <span>{{ activity.label }}…</span>
        <progress [attr.aria-label]="activity.label" [attr.value]="activity.fraction"></progress>
        @if (seconds() > 0) {
          <span class="muted">{{ seconds() }} s</span>
        }
        <button matButton title="Cancel (Escape)" (click)="dispatcher.escape(); focusGrid()">Cancel</button>
      </p>
    }
    @if (autosave.isBehind() && autosave.trouble(); as trouble) {
      <p class="card warning" role="alert">
        <span>Not autosaved: the browser's storage is {{ trouble }}. {{ whatIsAtStake() }}</span>
        <button matButton [appRuns]="named.save">Save to a file</button>
      </p>
    } @else if (isSaving()) {
      <p class="card" role="status">Autosaving. Keep this tab open.</p>
    }
    @if (isAstray()) {
      <p class="card">
        <span>No live cell is in view.</span>
        <button matButton [appRuns]="named.fit">Show the pattern</button>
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
    .progress {
      flex-wrap: wrap;
      justify-content: center;
      accent-color: var(--mat-sys-primary);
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
  private readonly simulation = inject(SimulationModel);
  protected readonly autosave = inject(Autosave);
  protected readonly activity = inject(Activities).current;
  protected readonly dispatcher = inject(Dispatcher);
  protected readonly focusGrid = focusGrid;
  protected readonly named = inject(CommandTable).named;

  protected readonly seconds = secondsWhile(computed(() => this.activity()?.label));
  protected readonly isSaving = lasting(this.autosave.isBehind, 1500);
  protected readonly isAstray = lasting(
    computed(() => this.simulation.frame()?.isAstray ?? false),
    400,
  );
  protected readonly whatIsAtStake = computed(() =>
    isAtStake(this.simulation.status().saveState) ? '' : 'Undo brings back the work that you replaced.',
  );
}

/** True once a condition has held for a while, so that a passing one does not flicker. */
function lasting(condition: Signal<boolean>, ms: number): Signal<boolean> {
  const held = toObservable(condition).pipe(
    switchMap((holds) => (holds ? timer(ms).pipe(map(() => true)) : of(false))),
  );
  return toSignal(held, { initialValue: false });
}
