import type { Locator } from '@playwright/test';
import { App, expect, test } from './app';
import { GOSPER_GUN } from '../src/testing/known-patterns';
import { answer, patternInfo } from './transfers';

const SEARCH = 'Search by name or discoverer';

const rowsOf = (app: App) => app.dialog.getByRole('option');
const pictureIn = (canvas: Locator) => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());

test('the library loads when it is opened, on its showpieces, and is searched and filtered', async ({ page }) => {
  const loads: string[] = [];
  page.on('request', (request) => void (request.url().includes('lexicon') && loads.push(request.url())));
  const app = new App(page);
  await app.visit();
  await app.keys('Space');
  await expect(page.getByTestId('generation')).toHaveText('1');
  expect(loads).toEqual([]);

  await app.menu('File', 'Library…');
  const tally = app.dialog.getByRole('status');
  const names = rowsOf(app).locator('.name');
  await expect(tally).toHaveText(/^[23]\d showpieces$/);
  await app.button('Classics').click();
  await expect(tally).toHaveText(/^([5-9]\d|\d{3}) classics$/);
  await expect(app.dialog).toContainText(/Life Lexicon.*Stephen Silver.*CC BY-SA 3\.0/);
  await expect(app.dialog).toContainText('Step four times and the same five cells are back');
  const thumbnails = async () =>
    new Set(await Promise.all([0, 1, 2].map((i) => pictureIn(rowsOf(app).locator('canvas').nth(i)))));
  await expect.poll(async () => (await thumbnails()).size).toBe(3);
  await app.button('All').click();
  await expect(tally).toHaveText('682 patterns');

  for (const name of ['cow', 'B-heptomino', 'R-pentomino', 'acorn', 'diehard', 'pulsar']) {
    await app.fill(SEARCH, name.toUpperCase());
    await expect(names.first()).toHaveText(name);
  }
  await app.fill(SEARCH, 'pulsars');
  await expect(rowsOf(app).first()).toContainText(/^pulsar\s*oscillator, period 3/);
  await app.fill(SEARCH, "Gosper's glider gun");
  await expect(names.first()).toHaveText('Gosper glider gun');
  await app.fill(SEARCH, 'eppstein');
  await expect(names).toHaveText(['weekender', 'diuresis']);
  await app.fill(SEARCH, 'no such beast');
  await expect(app.dialog).toContainText('No pattern matches');
  await expect(app.dialog.getByRole('button', { name: 'Open' })).toBeDisabled();

  await app.fill(SEARCH, '');
  await app.fill('Kind', 'spaceship');
  await app.fill('Period', 7);
  await expect(names).toHaveText(['loafer', 'weekender', 'lobster']);
  expect(loads).toHaveLength(1);
});

test('the chosen pattern plays in a preview, Insert adds it to the grid, and Open gives it the plane', async ({
  app,
  page,
}) => {
  await app.load('2o$2o!', 'B3/S23:T12,12', [-6, -6]);
  await app.keys('l');
  await app.fill(SEARCH, 'pulsar');
  const preview = app.dialog.getByRole('img', { name: 'Preview of pulsar', exact: true });
  const pictures = new Set<string>();
  await expect.poll(async () => pictures.add(await pictureIn(preview)).size, { intervals: [40] }).toBeGreaterThan(2);
  await app.expectCounters(0, 4);

  await app.fill(SEARCH, 'toad');
  await answer(app, 'Insert');
  await expect(page.getByRole('group', { name: 'Move the ghost' })).toBeVisible();
  await app.keys('Enter');
  await app.expectCounters(0, 10);
  expect(await patternInfo(app)).toMatchObject({ Rule: 'B3/S23:T12,12' });

  await app.keys('l');
  await app.fill(SEARCH, 'Gosper glider gun');
  await app.dialog.getByRole('button', { name: 'Insert' }).click();
  await expect(page.getByText('It is 36×9 cells, and does not fit')).toBeVisible();
  await answer(app, 'Cancel');

  await app.keys('l');
  await app.fill(SEARCH, 'Gosper glider gun');
  await answer(app, 'Open');
  await app.expectCounters(0, 36);
  expect(await app.copiedCells()).toBe(GOSPER_GUN);
  expect(await patternInfo(app)).toMatchObject({
    Edges: 'unbounded',
    Comments: expect.stringContaining('Stephen Silver'),
  });
  await app.goTo(3000);
  await app.expectCounters(3000, 36 + 100 * 5);
});

test('a showpiece opens running, under its own rule and with its caption, and the strip says where you are', async ({
  app,
  page,
}) => {
  const show = async (name: string) => {
    await app.button('Library…').click();
    await app.dialog.getByRole('option', { name }).dblclick();
  };
  await show('a million generations on');
  await app.passes(1_000_000);
  await expect(page.getByTestId('caption')).toContainText('33,333 gliders');

  await show('Day & Night');
  const world = page.getByTestId('world');
  await expect(world).toHaveText('Day & Night · Day & Night · torus 160×84');
  for (const [index, heading] of ['Pattern info', 'Rule', 'Size and edges'].entries()) {
    await world.getByRole('button').nth(index).click();
    await expect(app.dialog.getByRole('heading', { name: heading, exact: true })).toBeVisible();
    await app.dismiss();
  }
});
