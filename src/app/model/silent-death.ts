// A worker that the browser ends, as it may when memory runs short, raises no event. So a worker holds a Web Lock for
// life, and the page learns of its death by being granted that lock.

interface LockNotice {
  readonly lifeLock: string;
}

/** For a worker to call as it starts. */
export function holdLifeLock(): void {
  const notice: LockNotice = { lifeLock: `vivarium-worker-${Math.random()}` };
  navigator.locks?.request(notice.lifeLock, () => new Promise(() => postMessage(notice))).catch(() => undefined);
}

/** Makes a new worker raise an `error` event however it ends, by `terminate` too. */
export function reportingDeath(worker: Worker): Worker {
  const reportDeath = (): boolean => worker.dispatchEvent(new ErrorEvent('error', { message: 'it was ended' }));
  worker.addEventListener('message', (event: MessageEvent<Partial<LockNotice>>) => {
    if (event.data.lifeLock === undefined) return;
    event.stopImmediatePropagation();
    void navigator.locks.request(event.data.lifeLock, reportDeath);
  });
  return worker;
}
