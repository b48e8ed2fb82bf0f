import { InjectionToken } from '@angular/core';
import { reportingDeath } from '../silent-death';
import type { FromWorker, Outcome, ToWorker } from './protocol';
import type { OperationName } from './traits';

export type WorkerEvent = Exclude<FromWorker, { type: 'reply' }>;

export type SimulationWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

/** Starts a simulation worker. */
export const SIMULATION_WORKER = new InjectionToken('Simulation worker', {
  factory: () => (): SimulationWorker =>
    reportingDeath(new Worker(new URL('./simulation.worker', import.meta.url), { type: 'module' })),
});

/** One simulation worker, from its start to its death, which is reported once as a `crash`. */
export class Connection {
  private readonly pending = new Map<number, (outcome: Outcome<unknown>) => void>();
  private calls = 0;
  private closed = false;

  constructor(
    private readonly worker: SimulationWorker,
    memoryMb: number,
    private readonly report: (event: WorkerEvent) => void,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => this.receive(data);
    this.worker.onerror = (event): void => {
      event.preventDefault();
      this.die(event.message ?? 'it could not be loaded');
    };
    this.send({ type: 'configure', memoryMb });
  }

  call(name: OperationName, args: readonly unknown[]): Promise<Outcome<unknown>> {
    if (this.closed) return Promise.resolve({ kind: 'crashed' });
    const id = ++this.calls;
    this.send({ type: 'call', id, name, args });
    return new Promise((resolve) => this.pending.set(id, resolve));
  }

  /** Ends the oldest unanswered call, which is the one under way. */
  cancelCurrent(): void {
    const [id] = this.pending.keys();
    if (id !== undefined) this.send({ type: 'cancel', id });
  }

  send(message: ToWorker): void {
    this.worker.postMessage(message, message.type === 'play' ? [message.port] : []);
  }

  close(): void {
    this.closed = true;
    this.worker.terminate();
    for (const resolve of this.pending.values()) resolve({ kind: 'crashed' });
    this.pending.clear();
  }

  private receive(message: FromWorker): void {
    if (this.closed) return;
    if (message.type === 'reply') this.settle(message);
    else if (message.type === 'crash') this.die(message.reason);
    else this.report(message);
  }

  private settle({ id, outcome }: Extract<FromWorker, { type: 'reply' }>): void {
    this.pending.get(id)?.(outcome);
    this.pending.delete(id);
  }

  private die(reason: string): void {
    if (this.closed) return;
    this.close();
    this.report({ type: 'crash', reason });
  }
}
