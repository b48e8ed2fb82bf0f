// Presenting, and the user's own list of slides.
import { readFileSync } from 'node:fs';
import { type App, expect, test } from './app';
import { Board } from './board';
import { GLIDER, PULSAR } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { fingerprint } from './pixels';
import { answer, paste } from './transfers';

async function keep(app: App, cells: string) {
  await app.load(cells);
  await app.keys('[', '[', 'a', '+');
  await app.menu('File', 'Keep');
  await expectMessage(app, 'Kept');
}

async function openKept(app: App) {
  await app.keys('l');
  await app.button('Kept').click();
  return app.dialog.getByRole('option');
}

test('Present fills the screen with large counters, locks drawing, and gives the work back', async ({ app, page }) => {
  const board = await Board.torus(app, 12, GLIDER);
  await app.keys('Control+a', 'm');
  await app.menu('View', 'Present');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(app.button('File')).toBeHidden();
  expect((await page.getByTestId('generation').boundingBox())!.height).toBeGreaterThan(48);

  await board.click([8, 8]);
  await board.drag([4, 8], [9, 9]);
  await paste(app, '3o!');
  await app.keys('x', 'n', 'Delete', 'Control+z', 'h', 'Space', 'Space', 'Space', 'Space');
  await app.expectCounters(4, 5);
  await board.expectCells(GLIDER, [1, 1]);

  await app.keys('PageDown', 'PageDown');
  await expect(page.getByTestId('caption')).toContainText('Ice forms');
  await app.keys('PageUp');
  await expect(page.getByRole('heading', { name: 'Spacefiller' })).toBeVisible();
  await app.passes(3);
  await app.button('Tour').click();
  await app.keys('PageDown');
  await expect(page.getByRole('region', { name: 'Tour' })).toContainText('overcrowding');
  await app.button('Showpieces').click();
  await expect(page.getByRole('region', { name: 'Tour' })).toBeHidden();

  await app.keys('Escape');
  await expect(app.button('File')).toBeVisible();
  await app.expectCounters(4, 5);
  await board.expectCells(GLIDER, [1, 1]);
  await expect(page.getByTestId('caption')).toBeHidden();
});

test('the kept list holds view and speed, is edited in the library, survives a reload, and is presented', async ({
  app,
  page,
}) => {
  await keep(app, PULSAR);
  const picture = await fingerprint(app);
  await keep(app, GLIDER);
  await keep(app, '3o!');

  let items = await openKept(app);
  await expect(items).toHaveText(['Pattern 1', 'Pattern 2', 'Pattern 3']);
  await items.nth(1).click();
  await app.dialog.getByLabel('Name', { exact: true }).pressSequentially('<i>Walker');
  await app.fill('Caption', 'It walks.');
  await expect(items.nth(1)).toContainText('<i>Walker');
  await app.button('Move earlier').click();
  await expect(items.first()).toContainText('<i>Walker');
  await app.button('Remove').click();
  await expect(items).toHaveCount(2);
  await app.button('Put back').click();
  await expect(items).toHaveCount(3);
  await items.last().click();
  await app.button('Remove').click();
  await expect(items).toHaveCount(2);

  await page.reload();
  await app.ready();
  items = await openKept(app);
  await expect(items).toHaveText([/<i>Walker/, 'Pattern 1']);
  await items.last().click();
  await answer(app, 'Open');
  await expect.poll(() => fingerprint(app)).toBe(picture);
  await expect(page.getByRole('slider', { name: 'Rate' })).toHaveValue('15');

  await app.menu('View', 'Present');
  await app.keys('PageDown');
  await expect(page.getByTestId('caption')).toHaveText('It walks.');
  await app.expectCounters(0, 5);
  await app.keys('PageDown', 'PageDown');
  await app.expectCounters(0, 48);
  await expect(page.getByRole('group', { name: 'Slides' })).toContainText('2 of 2');
});

test('a list that version 1 kept opens whole, past a damaged item', async ({ app, page }) => {
  const records = JSON.parse(readFileSync(new URL('fixtures/kept-v1.json', import.meta.url), 'utf8'));
  await page.evaluate(async ([record]) => {
    const request = indexedDB.open('vivarium-kept', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('kept', { keyPath: 'id' });
      const saved = Uint8Array.from(atob(record.saved), (byte) => byte.charCodeAt(0));
      store.put({ ...record, saved });
      store.put({ ...record, id: 'cut', saved: saved.slice(0, 20) });
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, records);
  await expect(await openKept(app)).toHaveText(['Walker, renamed']);
  await expectMessage(app, '1 kept pattern could not be read');
  await answer(app, 'Open');
  await app.expectCounters(8, 8);
  await expect(page.getByTestId('caption')).toHaveText('Watch it; walk.');
  await expect(page.getByTestId('world')).toContainText('HighLife');
});
