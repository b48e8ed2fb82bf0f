import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { App, expect, test, watchConsole } from './app';
import { GLIDER } from '../src/testing/known-patterns';
import { expectMessage, recordMessages } from './messages';
import { inkedBox } from './pixels';
import { answer, downloaded, patternInfo } from './transfers';

interface Stored {
  localStorage: Record<string, string>;
  sessionStorage: Record<string, string>;
  /** The two stores of the IndexedDB database. Bytes are in base64. */
  summaries: object[];
  cells: Record<string, { present: string; origin?: string; start: string | null }>;
  link: string;
}

/** What each version left in people's browsers. They must open forever: a new version gets a new file beside these. */
const [VERSION_1, VERSION_2] = [1, 2].map((version): Stored =>
  JSON.parse(readFileSync(new URL(`fixtures/stored-v${version}.json`, import.meta.url), 'utf8')),
);

/** Fills the browser's storage before the application has ever run. */
async function plant(page: Page, stored: Stored) {
  await page.route('blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('blank');
  await page.evaluate(async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
    const bytesOf = (base64: string | null) => base64 && Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const request = indexedDB.open('vivarium', 1);
    request.onupgradeneeded = () => {
      const summaries = request.result.createObjectStore('summaries', { keyPath: 'workId' });
      const cells = request.result.createObjectStore('cells');
      for (const summary of stored.summaries) summaries.put(summary);
      for (const [workId, forms] of Object.entries(stored.cells)) {
        cells.put(Object.fromEntries(Object.entries(forms).map(([name, form]) => [name, bytesOf(form)])), workId);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, stored);
}

async function restore(app: App, name: string) {
  await app.menu('File', 'Restore previous work…');
  await app.dialog.getByRole('radio', { name }).check();
  await answer(app, 'Restore');
}

test('the work, settings and link that version 1 stored open whole', async ({ page }) => {
  await plant(page, VERSION_1);
  const app = new App(page);
  await app.visit();
  await app.expectCounters(44, 5);
  await expect(page).toHaveTitle('* Walker – Vivarium');
  expect(await patternInfo(app)).toMatchObject({
    Author: 'Richard Guy',
    Comments: 'It walks.\nÜber 🙂',
    Rule: 'B36/S23:T10,8',
  });

  const checked = page.getByRole('menuitemcheckbox', { checked: true });
  await app.menu('Simulation');
  await expect(checked).toHaveText([/Full speed/]);
  await app.menuItem('Rate…').click();
  await expect(app.dialog.getByLabel('Generations per second')).toHaveValue('37');
  await expect(app.dialog.getByLabel('Generations per step')).toHaveValue('4');
  await answer(app, 'Cancel');
  await app.menu('View');
  await expect(checked).toHaveText([/Trails/, /Labels/]);
  await app.menuItem('Trails').click();
  await app.menu('World', 'Rule…');
  await app.fill('Rule string', 'B0/S');
  await expect(app.dialog.getByLabel('Allow flashing')).toBeChecked();
  await answer(app, 'Cancel');
  await app.menu('View', 'Colors…');
  for (const [label, color] of Object.entries({ Background: '#102040', Creature: '#ffc800', Grid: '#334455' })) {
    await expect(app.dialog.getByLabel(label, { exact: true })).toHaveValue(color);
  }
  await answer(app, 'Cancel');

  const cells = () => app.cellsOnCanvas(10, 8, '#ffc800');
  // prettier-ignore
  const start = [[2, 1], [3, 2], [1, 3], [2, 3], [3, 3]];
  await expect.poll(cells).toEqual(start.map(([column, row]) => [column + 1, row + 1]));
  await app.keys('r');
  await app.expectCounters(40, 5);
  await expect.poll(cells).toEqual(start);

  const savedText = async () => (await downloaded(app, () => app.keys('Control+s'))).text;
  await restore(app, 'Far away');
  await expect(page).toHaveTitle('Far away – Vivarium');
  expect(await savedText()).toBe(
    `#CXRLE Pos=-${10n ** 20n},7 Gen=${10n ** 30n}\n#N Far away\nx = 100002, y = 2, rule = B3/S23\n2o99998b2o$2o99998b2o!\n`,
  );

  await page.goto(`./#${VERSION_1.link}`);
  await expect(page).toHaveTitle('Twisted – Vivarium');
  expect(await savedText()).toBe(
    `#CXRLE Pos=-3,2 Gen=9\n#N Twisted\nx = 3, y = 3, rule = B2-a/S12:K20*+1,10\n${GLIDER}\n`,
  );
});

test('the work and link that version 2 stored open whole, with their view, speed and caption', async ({ page }) => {
  await plant(page, VERSION_2);
  const app = new App(page);
  const expectShown = async () => {
    await app.expectCounters(8, 8);
    await expect(page.getByTestId('caption')).toHaveText('Watch it; walk.');
    await expect(page.getByRole('slider', { name: 'Rate' })).toHaveValue('15');
    // From the blinker to the glider are 16 cells, of 24 px each.
    await expect.poll(() => inkedBox(app)).toMatchObject({ width: 16 * 24 - 1 });
  };
  await app.visit();
  await expectShown();
  await app.keys('b', 'b', 'b', 'b');
  await app.expectCounters(4, 8);
  await app.keys('r');
  await app.expectCounters(0, 5);

  await page.goto(`./#${VERSION_2.link}`);
  await expectShown();
});

const withCells = (cells: Stored['cells'][string]): Stored => ({
  ...VERSION_1,
  cells: { ...VERSION_1.cells, [VERSION_1.sessionStorage['vivarium.work']]: cells },
  localStorage: { 'vivarium.settings': '{"rate": "fast", "colors": [' },
});

const TROUBLES: Record<string, [arrange: (page: Page) => Promise<unknown>, message: RegExp]> = {
  full: [
    async (page) => {
      await plant(page, { ...VERSION_1, summaries: [], cells: {}, localStorage: {} });
      const session = await page.context().newCDPSession(page);
      await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize: 1 });
    },
    /storage is full/,
  ],
  blocked: [
    (page) =>
      page.addInitScript(() => {
        const get = () => {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        };
        for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
          Object.defineProperty(window, name, { get });
      }),
    /storage is blocked/,
  ],
  'missing its cells': [(page) => plant(page, withCells({ present: '', start: null })), /damaged/],
  'cut short': [
    (page) => plant(page, withCells({ present: Object.values(VERSION_1.cells)[0].present.slice(0, 40), start: null })),
    /damaged/,
  ],
};

for (const [trouble, [arrange, message]] of Object.entries(TROUBLES)) {
  test(`storage that is ${trouble} gets one message, and the application goes on`, async ({ page }) => {
    const complaints = watchConsole(page);
    const messages = await recordMessages(page);
    await arrange(page);
    const app = new App(page);
    await app.visit();
    await expectMessage(app, message);

    await app.open(GLIDER);
    await app.expectCounters(0, 5);
    await app.keys('+', ...Array(4).fill('Space'));
    await app.expectCounters(4, 5);
    expect((await downloaded(app, () => app.keys('Control+s'))).text).toContain(GLIDER);
    expect(await messages()).toEqual([expect.stringMatching(message)]);
    expect(complaints).toEqual([]);
  });
}
