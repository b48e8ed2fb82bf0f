import { DestroyRef, inject } from '@angular/core';
import { Activities } from '../activities';
import { memoryCapMb } from '../device';
import { Messages } from '../messages';
import { reportingDeath } from '../silent-death';
import { proxy, type Remote, wrap } from 'comlink';
import { messageOf } from '../../core/refusal';
import '../../player/refusal-transfer';
import type { JobName, Jobs, JobService } from './jobs';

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

  constructor() {
    inject(DestroyRef).onDestroy(() => this.takeIdle()?.terminate());
  }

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
      if (!this.running.has(cancel)) return;
      onFailure(message);
      cancel();
    };
    const succeed = (result: unknown): void => {
      if (!this.running.has(cancel)) return;
      finish(result as JobResult<Name>);
      this.takeIdle()?.terminate();
      this.idle = { worker, timer: setTimeout(() => this.takeIdle()?.terminate(), IDLE_MS) };
    };
    const onProgress = (fraction: number): void => {
      if (label && this.running.has(cancel)) this.activities.report(promise, { label, fraction, cancel });
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      fail(`That could not be done, because its worker stopped (${event.message ?? 'it could not be loaded'}).`);
    };
    this.running.add(cancel);
    serviceOf(worker)
      .run(name, args, memoryCapMb(), proxy(onProgress))
      .then(succeed, (error: unknown) => fail(messageOf(error)));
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

const services = new WeakMap<Worker, Remote<JobService>>();

/** Comlink listens to a worker for as long as it lives, so each is wrapped only once. */
function serviceOf(worker: Worker): Remote<JobService> {
  if (!services.has(worker)) services.set(worker, wrap<JobService>(worker));
  return services.get(worker)!;
}

/** For work that all of the device's cores share. With more than two, one is left to the page. */
export function runnerForEachCore(): JobRunner[] {
  const cores = navigator.hardwareConcurrency;
  return Array.from({ length: cores > 2 ? cores - 1 : cores }, () => new JobRunner());
}
