// When things break: a worker that dies, an unexpected error, a browser without SIMD.
import type { Worker } from '@playwright/test';
import { FIRST_POPULATIONS, eventually, expect, test, watchConsole } from './app';
import { Board } from './board';
import { GLIDER } from '../src/testing/known-patterns';
import { expectMessage } from './messages';

const DEATHS = {
  'throws an error': () =>
    void setTimeout(() => {
      throw new Error('a test of recovery');
    }),
  'closes without a word': () => void setTimeout(() => self.close()),
};

/** Resolves to what reads the last generation that the worker has handed to the page for safekeeping. */
async function watchSnapshots(worker: Worker) {
  const kept = await worker.evaluateHandle(() => {
    const kept = { generation: -1 };
    const post = self.postMessage;
    self.postMessage = (message, options) => {
      post(message, options as WindowPostMessageOptions);
      if (message.type === 'snapshot') kept.generation = Number(message.snapshot.generation);
    };
    return kept;
  });
  return () => kept.evaluate(({ generation }) => generation);
}

for (const [death, die] of Object.entries(DEATHS)) {
  test(`a worker that ${death} is restarted from its last state`, async ({ app, page }) => {
    // The first worker is the simulation's. Those that read files come later, from another script.
    const script = page.workers()[0].url();
    const simulationWorker = () => page.workers().findLast((worker) => worker.url() === script)!;
    const board = await Board.torus(app, 12, GLIDER, [2, 2]);
    const lastKept = await watchSnapshots(simulationWorker());
    await app.keys(...Array(4).fill('Space'));
    await eventually(lastKept).toBe(4);

    await simulationWorker().evaluate(die);
    await expectMessage(app, 'restarted from its last state');
    await app.keys(...Array(4).fill('Space'));
    await app.expectCounters(8, 5);
    await board.expectCells(GLIDER, [4, 4]);

    await app.keys('Enter');
    await app.passes(9);
    await simulationWorker().evaluate(die);
    await expect(app.button('Run')).toBeVisible();
    await app.keys('r');
    await app.expectCounters(0, 5);
    await board.expectCells(GLIDER, [2, 2]);
  });
}

test('anything unexpected becomes a message, and the application goes on', async ({ app, page }) => {
  await page.evaluate(DEATHS['throws an error']);
  await expectMessage(app, 'Something went wrong: a test of recovery');
  await page.evaluate(() => void Promise.reject(new Error('a broken promise')));
  await expectMessage(app, 'Something went wrong: a broken promise');
  await app.keys('Space');
  await app.expectCounters(1, FIRST_POPULATIONS[1]);
});

test('a worker that cannot be loaded is reported', async ({ page }) => {
  await page.route('**/worker-*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByTestId('message').last()).toContainText('The simulation cannot run');
});

const LACKS = {
  'WebAssembly SIMD': () => void (WebAssembly.validate = () => false),
  WebAssembly: () => void Reflect.deleteProperty(window, 'WebAssembly'),
};

test('a browser without the CSS that the colors need is told which versions have it', async ({ page }) => {
  await page.addInitScript(() => void (CSS.supports = () => false));
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(/needs light-dark\(\).*Safari 17\.5/);
});

for (const [lack, remove] of Object.entries(LACKS)) {
  test(`a browser without ${lack} is told so`, async ({ page }) => {
    const complaints = watchConsole(page);
    await page.addInitScript(remove);
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('needs WebAssembly SIMD');
    expect(complaints).toEqual([]);
  });
}
