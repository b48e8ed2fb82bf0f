import { App, expect, test } from './app';
import { DIEHARD, GLIDER, REPLICATOR, rleFile } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { answer, downloaded, drop, paste, patternInfo } from './transfers';

/** Opens an empty 8×8 torus with this name, and types a row of cells from its middle leftward. */
async function drawRow(app: App, name: string, length: number) {
  await drop(app, { texts: { 'text/plain': `#N ${name}\nx = 0, y = 0, rule = B36/S23:T8,8\n!` } });
  await expect(app.page).toHaveTitle(`${name} – Vivarium`);
  for (let i = 0; i < length; i++) await app.keys('x', 'ArrowLeft');
  await app.keys(...Array(length).fill('ArrowRight'));
  await app.expectCounters(0, length);
}

async function reload(app: App) {
  await app.page.reload();
  await app.ready();
}

async function newTab(beside: App) {
  const tab = new App(await beside.page.context().newPage());
  await tab.visit();
  return tab;
}

const worksListedIn = (app: App) => app.dialog.locator('mat-radio-button');

test('a reload loses nothing, even just after an edit, and Reset still goes back to the start', async ({
  app,
  page,
}) => {
  await app.open(rleFile(REPLICATOR, 'B36/S23:P40,30', '#N Replicator', '#O Nathan Thompson', '#C It copies itself.'));
  await app.expectCounters(0, 12);
  await app.keys(...Array(12).fill('Space'));
  await app.expectCounters(12, 24);
  await expect.poll(() => app.cellsOnCanvas(40, 30)).toHaveLength(24);
  const cells = await app.cellsOnCanvas(40, 30);
  const info = await patternInfo(app);

  await reload(app);
  await app.expectCounters(12, 24);
  await expect.poll(() => app.cellsOnCanvas(40, 30)).toEqual(cells);
  expect(await patternInfo(app)).toEqual(info);
  await expect(page).toHaveTitle('Replicator – Vivarium');
  await app.keys('r');
  await app.expectCounters(0, 12);
  expect(await app.copiedCells()).toBe(REPLICATOR);

  await app.keys('x');
  await app.expectCounters(0, 13);
  await reload(app);
  await app.expectCounters(0, 13);
  await expect(page).toHaveTitle('* Replicator – Vivarium');

  await app.keys('Enter');
  await app.passes(2);
  await app.keys('Enter');
  const stoppedAt = await app.restingGeneration();
  const population = await app.counter('population');
  await reload(app);
  await app.expectCounters(stoppedAt, population);
});

test("a new tab starts fresh under Conway's rule and offers the work of a closed one", async ({ app, page }) => {
  await drawRow(app, 'Homework', 3);
  await reload(app);
  await app.expectCounters(0, 3);
  await page.close();

  const tab = await newTab(app);
  await expectMessage(tab, 'earlier work');
  await expect(tab.page).not.toHaveTitle(/Homework/);
  await tab.message.getByRole('button', { name: 'Restore…' }).click();
  await expect(worksListedIn(tab)).toHaveText([/Homework.*generation 0 · population 3/]);
  await answer(tab, 'Restore');
  await tab.expectCounters(0, 3);
  await expect(tab.page).toHaveTitle('* Homework – Vivarium');
  expect(await patternInfo(tab)).toMatchObject({ Rule: 'B36/S23:T8,8' });

  await tab.keys('Control+z');
  await expect(tab.page).not.toHaveTitle(/Homework/);
  expect(await patternInfo(tab)).toMatchObject({ Rule: expect.stringMatching(/^B3\/S23:T/), Generation: '0' });
});

test('two tabs never overwrite each other, not even when one is a duplicate', async ({ app, page }) => {
  await drawRow(app, 'First', 2);
  const second = await newTab(app);
  await drawRow(second, 'Second', 5);

  // Like a duplicated tab, a window that a page opens inherits its session storage.
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))]);
  const duplicate = new App(popup);
  await duplicate.ready();
  await duplicate.expectCounters(0, 2);
  await duplicate.keys('ArrowDown', 'x', 'ArrowDown', 'x');
  await duplicate.expectCounters(0, 4);
  await app.keys('ArrowUp', 'x');
  await app.expectCounters(0, 3);

  for (const [tab, population] of [
    [duplicate, 4],
    [second, 5],
    [app, 3],
  ] as const) {
    await reload(tab);
    await tab.expectCounters(0, population);
  }
});

test('unsaved work that was replaced or cleared can be restored, after a reload too', async ({ app }) => {
  await drawRow(app, 'Replaced', 3);
  await drawRow(app, 'Cleared', 4);
  await app.keys('Delete');
  await app.expectCounters(0, 0);
  await app.open(GLIDER);
  await app.expectCounters(0, 5);
  await reload(app);
  await app.expectCounters(0, 5);

  await app.menu('File', 'Restore previous work…');
  await expect(worksListedIn(app)).toHaveText([/Cleared.*population 4/, /Replaced.*population 3/]);
  await app.dialog.getByRole('radio', { name: 'Replaced' }).check();
  await answer(app, 'Restore');
  await app.expectCounters(0, 3);
  // prettier-ignore
  await expect.poll(() => app.cellsOnCanvas(8, 8)).toEqual([[2, 4], [3, 4], [4, 4]]);
});

