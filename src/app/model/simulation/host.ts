import { type Engine } from '../../core/engine/engine';
import { Refusal } from '../../core/refusal';
import { Editor } from './editor';
import { type Operations, changesTo, queriesOf } from './operations';
import { Projector } from './projector';
import type { Call, Outcome, Progress, ToWorker } from './protocol';
import { type Post, Publisher, crashOf } from './publisher';
import { Session } from './session';
import type { Sliced } from './timeline-stepper';
import { TRAITS } from './traits';

interface Task {
  readonly call: Call;
  readonly work: Sliced<unknown>;
  readonly started: number;
}

const PROGRESS_AFTER_MS = 200;

/** The worker's main loop: it answers calls in order, and lets messages in between the slices of long work. */
export class Host {
  private readonly operations: Operations;
  private readonly publisher: Publisher;
  private readonly waiting: Call[] = [];
  private task: Task | null = null;
  private showsProgress = false;
  private isMidStep = false;
  private sliceIsDue = false;

  /** Posting to oneself yields to other messages without a timer's 4 ms delay. */
  private readonly alarm = new MessageChannel();

  constructor(
    engine: Engine,
    private readonly post: Post,
  ) {
    const session = new Session(engine);
    const editor = new Editor(session);
    const projector = new Projector(session, editor);
    this.publisher = new Publisher(session, editor, projector, post);
    this.operations = { ...changesTo(session, editor), ...queriesOf(session, editor, projector, this.publisher) };
    this.alarm.port1.onmessage = (): void => {
      this.sliceIsDue = false;
      if (this.task) this.workOn(this.task);
      this.serve();
    };
  }

  receive(message: Exclude<ToWorker, { type: 'configure' | 'play' }>): void {
    if (message.type === 'scene') return this.publisher.setScene(message.scene);
    if (message.type === 'shown') return this.publisher.frameShown();
    if (message.type === 'call') this.waiting.push(message);
    else if (this.task?.call.id === message.id) this.finish(this.task.call, { kind: 'cancelled' });
    this.serve();
  }

  private serve(): void {
    for (let call; (call = this.waiting.at(0));) {
      if (this.task && TRAITS[call.name].kind !== 'query') {
        if (!this.givesWay(this.task)) break;
        this.finish(this.task.call, { kind: 'cancelled' });
      }
      this.waiting.shift();
      this.begin(call);
    }
    if (!this.task || this.sliceIsDue) return;
    this.sliceIsDue = true;
    this.alarm.port2.postMessage(null);
  }

  /**
   * Whether a task is cancelled for the next change. Long work is, and so is a run, but only between steps, so that it
   * stops on a multiple of its stride.
   */
  private givesWay({ call }: Task): boolean {
    return this.showsProgress || (TRAITS[call.name].kind === 'run' && !this.isMidStep);
  }

  private begin(call: Call): void {
    this.attempt(call, () => {
      const result: unknown = Reflect.apply(this.operations[call.name], null, call.args);
      if (isSliced(result)) this.workOn((this.task = { call, work: result, started: performance.now() }));
      else this.finish(call, { kind: 'done', result });
    });
  }

  private workOn({ call, work, started }: Task): void {
    this.attempt(call, () => {
      const slice = work.next();
      if (slice.done) return this.finish(call, { kind: 'done', result: slice.value });
      this.isMidStep = slice.value !== null;
      if (performance.now() - started > PROGRESS_AFTER_MS) this.showProgress(slice.value);
      this.publisher.progressed();
    });
  }

  private attempt(call: Call, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof Refusal) return this.finish(call, { kind: 'refused', reason: error.message });
      this.task = null;
      this.post(crashOf(error));
    }
  }

  private finish(call: Call, outcome: Outcome<unknown>): void {
    const { kind } = TRAITS[call.name];
    if (kind !== 'query') {
      this.task = null;
      this.showProgress(null);
      this.publisher.changed({ running: kind === 'run' });
    }
    this.post({ type: 'reply', id: call.id, outcome });
  }

  private showProgress(progress: Progress | null): void {
    if (progress || this.showsProgress) this.post({ type: 'progress', progress });
    this.showsProgress = progress !== null;
  }
}

function isSliced(result: unknown): result is Sliced<unknown> {
  return Object.prototype.toString.call(result) === '[object Generator]';
}
