import { engine } from './engine';
import { SIMULATION_WORKER, type SimulationWorker } from '../app/model/simulation/connection';
import { Host } from '../app/model/simulation/host';

/** The real simulation, in this thread: it starts at once, and its messages still arrive later and as copies. */
function workerInThread(): SimulationWorker {
  let isEnded = false;
  const later = <Message>(message: Message, deliver: (copy: Message) => void) => {
    const copy = structuredClone(message);
    queueMicrotask(() => isEnded || deliver(copy));
  };
  const host = new Host(engine, (message) =>
    later(message, (data) => worker.onmessage?.call(worker as Worker, new MessageEvent('message', { data }))),
  );
  const worker: SimulationWorker = {
    onmessage: null,
    onerror: null,
    postMessage: (message) =>
      message.type === 'play' || later(message, (copy) => copy.type === 'configure' || host.receive(copy)),
    terminate: () => (isEnded = true),
  };
  return worker;
}

export const IN_THREAD = { provide: SIMULATION_WORKER, useValue: workerInThread };

export const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

export async function until(holds: () => unknown) {
  while (!(await holds())) await pause(1);
}