async function drawDiehard(app: App) {
  await app.emptyGrid(60, 60);
  await paste(app, DIEHARD);
  await app.button('Place the ghost').click();
  await app.expectCounters(0, 7);
}

/** Whether the page would ask before it let its tab close. */
const warnsOnClosing = ({ page }: App) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('a drawing that has died is listed once, with its picture, rule and size, until it is deleted', async ({
  app,
  page,
}) => {
  await drawDiehard(app);
  await app.goTo(130);
  await app.expectCounters(130, 0);
  await expect.poll(() => warnsOnClosing(app)).toBe(false);
  await page.goto('about:blank');

  const tab = await newTab(app);
  for (let time = 0; time < 2; time++) {
    await tab.menu('File', 'Restore previous work…');
    await expect(worksListedIn(tab)).toHaveText([/Drawing.*Conway.s Life · torus 60×60/]);
    const colors = (canvas: HTMLCanvasElement) =>
      new Set(new Uint32Array(canvas.getContext('2d')!.getImageData(0, 0, 64, 64).data.buffer)).size;
    await expect.poll(() => worksListedIn(tab).locator('canvas').evaluate(colors)).toBe(2);
    await answer(tab, 'Restore');
    await tab.expectCounters(0, 7);
    await tab.keys('Delete');
    await tab.expectCounters(0, 0);
  }
  await tab.menu('File', 'Restore previous work…');
  await tab.button('Delete').dblclick();
  await expect(worksListedIn(tab)).toHaveCount(1);
  await tab.button('Delete for good').click();
  await expect(tab.dialog).toContainText('no earlier work');
});

test('saving a later generation leaves the drawing unsaved, and saving nothing asks first', async ({ app, page }) => {
  const save = (button?: string) =>
    downloaded(app, () => app.keys('Control+s').then(() => (button ? answer(app, button) : undefined)));
  await drawDiehard(app);
  await app.goTo(50);
  await save();
  await expect(page).toHaveTitle('Vivarium');
  await app.keys('r');
  await expect(page).toHaveTitle('* Vivarium');

  await app.goTo(130);
  await app.expectCounters(130, 0);
  expect((await save('Save the empty grid')).text).toMatch(/\n!\s*$/);
  expect((await save('Save generation 0')).text).toContain(DIEHARD);
  await app.keys('r');
  await app.expectCounters(0, 7);
  await expect(page).toHaveTitle('Vivarium');
});

test('going back to the site goes on with the same work, and lists no copy of it', async ({ app, page }) => {
  await drawRow(app, 'Homework', 3);
  await page.goto('about:blank');
  await page.goBack();
  await app.ready();
  await app.keys('ArrowDown', 'x');
  await app.expectCounters(0, 4);
  await app.menu('File', 'Restore previous work…');
  await expect(app.dialog).toContainText('no earlier work');
});

test('a reload in mid-run comes back at the generation that it left', async ({ app }) => {
  await app.load(GLIDER, 'B3/S23:T8,8');
  await app.setRate(100);
  await app.keys('Enter');
  await app.passes(30);
  await reload(app);
  await expect.poll(() => app.counter('generation')).toBeGreaterThan(30n);
  await app.keys('b');
  await app.menu('Edit', 'Undo step back');
});

test('on a large grid, the tab warns before it closes until the edit is stored', async ({ app, page }) => {
  await app.emptyGrid(8000, 8000);
  await app.keys('n');
  await expect.poll(() => app.counter('population')).toBeGreaterThan(1000n);
  await expect.poll(() => warnsOnClosing(app)).toBe(false);
  const before = await app.counter('population');
  const editAndAsk = () => {
    document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key: 'x', bubbles: true }));
    return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  };
  expect(await page.evaluate(editAndAsk)).toBe(true);
  await expect.poll(() => warnsOnClosing(app)).toBe(false);
  const after = await app.counter('population');
  expect([after - before, before - after]).toContain(1n);
  await reload(app);
  await app.expectCounters(0, after);
});

test('full storage is said for as long as it lasts, and cleared storage is written again', async ({ app, page }) => {
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  const warning = page.getByRole('main').getByRole('alert');
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await drawRow(app, 'Homework', 3);
  await app.open('not a pattern');
  await expectMessage(app, 'pattern');
  await expect(warning).toContainText('storage is full');
  expect(await warnsOnClosing(app)).toBe(true);

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(warning).toBeHidden();
  expect(await warnsOnClosing(app)).toBe(false);
  await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await app.restingGeneration();
  await reload(app);
  await app.expectCounters(0, 3);
});

test("tabs keep each other's settings", async ({ app, page }) => {
  const other = await newTab(app);
  await other.setRate(37);
  await other.menu('View', 'Trails');
  await app.menu('Simulation', 'Rate…');
  await app.apply({ 'Generations per step': 2 });
  await app.menu('View');
  await expect(app.menuItem('Trails')).toBeChecked();
  await page.close();
  const fresh = await newTab(other);
  await expect(fresh.page.getByRole('slider', { name: 'Rate' })).toHaveAttribute('aria-valuetext', '37/s × 2');
});
