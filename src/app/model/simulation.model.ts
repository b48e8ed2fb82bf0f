import { Injectable, type OnDestroy, type Signal, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { type Observable, ReplaySubject, Subject, distinctUntilKeyChanged, skip } from 'rxjs';
import { brief } from '../core/numbers';
import { CONWAY } from '../core/rules/rule';
import { NO_INFO } from '../core/world';
import { Activities } from './activities';
import { memoryCapMb } from './device';
import { Messages } from './messages';
import { Connection, type Outcome, SIMULATION_WORKER, type WorkerEvent } from './simulation/connection';
import type { Changes, Queries } from './simulation/operations';
import type { ArgumentsOf, Frame, Progress, ResultOf, Scene } from './simulation/protocol';
import type { Snapshot } from './simulation/snapshot';
import type { Status } from './simulation/status';

const BEFORE_START: Status = {
  rule: CONWAY,
  surface: { edges: 'torus', columns: 1, rows: 1 },
  info: NO_INFO,
  generation: 0n,
  population: 0n,
  turnover: null,
  peak: { population: 0n, exact: true },
  bounds: null,
  workId: '',
  revision: 0,
  edition: 0,
  firstGeneration: 0n,
  lastGeneration: 0n,
  undo: null,
  redo: null,
  unsaved: false,
  atStake: false,
  selection: null,
  ghost: null,
};

/** Edits that run in one piece, and take seconds on the largest grids. */
const UNSLICED: readonly (keyof Changes)[] = ['open', 'reopen', 'fill', 'transform', 'setLaws', 'reset', 'placeGhost'];
/** Changes whose result follows from what was there. */
const TRAVELS: readonly (keyof Changes)[] = ['goTo', 'goBy', 'catchUp', 'run', 'sprint', 'halt'];
const SLOW_EDIT_MS = 400;

/** A worker that dies this often in a row, without ever answering, is not started again. */
const MAX_FRUITLESS_RESTARTS = 3;

/** The world as the page knows it. The cells live in a worker; this sends it changes and publishes what comes back. */
@Injectable({ providedIn: 'root' })
export class SimulationModel implements OnDestroy {
  private readonly messages = inject(Messages);
  private readonly activities = inject(Activities);
  private readonly statuses = new ReplaySubject<Status>(1);
  private readonly frames = new ReplaySubject<Frame>(1);
  private readonly snapshots = new Subject<Snapshot>();
  private readonly interruptions = new Subject<void>();
  private readonly startWorker = inject(SIMULATION_WORKER);
  private connection = this.connect();
  private scene: Scene | null = null;
  private lastSnapshot: Snapshot | null = null;
  private fruitlessRestarts = 0;
  private gestures = 0;
  private editsInFlight = 0;
  private busy = false;

  readonly status$: Observable<Status> = this.statuses.asObservable();
  readonly frame$: Observable<Frame> = this.frames.asObservable();
  readonly snapshot$: Observable<Snapshot> = this.snapshots.asObservable();
  /** Other work has taken the place of what was there at subscription. */
  readonly replacement$: Observable<unknown> = this.statuses.pipe(distinctUntilKeyChanged('workId'), skip(1));
  /** The user cancelled long work, or the worker died. A run must not go on. */
  readonly interruption$: Observable<void> = this.interruptions.asObservable();
  readonly status: Signal<Status> = toSignal(this.status$, { initialValue: BEFORE_START });
  readonly frame: Signal<Frame | undefined> = toSignal(this.frame$);
  readonly running = signal(false);

  /** Whether an edit has been sent that the status does not show yet. */
  get isEditing(): boolean {
    return this.editsInFlight > 0;
  }

  /** Whether a change is showing progress. */
  get isBusy(): boolean {
    return this.busy;
  }

  /** Changes the world, ending any work that shows progress. A refusal is shown to the user, and changes nothing. */
  change<Name extends keyof Changes>(name: Name, ...args: ArgumentsOf<Name>): Promise<Outcome<ResultOf<Name>>> {
    const outcome = this.connection.call(name, args);
    if (!TRAVELS.includes(name)) {
      this.editsInFlight++;
      void outcome.then(() => this.editsInFlight--);
    }
    return UNSLICED.includes(name) ? this.watched(outcome) : outcome;
  }

  /** Undefined if there is no answer, for a reason that the user has been told. */
  async ask<Name extends keyof Queries>(name: Name, ...args: ArgumentsOf<Name>): Promise<ResultOf<Name> | undefined> {
    const outcome = await this.connection.call(name, args);
    return outcome.done ? outcome.result : undefined;
  }

  /** Stops a change that is showing progress, at its next slice and on an exact generation. */
  cancelLongWork(): void {
    if (this.busy) this.connection.cancelCurrent();
  }

  /** A number that makes changes one undo step. */
  newGesture(): number {
    return ++this.gestures;
  }

  /** Asks for frames of this scene from now on. */
  show(scene: Scene): void {
    this.scene = scene;
    this.connection.send({ type: 'scene', scene });
  }

  ngOnDestroy(): void {
    this.connection.close();
  }

  /** Shows an edit that is taking long. It cannot be interrupted, so cancelling it undoes it when it ends. */
  private async watched<Result>(pending: Promise<Outcome<Result>>): Promise<Outcome<Result>> {
    const { revision } = this.status();
    let isCancelled = false;
    const cancel = (): void => {
      isCancelled = true;
      this.activities.report(pending, { label: 'Cancelling', fraction: null, cancel });
    };
    const timer = setTimeout(
      () => this.activities.report(pending, { label: 'Working', fraction: null, cancel }),
      SLOW_EDIT_MS,
    );
    const outcome = await pending;
    clearTimeout(timer);
    if (isCancelled && this.status().revision !== revision) await this.connection.call('undo', []);
    this.activities.report(pending, null);
    return isCancelled ? { done: false } : outcome;
  }

  private connect(): Connection {
    return new Connection(this.startWorker(), memoryCapMb(), (event) => this.receive(event));
  }

  private receive(event: WorkerEvent): void {
    switch (event.type) {
      case 'status':
        return this.statuses.next({ ...event.status, info: event.newInfo ?? this.status().info });
      case 'frame':
        return this.publishFrame(event.frame);
      case 'snapshot':
        return this.snapshots.next((this.lastSnapshot = event.snapshot));
      case 'progress':
        return this.reportProgress(event.progress);
      case 'trouble':
        return this.messages.show(event.reason);
      case 'crash':
        return this.restart(event.reason);
    }
  }

  private publishFrame(frame: Frame): void {
    this.fruitlessRestarts = 0;
    requestAnimationFrame(() => this.connection.send({ type: 'shown' }));
    this.frames.next(frame);
  }

  private reportProgress(progress: Progress | null): void {
    this.busy = progress !== null;
    const cancel = (): void => {
      this.cancelLongWork();
      this.interruptions.next();
    };
    this.activities.report(
      this,
      progress && { label: `Going to generation ${brief(progress.target)}`, fraction: progress.fraction, cancel },
    );
  }

  private restart(reason: string): void {
    this.reportProgress(null);
    const { lastSnapshot, scene } = this;
    if (!lastSnapshot || ++this.fruitlessRestarts > MAX_FRUITLESS_RESTARTS) {
      this.messages.show(`The simulation cannot run (${reason}). Reload the page to try again.`);
    } else {
      this.connection = this.connect();
      void this.change('resume', lastSnapshot);
      if (scene) this.show(scene);
      this.messages.show(`The simulation stopped (${reason}) and was restarted from its last state.`);
    }
    this.interruptions.next();
  }
}
