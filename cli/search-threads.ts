import { type MessagePort, Worker } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { runBatch } from '../src/app/core/search/batch';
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
  const run = wrap<typeof runBatch>(nodeEndpoint(thread));
  // Comlink does not notice that a thread has died, so the batch under way is failed here.
  let rejectBatch: ((error: Refusal) => void) | undefined;
  let failure: Refusal | undefined;
  const fail = ({ message }: Error): void => {
    failure ??= new Refusal(
      `A thread of the search stopped (${message}). What was counted until then is in the result.`,
    );
    rejectBatch?.(failure);
  };
  thread.on('error', fail);
  thread.on('exit', (status) => fail(new Error(`exit status ${status}`)));
  return (batch) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      rejectBatch = reject;
      run(batch).then(resolve, fail);
    });
}

/** Runs in each search thread, and searches the batches that it is sent. */
export function serveBatches(port: MessagePort): void {
  expose(runBatch, nodeEndpoint(port));
}
