import { inject } from '@angular/core';
import { Activities } from '../activities';
import { memoryCapMb } from '../device';
import { Messages } from '../messages';
import type { JobEvent, JobName, JobRequest, Jobs } from './jobs';

export type JobResult<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

export interface JobOptions {
  /** Shown beside the progress bar. Without one, the job runs unseen. */
  readonly label?: string;
  /** Takes the reason for a failure, which is otherwise shown as a message. */
  readonly onFailure?: (message: string) => void;
}

const PROGRESS_AFTER_MS = 250;
/** An idle worker is ended after this long, which gives its memory back. */
const IDLE_MS = 30_000;

/** Runs one job at a time in a worker of its own. A new job cancels the last. Create it in an injection context. */
export class JobRunner {
  private readonly activities = inject(Activities);
  private readonly messages = inject(Messages);
  private worker: Worker | null = null;
  private settle: ((result: unknown) => void) | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Undefined if the job was cancelled or failed. */
  run<Name extends JobName>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    { label, onFailure = (message) => this.messages.show(message) }: JobOptions = {},
  ): Promise<JobResult<Name> | undefined> {
    if (this.settle) this.cancel();
    clearTimeout(this.timer);
    const report = (fraction: number | null): void => {
      clearTimeout(this.timer);
      if (label) this.activities.report(this, { label, fraction, cancel: () => this.cancel() });
    };
    const fail = (message: string): void => {
      onFailure(message);
      this.cancel();
    };

    this.worker ??= new Worker(new URL('./job.worker', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<JobEvent>): void => {
      if (data.type === 'progress') report(data.fraction);
      else if (data.type === 'failure') fail(data.message);
      else this.finish(data.result);
    };
    this.worker.onerror = (event): void => {
      event.preventDefault();
      fail(`That could not be done, because its worker stopped (${event.message ?? 'it could not be loaded'}).`);
    };
    this.worker.postMessage({ name, args, memoryMb: memoryCapMb() } satisfies JobRequest);
    this.timer = setTimeout(() => report(null), PROGRESS_AFTER_MS);
    return new Promise((resolve) => (this.settle = resolve as (result: unknown) => void));
  }

  cancel(): void {
    if (!this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = null;
    this.finish(undefined);
  }

  private finish(result: unknown): void {
    clearTimeout(this.timer);
    if (this.worker) this.timer = setTimeout(() => this.cancel(), IDLE_MS);
    this.activities.report(this, null);
    this.settle?.(result);
    this.settle = null;
  }
}
