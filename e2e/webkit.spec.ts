// Safari's engine, as WebKitGTK has it. Playwright drives only its own build of WebKit, so this goes through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Builder, By, Key, until, type WebDriver } from 'selenium-webdriver';
import { findWebKitDriver } from '../scripts/programs.mjs';
import { expect, test as base } from './app';
import { pageOf } from './guest-page';
import { StaticHost } from './static-host';

const WAIT_MS = 15_000;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const test = base.extend<{ webkit: WebDriver }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  webkit: async ({}, use) => {
    const driverPath = findWebKitDriver();
    test.skip(!driverPath, 'WebKitWebDriver or Xvfb was not found.');
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x900x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await once(screen.stdout, 'data');
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}` };
    const server = spawn(driverPath!, [`--port=${port}`], { env, stdio: 'ignore' });
    try {
      await expect
        .poll(() =>
          fetch(`${address}/status`).then(
            ({ ok }) => ok,
            () => false,
          ),
        )
        .toBe(true);
      const driver = await new Builder().usingServer(address).withCapabilities({ browserName: 'MiniBrowser' }).build();
      await driver.manage().window().setRect({ width: 1280, height: 800 });
      await use(driver);
      await driver.quit();
    } finally {
      server.kill();
      screen.kill();
    }
  },
});

test('in WebKit: draw, step, identify, save, reload, follow a link, and play the element', async ({
  webkit,
  serverUrl,
}) => {
  const find = (selector: string) => webkit.wait(until.elementLocated(By.css(selector)), WAIT_MS);
  const text = (testId: string) =>
    webkit.executeScript<string>(
      (id: string) => document.querySelector(`[data-testid=${id}]`)?.textContent ?? '',
      testId,
    );
  const expectCounters = (generation: string, population: string) =>
    expect.poll(async () => [await text('generation'), await text('population')]).toEqual([generation, population]);
  const keys = (...typed: string[]) =>
    webkit
      .actions()
      .sendKeys(...typed)
      .perform();

  await webkit.get(serverUrl);
  await expect.poll(() => text('population')).toMatch(/[1-9]/);
  await keys(Key.DELETE);
  await expectCounters('0', '0');

  // A click, and two more cells by the keys, make a blinker.
  await webkit
    .actions()
    .move({ origin: await find('#grid') })
    .click()
    .perform();
  await expectCounters('0', '1');
  await keys(Key.ARROW_RIGHT, 'x', Key.ARROW_RIGHT, 'x', Key.SPACE);
  await expectCounters('1', '3');
  await keys('i');
  await expect.poll(() => text('verdict')).toMatch(/period 2/);

  // The browser would ask where to save in a window that WebDriver cannot reach, so the file is read as it is offered.
  await webkit.executeScript(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (file) => {
      void (file as File).text().then((content) => (document.body.dataset['saved'] = content));
      return create(file);
    };
    addEventListener('click', (event) => event.target instanceof HTMLAnchorElement && event.preventDefault(), true);
  });
  await (await find('#grid')).sendKeys(Key.chord(Key.CONTROL, 's'));
  await expect.poll(() => webkit.executeScript(() => document.body.dataset['saved'] ?? '')).toContain('o$o$o!');

  await webkit.navigate().refresh();
  await expectCounters('1', '3');

  const { fromCells, toLink } = await import('../dist/core/index.mjs');
  const rPentomino = fromCells([
    [1, 0],
    [2, 0],
    [0, 1],
    [1, 1],
    [1, 2],
  ]);
  await webkit.get(toLink(rPentomino, { app: serverUrl }));
  await expectCounters('0', '5');
  await (await find('#grid')).sendKeys('i');
  await expect.poll(() => text('verdict')).toContain('1103');

  const site = new StaticHost();
  const siteUrl = await site.start();
  site.add(
    'page.html',
    pageOf('<script src="vivarium-player.js"></script><vivarium-player>b2o$2o$bo!</vivarium-player>'),
  );
  await webkit.get(`${siteUrl}page.html`);
  await webkit.executeScript("document.querySelector('vivarium-player').step(1103)");
  const population = () => webkit.executeScript("return String(document.querySelector('vivarium-player').population)");
  await expect.poll(population).toBe('116');
  site.stop();
});
