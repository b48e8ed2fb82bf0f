import { once } from 'node:events';
import { type MessagePort, Worker } from 'node:worker_threads';
import { type Batch, runBatch } from '../src/app/core/search/batch';
import type { SearchResult } from '../src/app/core/search/result';
import type { Runner } from '../src/app/core/search/search';

/** Lends the work a runner on each of so many threads. The command is one file, so a thread runs that same file. */
export async function withThreads(count: number, work: (runners: Runner[]) => Promise<unknown>): Promise<void> {
  const threads = Array.from({ length: count }, () => new Worker(__filename));
  try {
    await work(threads.map((thread) => (batch) => runOn(thread, batch)));
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

async function runOn(thread: Worker, batch: Batch): Promise<SearchResult> {
  thread.postMessage(batch);
  const [result] = (await once(thread, 'message')) as [SearchResult];
  return result;
}

/** What such a thread does. */
export function serveBatches(port: MessagePort): void {
  port.on('message', (batch: Batch) => port.postMessage(runBatch(batch)));
}
