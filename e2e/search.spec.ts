import { SEARCH_V1 } from '../src/testing/stored-forms';
import { type App, eventually, expect, test } from './app';
import { expectMessage } from './messages';
import { searched } from './searches';
import { answer, downloaded, drop, paste } from './transfers';

const progressOf = (app: App) => app.page.getByTestId('search-progress');
const soupsCounted = async (app: App) => parseInt((await progressOf(app).textContent())!.replaceAll(',', ''));

test('Search soups counts as the command does, across a pause and a reload, and opens its finds', async ({
  app,
  page,
}) => {
  await app.menu('Analyze', 'Search soups…');
  await app.fill('Rule', 'B03/S23');
  await expect(app.dialog.locator('mat-error')).toContainText('B0');
  for (const field of Object.entries({ Rule: 'b3s23', Seed: 'k_test', Soups: '1e8' })) await app.fill(...field);
  await app.keys('Enter');
  await expect(progressOf(app)).toContainText(/a second, .* left/);
  await answer(app, 'Close');
  await expectMessage(app, 'The soup search goes on.');
  await app.menu('Analyze', 'Search soups…');
  await app.button('Pause').click();
  await expect(app.button('Resume')).toBeVisible();
  const counted = await soupsCounted(app);

  await page.reload();
  await app.ready();
  await app.menu('Analyze', 'Search soups…');
  expect(await soupsCounted(app)).toBe(counted);
  await app.fill('Soups', counted + 30);
  await app.button('Resume').click();
  await expect(app.button('Search more')).toBeVisible();
  const expected = searched(`search --seed k_test --soups ${counted + 30}`);
  const json = await downloaded(app, () => app.button('Export JSON').click());
  expect({ ...JSON.parse(json.text), seconds: 0, notices: [] }).toEqual(expected);
  const csv = await downloaded(app, () => app.button('Export CSV').click());
  expect(csv.text).toContain(`\r\nxs4_33,block,${expected.objects.xs4_33},`);

  const glider = app.dialog.getByRole('row', { name: /xq4_153/ });
  await expect(glider).toContainText(expected.objects.xq4_153.toLocaleString('en-US'));
  await glider.scrollIntoViewIfNeeded();
  const picture = () => glider.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const seen = new Set<string>();
  await eventually(async () => seen.add(await picture()).size).toBeGreaterThan(3);
  await glider.getByRole('button', { name: /glider/ }).click();
  await app.expectCounters(0, 5);
  await app.menu('Analyze', 'Search soups…');
  await app.dialog
    .getByRole('row', { name: /xs4_33/ })
    .getByRole('button', { name: 'Open soup 0' })
    .click();
  await app.expectCounters(0, 131);
  await expect(page.getByTestId('world')).toContainText('Soup k_test0');
});

test('a search that version 1 stored comes back, and an exploding rule is called one', async ({ app, page }) => {
  await page.evaluate(async (result) => {
    const opening = indexedDB.open('vivarium-search', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('searches').put({ result, goal: 9 }, 'latest');
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, SEARCH_V1);
  await app.menu('Analyze', 'Search soups…');
  await expect(progressOf(app)).toHaveText('2 of 9 soups');
  await expect(app.dialog.getByRole('group', { name: 'Unsettled soups' })).toContainText('323');
  await app.fill('Rule', 'Seeds');
  await app.fill('Soups', 1e6);

  await app.button('Start').click();
  await expect(app.button('Resume')).toBeVisible();
  await expect(app.dialog.getByRole('status')).toContainText('B2/S is an exploding rule: 32 of 32');

  await app.button('More soups').click();
  await expect(app.button('Open soup 31')).toBeVisible();
  await app.fill('Stored searches', 'B36/S23 · C1 · k_test · 2 soups');
  await expect(progressOf(app)).toHaveText('2 of 9 soups');
  await app.button('Its soup').first().click();
  await expect(page.getByTestId('world')).toContainText('Soup k_test322');

  await app.menu('Analyze', 'Search soups…');
  await app.button('Delete').click();
  await app.button('Delete for good').click();
  await expect(progressOf(app)).toContainText('32 of 1,000,000');
  await page.reload();
  await app.ready();
  await app.menu('Analyze', 'Search soups…');
  await expect(progressOf(app)).toContainText('32 of 1,000,000');
  await expect(app.dialog.getByLabel('Stored searches')).toBeHidden();
});

test('Explore rules labels the neighbors and adopts one, which Undo takes back', async ({ app, page }) => {
  await app.menu('World', 'Explore rules…');
  const rules = app.dialog.getByRole('group', { name: 'Rules', exact: true }).getByRole('button');
  const tile = (rule: string) => rules.filter({ has: page.getByText(rule, { exact: true }) });
  await expect(tile('B23/S23')).toContainText('explodes');
  await expect(tile('B36/S23')).toContainText(/settles.*spaceship/);
  await app.button('Random rules').click();
  await expect(rules.first()).toContainText(/dies|settles|chaotic|explodes/);
  await app.button('Neighboring rules').click();
  await tile('B36/S23').click();
  await expect(page.getByTestId('world')).toContainText('HighLife');
  await expect(app.grid).toBeFocused();
  await app.keys('Control+z');
  await expect(page.getByTestId('world')).toContainText('Conway');
});

test('a fill takes a size and a symmetry, and a soup opens from its address', async ({ app }) => {
  await app.emptyGrid(12, 10);
  await app.menu('Edit', 'Random fill with options…');
  await app.fill('Size', '4 by');
  await expect(app.dialog.locator('mat-error')).toContainText('1 to 16,384');
  await app.apply({ Size: '6x4', Symmetry: 'D4_+1', Density: 100 });
  await app.expectCounters(0, 15);

  await drop(app, { texts: { 'text/uri-list': 'https://catagolue.hatsya.com/hashsoup/D8_1/k_test0/b36s23' } });
  await app.expectCounters(0, 520);
  await paste(app, 'https://catagolue.hatsya.com/hashsoup/C1/k_test0/b3s23');
  await answer(app, 'Open it instead');
  await app.expectCounters(0, 131);
});
