// Opens the built application in Chromium, for the suites that measure the page.
import { type Browser, type BrowserContextOptions, chromium } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../e2e/app';
import { BUILT_COMMAND, whileServing } from '../e2e/command-runner';
import { writePattern } from '../src/app/core/formats/write';
import { soup } from './soups';

/** Serves the application with the built command, and lends a browser and the application's URL. */
async function withChromium<T>(use: (browser: Browser, url: string) => Promise<T>): Promise<T> {
  let result!: T;
  await whileServing(process.execPath, [BUILT_COMMAND, '--port', '0'], async (url) => {
    const browser = await chromium.launch({ executablePath: process.env['CHROME_BIN'] });
    result = await use(browser, url).finally(() => browser.close());
  });
  return result;
}

/** Lends the application as a first visit leaves it, in a window of 1280×720 unless the options say otherwise. */
export function withApp<T>(use: (app: App) => Promise<T>, options: BrowserContextOptions = {}): Promise<T> {
  return withChromium(async (browser, url) => {
    const app = new App(await browser.newPage({ serviceWorkers: 'block', ...options }));
    await app.visit(url);
    return use(app);
  });
}

/** Opens a 1000×1000 soup, and waits until it is showing. */
export async function openSoup(app: App, rule: string, edges: 'torus' | 'unbounded'): Promise<void> {
  await app.open(Buffer.from(writePattern(soup(1000, rule, edges), 'rle')));
  while ((await app.counter('population')) < 400_000n) await sleep(50);
}
