// Opens the built application in Chromium, for the suites that measure the page.
import { chromium } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../e2e/app';
import { BUILT_COMMAND, whileServing } from '../e2e/command-runner';
import { writePattern } from '../src/app/core/formats/write';
import { soup } from './soups';

/** Serves the application with the built command, and lends it as a first visit leaves it, in a window of 1280×720. */
export async function withApp<T>(use: (app: App) => Promise<T>): Promise<T> {
  let result!: T;
  await whileServing(process.execPath, [BUILT_COMMAND, '--port', '0'], async (url) => {
    const browser = await chromium.launch({ executablePath: process.env['CHROME_BIN'] });
    try {
      const app = new App(await browser.newPage({ serviceWorkers: 'block' }));
      await app.visit(url);
      result = await use(app);
    } finally {
      await browser.close();
    }
  });
  return result;
}

/** Opens a 1000×1000 soup, and waits until it is showing. */
export async function openSoup(app: App, rule: string, edges: 'torus' | 'unbounded'): Promise<void> {
  await app.open(Buffer.from(writePattern(soup(1000, rule, edges), 'rle')));
  while ((await app.counter('population')) < 400_000n) await sleep(50);
}
