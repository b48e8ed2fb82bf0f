// Long runs at full speed in Chromium: what Stop when settled costs, and whether memory stays flat.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../e2e/app';
import { openSoup, withApp } from './chromium';
import { type Row, atMost, figure } from './harness';

/** A soup under this rule boils forever, so the watch never ends the run. */
const RESTLESS_RULE = 'B34/S34';
const WATCH_ROUNDS = 3;
const WATCH_MS = 8000;
const MINUTES = 10;
const SAMPLES_PER_MINUTE = 12;

export async function* watching(): AsyncIterable<Row> {
  const [plain, watched] = await withApp(async (app) => {
    await openSoup(app, RESTLESS_RULE, 'torus');
    await app.menu('Simulation', 'Full speed');
    const best = [0, 0];
    for (let run = 0; run < 2 * WATCH_ROUNDS; run++) {
      best[run % 2] = Math.max(best[run % 2], await generationsPerSecond(app));
      await app.menu('Simulation', 'Stop when settled');
    }
    return best;
  });
  yield {
    work: 'Stop when settled, beside a run without it',
    ours: figure(watched, 'gen/s'),
    peer: figure(plain, 'gen/s'),
    ...atMost(100 * (1 - watched / plain), 20, '% slower'),
  };
}

/** Each surface has a browser of its own, and both run at once. */
export async function* stamina(): AsyncIterable<Row> {
  yield* await Promise.all((['torus', 'unbounded'] as const).map((edges) => withApp((app) => memoryRow(app, edges))));
}

async function memoryRow(app: App, edges: 'torus' | 'unbounded'): Promise<Row> {
  // A torus that settled would skip its cycle, and have next to nothing to do.
  await openSoup(app, edges === 'torus' ? RESTLESS_RULE : 'B3/S23', edges);
  await app.menu('Simulation', 'Full speed');
  await app.keys('Enter');
  const samples: number[] = [];
  while (samples.length < MINUTES * SAMPLES_PER_MINUTE) {
    await sleep(60_000 / SAMPLES_PER_MINUTE);
    samples.push(await residentMb(app));
  }
  if (!(await app.page.getByRole('button', { name: 'Stop' }).isVisible())) throw new Error('The run ended early.');
  // Peaks are compared, since history fills its budget and is thinned in turn.
  const early = Math.max(...samples.slice(0, 3 * SAMPLES_PER_MINUTE));
  const late = Math.max(...samples.slice(-3 * SAMPLES_PER_MINUTE));
  return {
    work: `Peak in minutes 8–10, beside 1–3, ${edges}`,
    ours: figure(late, 'MB'),
    peer: figure(early, 'MB'),
    ...atMost(late / early, 1.5),
  };
}

async function generationsPerSecond(app: App): Promise<number> {
  await app.keys('r', 'Enter');
  await sleep(1000);
  const from = await app.counter('generation');
  const started = performance.now();
  await sleep(WATCH_MS);
  const to = await app.counter('generation');
  const ended = performance.now();
  await app.keys('Enter');
  return (1000 * Number(to - from)) / (ended - started);
}

/** The resident memory of the largest renderer, which holds the page and its workers. */
async function residentMb(app: App): Promise<number> {
  const session = await app.page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join(',')], { encoding: 'utf8' });
  return Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024;
}
