import type { Page } from '@playwright/test';
import { test as base, expect } from './app';
import { FIRST_LOAD_BUDGET } from '../scripts/budgets.mjs';
import { GLIDER } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { StaticHost } from './static-host';
import { TOURS } from './tour';

/** Every journey here is served from a sub-path, and fails on a request for anything outside it. */
const test = base.extend<{ host: StaticHost }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = new StaticHost();
    await use(host);
    host.stop();
    expect(host.notFound).toEqual([]);
  },
  baseURL: async ({ host }, use) => use(await host.start()),
  context: async ({ context, baseURL }, use) => {
    const requested: string[] = [];
    context.on('request', (request) => requested.push(request.url()));
    await use(context);
    expect(requested.filter((url) => !url.startsWith(baseURL!))).toEqual([]);
  },
});

async function untilKeptOffline(page: Page, host: StaticHost) {
  const missing = async (paths: string[]) => {
    const kept = await Promise.all(paths.map((path) => caches.match(path)));
    return paths.filter((_, index) => !kept[index]);
  };
  await expect.poll(() => page.evaluate(missing, host.offlineFiles()), { timeout: 45_000 }).toEqual([]);
}

test('the first load, up to a running pattern, is within its budget', async ({ app, host }) => {
  await app.keys('Enter');
  await app.passes(1);
  expect([...host.sent.keys()]).toContainEqual(expect.stringMatching(/^worker-/));
  expect(host.weigh('First load')).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
});

test('the page brings its own policy, which runs no inline script', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByTestId('population')).toHaveText(/[1-9]/);
  const refusal = await page.evaluate(() => {
    const refused = new Promise((resolve) => {
      document.addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI));
    });
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
    return document.title === 'ran' ? null : refused;
  });
  expect(refusal).toBe('inline');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it can be installed, and after one visit all of it works with no network', async ({ app, page, host }) => {
    const browser = await page.context().newCDPSession(page);
    const { errors, manifest } = await browser.send('Page.getAppManifest');
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(errors).toEqual([]);
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    expect(manifest).toMatchObject({
      name: 'Vivarium',
      display: 'kStandalone',
      startUrl: page.url(),
      scope: page.url(),
    });
    expect(manifest.icons?.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));

    await untilKeptOffline(page, host);
    host.weigh('Offline copy');
    host.stop();
    await page.context().setOffline(true);
    await app.visit();
    await TOURS.forms(app, async () => undefined);
    await app.keys('l');
    await app.fill('Search by name or discoverer', 'pentadecathlon');
    await app.keys('Enter');
    await app.expectCounters(0, 12);
    await app.keys('i');
    await expect(page.getByTestId('verdict')).toContainText(/period 15/);
    await app.menu('View', 'Graph');
    await app.keys('Space');
    await expect(page.getByTestId('graph-peak')).toContainText('22 at generation 1');
  });

  test("it leaves the host's other pages beneath its path alone", async ({ app, page, host }) => {
    await untilKeptOffline(page, host);
    await app.visit();
    host.add('homework/', '<link rel="icon" href="data:,">Due on Friday');
    await page.goto('homework/');
    await expect(page.locator('body')).toHaveText('Due on Friday');
  });

  test('an update waits to be asked for, and keeps the work, even in mid-run', async ({ app, page, host }) => {
    const mainScript = page.locator('script[src^=main]');
    await untilKeptOffline(page, host);
    await app.load(GLIDER, 'B3/S23:T8,8');
    await app.keys('Enter');
    await app.passes(3);

    // Opening a tab is what makes the browser look for a new version.
    host.release('next');
    const otherTab = await page.context().newPage();
    await otherTab.goto('./');
    await page.bringToFront();
    await expectMessage(app, 'A new version of Vivarium is ready.');
    await otherTab.close();
    await expect(mainScript).not.toHaveAttribute('src', /next/);

    // The old version's files have left the host, and it still finds them.
    await app.menu('View', 'Statistics');
    await expect(page.getByTestId('peak')).toHaveText(/5$/);
    const reached = await app.counter('generation');
    await app.message.getByRole('button', { name: 'Reload' }).click();

    await expect(mainScript).toHaveAttribute('src', /next/);
    await app.ready();
    await expect.poll(() => app.counter('generation')).toBeGreaterThanOrEqual(reached);
    await app.keys('r');
    await app.expectCounters(0, 5);
    expect(await app.copiedCells()).toBe(GLIDER);
  });
});
