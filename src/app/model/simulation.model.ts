import { computed, inject, Injectable, type OnDestroy, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { BehaviorSubject, type Observable, ReplaySubject, Subject, distinctUntilKeyChanged, skip } from 'rxjs';
import { brief } from '../core/numbers';
import { CONWAY, type Rule } from '../core/rules/rule';
import { NO_INFO } from '../core/world';
import { Activities } from './activities';
import { memoryCapMb } from './device';
import { Messages } from './messages';
import { Connection, SIMULATION_WORKER, type WorkerEvent } from './simulation/connection';
import type { Operations } from './simulation/operations';
import type { Frame, Outcome, Progress, Scene } from './simulation/protocol';
import { saveStateOf } from './simulation/save-state';
import type { Snapshot } from './simulation/snapshot';
import type { Status } from './simulation/status';
import { type OperationName, TRAITS, type Traits } from './simulation/traits';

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
  hasLaterEdits: false,
  firstGeneration: 0n,
  lastGeneration: 0n,
  undo: null,
  redo: null,
  descriptionId: 0,
  saveState: saveStateOf('blank', 0n),
  isScratch: false,
  selection: null,
  ghost: null,
};

/** A worker that dies this often in a row, without ever answering, is not started again. */
const MAX_FRUITLESS_RESTARTS = 3;

type ResultOf<Name extends OperationName> =
  ReturnType<Operations[Name]> extends Generator<unknown, infer Result> ? Result : ReturnType<Operations[Name]>;

/** A change resolves to its outcome. A query resolves to its answer, or to undefined if the user was told why not. */
type Calls = {
  readonly [Name in OperationName]: (
    ...args: Parameters<Operations[Name]>
  ) => Promise<(typeof TRAITS)[Name]['kind'] extends 'query' ? ResultOf<Name> | undefined : Outcome<ResultOf<Name>>>;
};

/** Declares the methods that the constructor makes from the table. */
const WithOperations = class {} as new () => Calls;

/**
 * The world as the page knows it. The cells live in a worker, each of whose operations is a method here:
 * `paint`, `fill`, `goTo`, `undo` and the rest of `simulation/operations.ts`.
 */
@Injectable({ providedIn: 'root' })
export class SimulationModel extends WithOperations implements OnDestroy {
  private readonly messages = inject(Messages);
  private readonly activities = inject(Activities);
  private readonly statuses = new ReplaySubject<Status>(1);
  private readonly frames = new ReplaySubject<Frame>(1);
  private readonly snapshots = new Subject<Snapshot>();
  private readonly runs = new BehaviorSubject(false);
  private readonly stops = new Subject<void>();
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
  /** A run has ended, and the status shows where. */
  readonly stop$: Observable<void> = this.stops.asObservable();
  readonly running$: Observable<boolean> = this.runs.asObservable();
  readonly status: Signal<Status> = toSignal(this.status$, { initialValue: BEFORE_START });
  readonly rule: Signal<Rule> = computed(() => this.status().rule);
  readonly frame: Signal<Frame | undefined> = toSignal(this.frame$);
  readonly running: Signal<boolean> = toSignal(this.running$, { requireSync: true });

  constructor() {
    super();
    for (const name of Object.keys(TRAITS) as OperationName[]) {
      Object.assign(this, { [name]: (...args: unknown[]) => this.call(name, args) });
    }
  }

  /** Whether an edit has been sent that the status does not show yet. */
  get isEditing(): boolean {
    return this.editsInFlight > 0;
  }

  /** Whether a change is showing progress. */
  get isBusy(): boolean {
    return this.busy;
  }

  /** Notes that a run is on. `ControllerService` schedules its steps. */
  start(): void {
    if (!this.running()) this.runs.next(true);
  }

  async stop(): Promise<void> {
    if (!this.running()) return;
    this.runs.next(false);
    await this.halt();
    this.stops.next();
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

  /** Lets a `Player` run its worlds in the worker, apart from this one. */
  serve(port: MessagePort): void {
    this.connection.send({ type: 'play', port });
  }

  ngOnDestroy(): void {
    this.connection.close();
  }

  private async call(name: OperationName, args: unknown[]): Promise<unknown> {
    const { kind, stopsRun, isSlow }: Traits = TRAITS[name];
    if (typeof stopsRun === 'function' ? stopsRun(this.status()) : stopsRun) void this.stop();
    const pending = this.connection.call(name, args);
    this.editsInFlight += Number(kind === 'edit');
    const outcome = await (isSlow ? this.watched(pending) : pending);
    this.editsInFlight -= Number(kind === 'edit');
    if (outcome.kind === 'refused') this.messages.show(outcome.reason);
    if (kind !== 'query') return outcome;
    return outcome.kind === 'done' ? outcome.result : undefined;
  }

  /** Shows an edit that is taking long. It cannot be interrupted, so cancelling it undoes it when it ends. */
  private async watched(pending: Promise<Outcome<unknown>>): Promise<Outcome<unknown>> {
    const { revision } = this.status();
    let isCancelled = false;
    const cancel = (): void => {
      isCancelled = true;
      this.activities.report(pending, { label: 'Cancelling', cancel });
    };
    const outcome = await this.activities.watch(pending, { label: 'Working', cancel });
    if (isCancelled && this.status().revision !== revision) await this.undo();
    return isCancelled ? { kind: 'cancelled' } : outcome;
  }

  private connect(): Connection {
    return new Connection(this.startWorker(), memoryCapMb(), (event) => this.receive(event));
  }

  private receive(event: WorkerEvent): void {
    switch (event.type) {
      case 'status':
        return this.statuses.next({ ...this.status(), ...event.status });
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
      void this.stop();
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
      void this.resume(lastSnapshot);
      if (scene) this.show(scene);
      this.messages.show(`The simulation stopped (${reason}) and was restarted from its last state.`);
    }
    void this.stop();
  }
}
