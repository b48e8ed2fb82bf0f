import { Refusal } from '../../core/refusal';
import { bornFromNothing } from '../../core/rules/rule';
import type { PatternInfo } from '../../core/world';
import { Pacer } from './pacer';
import type { Projector } from './projector';
import type { FromWorker, Scene } from './protocol';
import type { Session } from './session';

export type Post = (message: FromWorker, transfer?: Transferable[]) => void;

/** No more than three new pictures a second, for rules that flash the whole grid. */
const FLASH_REST_MS = 350;
/** Each rests this many times as long as it took. */
const REST = { frame: 2, status: 10, snapshot: 40 };
const STATUS_REST_MS = 16;
const RUNNING_SNAPSHOT_REST_MS = 2000;

/** Keeps the page up to date with statuses, frames and snapshots, without letting them slow the evolution much. */
export class Publisher {
  private scene: Scene | null = null;
  private frameIsStale = false;
  private frameIsOnItsWay = false;
  private shownGeneration = -1n;
  private savedState = '';
  private sentInfo: PatternInfo | null = null;
  private readonly statuses = new Pacer(() => this.guard(() => this.sendStatus()));
  private readonly frames = new Pacer(() => this.guard(() => this.sendFrame()));
  private readonly snapshots = new Pacer(() => this.guard(() => this.sendSnapshot()));

  constructor(
    private readonly session: Session,
    private readonly projector: Projector,
    private readonly post: Post,
  ) {}

  setScene(scene: Scene): void {
    this.scene = scene;
    this.requestFrame();
  }

  /** The page is ready for another frame. One that is hidden never is, so it costs no drawing. */
  frameShown(): void {
    this.frameIsOnItsWay = false;
    if (this.frameIsStale) this.requestFrame();
  }

  /** A change has ended. Its status goes at once, so that the page knows it before the reply. */
  changed({ running }: { running: boolean }): void {
    this.requestFrame();
    this.sendStatus();
    if (running) this.snapshots.afterRest(REST.snapshot, RUNNING_SNAPSHOT_REST_MS);
    else this.snapshots.afterLull();
  }

  /** Long work has got a little further. */
  progressed(): void {
    if (this.session.universe.generation !== this.shownGeneration) this.requestFrame();
    this.statuses.afterRest(REST.status, STATUS_REST_MS);
  }

  flushSnapshot(): void {
    this.snapshots.flush();
  }

  requestFrame(): void {
    this.frameIsStale = true;
    if (!this.scene || this.frameIsOnItsWay) return;
    const { rule, generation } = this.session.universe;
    const wouldFlash = generation !== this.shownGeneration && bornFromNothing(rule) && !this.scene.allowFlashing;
    this.frames.afterRest(REST.frame, wouldFlash ? FLASH_REST_MS : 0);
  }

  private sendStatus(): void {
    // Comments may be megabytes long, so they go only when they change.
    const { info, ...status } = this.session.status();
    this.post({ type: 'status', status, newInfo: info === this.sentInfo ? null : info });
    this.sentInfo = info;
  }

  private sendFrame(): void {
    if (!this.scene) return;
    this.frameIsStale = false;
    const frame = this.projector.frame(this.scene);
    this.frameIsOnItsWay = true;
    this.shownGeneration = this.session.universe.generation;
    this.post({ type: 'frame', frame }, [frame.shades.buffer, ...(frame.tints ? [frame.tints.buffer] : [])]);
  }

  private sendSnapshot(): void {
    const { revision, unsaved } = this.session.history.notes;
    const state = `${revision} ${unsaved} ${this.session.universe.generation}`;
    if (state === this.savedState) return;
    this.savedState = state;
    this.post({ type: 'snapshot', snapshot: this.session.snapshot() });
  }

  /** These chores also run from timers, where nobody waits for an answer. */
  private guard(chore: () => void): void {
    try {
      chore();
    } catch (error) {
      this.post(error instanceof Refusal ? { type: 'trouble', reason: error.message } : crashOf(error));
    }
  }
}

export function crashOf(error: unknown): FromWorker {
  return { type: 'crash', reason: error instanceof Error ? error.message : String(error) };
}
