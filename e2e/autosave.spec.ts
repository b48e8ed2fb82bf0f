import { App, expect, test } from './app';
import { GLIDER, REPLICATOR, rleFile } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { answer, drop, patternInfo } from './transfers';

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
