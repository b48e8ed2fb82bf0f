import { Refusal } from '../../core/refusal';
import { canFlash } from '../../core/rules/rule-on-surface';
import type { Editor } from './editor';
import { Throttle } from './throttle';
import type { Projector } from './projector';
import type { FromWorker, Scene } from './protocol';
import type { Session } from './session';
import { type Status, statusOf } from './status';

export type Post = (message: FromWorker, transfer?: Transferable[]) => void;

/** No more than three new pictures a second, for rules that flash the whole grid. */
const FLASH_REST_MS = 350;
/** After sending each, the worker waits this many times as long as that took. */
const REST = { frame: 2, status: 10, snapshot: 40 };
const STATUS_REST_MS = 16;
const RUNNING_SNAPSHOT_REST_MS = 2000;

/**
 * Sends the page statuses, frames and snapshots. After each it waits several times as long as that one took, so that
 * it never slows a run much.
 */
export class Publisher {
  private scene: Scene | null = null;
  private frameIsStale = false;
  private frameIsOnItsWay = false;
  private shownGeneration = -1n;
  private snapshotOf = { edition: NaN, generation: -1n };
  private sent: Partial<Pick<Status, 'info' | 'rule'>> = {};
  private readonly statuses = new Throttle(() => this.guard(() => this.sendStatus()));
  private readonly frames = new Throttle(() => this.guard(() => this.sendFrame()));
  private readonly snapshots = new Throttle(() => this.guard(() => this.sendSnapshot()));

  constructor(
    private readonly session: Session,
    private readonly editor: Editor,
    private readonly projector: Projector,
    private readonly post: Post,
  ) {
    session.onLeave = (): void => this.flushSnapshot();
  }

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
    this.refresh();
    // A run must not put off the snapshot that an edit is waiting for.
    const isEdited = this.session.history.notes.edition !== this.snapshotOf.edition;
    if (!running) this.snapshots.afterLull();
    else if (!isEdited) this.snapshots.afterRest(REST.snapshot, RUNNING_SNAPSHOT_REST_MS);
  }

  refresh(): void {
    this.requestFrame();
    this.sendStatus();
  }

  /** Long work has got a little further. */
  progressed(): void {
    if (this.session.universe.generation !== this.shownGeneration) this.requestFrame();
    this.statuses.afterRest(REST.status, STATUS_REST_MS);
  }

  flushSnapshot(): void {
    this.snapshots.flush();
  }

  private requestFrame(): void {
    this.frameIsStale = true;
    if (!this.scene || this.frameIsOnItsWay) return;
    const { generation } = this.session.universe;
    const wouldFlash =
      generation !== this.shownGeneration && canFlash(this.session.universe) && !this.scene.allowFlashing;
    this.frames.afterRest(REST.frame, wouldFlash ? FLASH_REST_MS : 0);
  }

  private sendStatus(): void {
    // Comments and rule files may be megabytes long, so they are sent only when they change.
    const { info, rule, ...rest } = statusOf(this.session, this.editor);
    const { sent } = this;
    this.post({
      type: 'status',
      status: { ...rest, ...(info !== sent.info && { info }), ...(rule !== sent.rule && { rule }) },
    });
    this.sent = { info, rule };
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
    const { edition } = this.session.history.notes;
    const { generation } = this.session.universe;
    const isSent = edition === this.snapshotOf.edition && generation === this.snapshotOf.generation;
    if (isSent || this.session.isScratch) return;
    this.snapshotOf = { edition, generation };
    this.post({ type: 'snapshot', snapshot: this.session.snapshot() });
  }

  /** These tasks also run from timers, where no caller could catch an error. */
  private guard(task: () => void): void {
    try {
      task();
    } catch (error) {
      this.post(error instanceof Refusal ? { type: 'trouble', reason: error.message } : crashOf(error));
    }
  }
}

export function crashOf(error: unknown): FromWorker {
  return { type: 'crash', reason: error instanceof Error ? error.message : String(error) };
}
