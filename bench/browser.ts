// What the page feels like: whether it keeps its rate, stays responsive, and stops when told to.
import type { App } from '../e2e/app';
import { openSoup, withApp } from './chromium';
import { type Row, atMost } from './harness';

const RATE = 100;
const RUN_MS = 5000;
const RATE_TOLERANCE = 25;
const ESCAPES = 5;
const LEAP_MS = 1500;

export async function* browser(): AsyncIterable<Row> {
  const { generations, longestTaskMs } = await withApp(runAtTopRate);
  const owed = (RATE * RUN_MS) / 1000;
  yield {
    work: `1000×1000 torus at rate ${RATE}, in ${RUN_MS / 1000} s`,
    ours: 'generations',
    result: String(generations),
    limit: { text: `${owed} ± ${RATE_TOLERANCE}`, met: Math.abs(generations - owed) <= RATE_TOLERANCE },
  };
  yield { work: 'The same run', ours: 'longest task', ...atMost(longestTaskMs, 50, 'ms') };
  const delays = await withApp(escapeLeaps);
  yield {
    work: 'Escape in a long leap on the plane',
    ours: `slowest of ${ESCAPES}`,
    ...atMost(Math.max(...delays), 250, 'ms'),
  };
}

async function runAtTopRate(app: App): Promise<{ generations: number; longestTaskMs: number }> {
  await openSoup(app, 'B3/S23', 'torus');
  await app.menu('Simulation', 'Rate…');
  await app.apply({ 'Generations per second': RATE });
  const run = await app.page.evaluateHandle(watchRun, RUN_MS);
  await app.keys('Enter');
  return run.evaluate(({ ended }) => ended);
}

/**
 * In the page: times the run that the next key starts. Chromium reports only tasks over 50 ms, so the longest is
 * bounded from above by the longest wait between the ticks of a timer that is always due.
 */
function watchRun(runMs: number): { ended: Promise<{ generations: number; longestTaskMs: number }> } {
  const started = new Promise<number>((resolve) =>
    addEventListener('keydown', () => resolve(performance.now()), { once: true, capture: true }),
  );
  const ended = started.then(async (start) => {
    let longestTaskMs = 0;
    for (let last = start; last - start < runMs;) {
      await new Promise((resolve) => setTimeout(resolve));
      const now = performance.now();
      longestTaskMs = Math.max(longestTaskMs, now - last);
      last = now;
    }
    const shown = document.querySelector('[data-testid=generation]')?.textContent ?? '';
    return { generations: Number(shown.replaceAll(',', '')), longestTaskMs };
  });
  return { ended };
}

async function escapeLeaps(app: App): Promise<number[]> {
  // Under Conway's rule a soup settles, and the leap is over in seconds. Under 34 Life it boils forever.
  await openSoup(app, 'B34/S34', 'unbounded');
  const delays: number[] = [];
  while (delays.length < ESCAPES) {
    await app.menu('Simulation', 'Go to generation…');
    await app.apply({ Generation: '1e9' });
    await app.page.getByRole('progressbar').waitFor();
    await app.page.waitForTimeout(LEAP_MS);
    const escape = await app.page.evaluateHandle(watchEscape);
    await app.keys('Escape');
    delays.push(await escape.evaluate(({ delay }) => delay));
  }
  return delays;
}

/** In the page: the time from the next key until the progress bar leaves, which it does when the worker has stopped. */
function watchEscape(): { delay: Promise<number> } {
  const bar = document.querySelector('progress');
  if (!bar) throw new Error('The leap ended before Escape was pressed.');
  const delay = new Promise<number>((resolve) =>
    addEventListener(
      'keydown',
      ({ timeStamp }) => {
        const observer = new MutationObserver(() => bar.isConnected || resolve(performance.now() - timeStamp));
        observer.observe(document.body, { childList: true, subtree: true });
      },
      { once: true, capture: true },
    ),
  );
  return { delay };
}
