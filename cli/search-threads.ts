import { type MessagePort, Worker } from 'node:worker_threads';
import { type Batch, runBatch } from '../src/app/core/search/batch';
import type { SearchResult } from '../src/app/core/search/result';
import type { BatchRunner } from '../src/app/core/search/search';
import { Refusal } from '../src/app/core/refusal';

/**
 * Calls `work` with a runner for each of `count` threads, and ends the threads afterward. Each thread runs the
 * command's own bundle.
 */
export async function withThreads(count: number, work: (runners: BatchRunner[]) => Promise<unknown>): Promise<void> {
  const threads = Array.from({ length: count }, () => new Worker(__filename));
  try {
    await work(threads.map(runnerOn));
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

function runnerOn(thread: Worker): BatchRunner {
  let pending: { resolve(result: SearchResult): void; reject(error: Refusal): void } | undefined;
  let failure: Refusal | undefined;
  const fail = (cause: string): void => {
    failure ??= new Refusal(`A thread of the search stopped (${cause}). What was counted until then is in the result.`);
    pending?.reject(failure);
  };
  thread.on('message', (result: SearchResult) => pending?.resolve(result));
  thread.on('error', (error) => fail(error.message));
  thread.on('exit', (status) => fail(`exit status ${status}`));
  return (batch) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      pending = { resolve, reject };
      thread.postMessage(batch);
    });
}

/** What such a thread does. */
export function serveBatches(port: MessagePort): void {
  port.on('message', (batch: Batch) => port.postMessage(runBatch(batch)));
}
