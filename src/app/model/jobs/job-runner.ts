import { inject } from '@angular/core';
import { Activities } from '../activities';
import { memoryCapMb } from '../device';
import { Messages } from '../messages';
import { reportingDeath } from '../silent-death';
import type { JobEvent, JobName, JobRequest, Jobs } from './jobs';

export type JobResult<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

export interface JobOptions {
  /** Shown beside the progress bar. Without one, the job runs unseen. */
  readonly label?: string;
  /** Takes the reason for a failure, which is otherwise shown as a message. */
  readonly onFailure?: (message: string) => void;
}

/** An idle worker is ended after this long, which gives its memory back. */
const IDLE_MS = 30_000;

/** Runs each job in a worker of its own, so that none waits for another. Create it in an injection context. */
export class JobRunner {
  private readonly activities = inject(Activities);
  private readonly messages = inject(Messages);
  /** What cancels each job under way. */
  private readonly running = new Set<() => void>();
  private idle: { worker: Worker; timer: ReturnType<typeof setTimeout> } | null = null;

  /** Undefined if the job was cancelled or failed. */
  run<Name extends JobName>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    { label, onFailure = (message) => this.messages.show(message) }: JobOptions = {},
  ): Promise<JobResult<Name> | undefined> {
    const worker =
      this.takeIdle() ?? reportingDeath(new Worker(new URL('./job.worker', import.meta.url), { type: 'module' }));
    const { promise, resolve } = Promise.withResolvers<JobResult<Name> | undefined>();
    const finish = (result?: JobResult<Name>): void => {
      worker.onmessage = null;
      // One that dies while it is idle must not be given the next job.
      worker.onerror = (): unknown => this.idle?.worker === worker && this.takeIdle();
      this.running.delete(cancel);
      resolve(result);
    };
    const cancel = (): void => {
      worker.terminate();
      finish();
    };
    const fail = (message: string): void => {
      onFailure(message);
      cancel();
    };
    worker.onmessage = ({ data }: MessageEvent<JobEvent>): void => {
      if (data.type === 'failure') return fail(data.message);
      if (data.type === 'progress') return this.activities.report(promise, label ? { label, ...data, cancel } : null);
      finish(data.result as JobResult<Name>);
      this.takeIdle()?.terminate();
      this.idle = { worker, timer: setTimeout(() => this.takeIdle()?.terminate(), IDLE_MS) };
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      fail(`That could not be done, because its worker stopped (${event.message ?? 'it could not be loaded'}).`);
    };
    this.running.add(cancel);
    worker.postMessage({ name, args, memoryMb: memoryCapMb() } satisfies JobRequest);
    return label ? this.activities.watch(promise, { label, cancel }) : promise;
  }

  /** Cancels the jobs under way. */
  cancel(): void {
    for (const cancel of this.running) cancel();
  }

  private takeIdle(): Worker | undefined {
    const { idle } = this;
    clearTimeout(idle?.timer);
    this.idle = null;
    return idle?.worker;
  }
}

/** For work that all of the device's cores share. With more than two, one is left to the page. */
export function runnerForEachCore(): JobRunner[] {
  const cores = navigator.hardwareConcurrency;
  return Array.from({ length: cores > 2 ? cores - 1 : cores }, () => new JobRunner());
}
