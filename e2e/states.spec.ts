// Rules of many states and wide neighborhoods, from the window.
import { DRIFT_RULE } from '../src/testing/reference-states';
import { type App, eventually, expect, test } from './app';
import { patches } from './pixels';
import { downloaded, drop, paste } from './transfers';

const palette = (app: App) => app.page.getByRole('radiogroup', { name: 'Draw in' });
const world = (app: App) => app.page.getByTestId('world');

async function check(app: App, answer: string, rule = '') {
  await app.menu('Analyze', 'Check answers…');
  await app.fill('Answers', answer);
  await app.fill('Rule', rule);
  await app.button('Check').click();
}

test('a wire is drawn in its states, and runs, undoes, explains itself and outlasts a reload', async ({
  app,
  page,
}) => {
  await app.emptyGrid(12, 8);
  await expect(palette(app)).toBeHidden();
  await app.menu('World', 'Rule…');
  await app.fill('Family', 'Rule table');
  await expect(app.dialog.getByLabel('BMIN')).toBeDisabled();
  await app.apply();
  await expect(world(app)).toContainText('WireWorld');

  const click = async (column: number) => {
    const { x, y } = await app.pointOf(column, 3, 12, 8);
    await page.mouse.click(x, y);
  };
  await palette(app).getByRole('radio', { name: 'state 3 (wire)' }).check();
  for (const column of [2, 3, 4, 5, 5]) await click(column);
  await palette(app).getByRole('radio', { name: 'state 1 (electron head)' }).check();
  await click(2);
  expect(await app.copiedCells()).toBe('A2C!');
  await app.keys('Space');
  await app.expectCounters(1, 3);
  expect(await app.copiedCells()).toBe('BAC!');
  await eventually(async () => Object.keys(await patches(app))).toEqual(
    expect.arrayContaining(['#008cff', '#eb3c3c', '#d7a032']),
  );

  await app.menu('Analyze', 'Explain cell');
  const { x, y } = await app.pointOf(4, 3, 12, 8);
  await page.mouse.move(x, y);
  await expect(page.getByRole('main')).toContainText('makes it state 1 (electron head)');
  await app.keys('i');
  await expect(page.getByTestId('verdict')).toContainText('Settles at generation 4');
  await app.menu('Analyze', 'Census');
  await expect(page.getByTestId('verdict')).toContainText('Census does not apply');

  await app.grid.press('>');
  expect(await app.copiedCells()).toBe('B$A$C!');
  await app.keys('Control+z');
  expect(await app.copiedCells()).toBe('BAC!');
  await page.reload();
  await app.ready();
  expect(await app.copiedCells()).toBe('BAC!');
});

test('a missing rule file is asked for and remembered, and a link carries it', async ({ app, page, browser }) => {
  const pattern = '#N Comet\nx = 2, y = 1, rule = Drift\nBA!';
  await app.open(pattern);
  await expect(app.message).toContainText('Drift.rule');
  await drop(app, { files: { 'Drift.rule': DRIFT_RULE } });
  await expect(page).toHaveTitle(/Comet/);
  await expect(palette(app).getByRole('radio', { name: 'state 2 (trail)' })).toBeVisible();
  expect((await downloaded(app, () => app.menu('File', 'Save'))).text).toContain(DRIFT_RULE);
  await app.menu('File', 'Export…');
  await app.dialog.getByRole('radio', { name: 'Plaintext' }).check();
  await app.dialog.getByRole('button', { name: 'Download' }).click();
  await expect(app.message).toContainText('cannot hold');

  await app.menu('File', 'Copy link');
  await expect(app.message).toContainText('Link copied');
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(elsewhere.getByTestId('world')).toContainText('Drift');
  await elsewhere.keyboard.press('Space');
  await expect(elsewhere.getByTestId('population')).toHaveText('3');
  await elsewhere.close();

  await app.load('3o!');
  await page.reload();
  await app.ready();
  await app.open(pattern);
  await expect(world(app)).toContainText('Drift');
});

test('the rule files that version 1 remembered are still at hand', async ({ app, page }) => {
  const stored = String.raw`{"version":1,"files":[["Still","@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none"]]}`;
  await page.evaluate((text) => localStorage.setItem('vivarium.rules', text), stored);
  await app.menu('World', 'Rule…');
  await app.fill('Family', 'Rule table');
  await app.apply({ Presets: 'Still' });
  await expect(palette(app).getByRole('radio')).toHaveCount(3);
});

test('marks are kept and evolved, and each family is set from the dialog', async ({ app }) => {
  await app.load('ACE!', 'LifeHistory');
  await app.keys('Space');
  expect(await app.copiedCells()).toBe('.A$BCD$.A!');
  await paste(app, 'x = 1, y = 1, rule = B3/S23\no!');
  await expect(app.page.getByRole('main')).toContainText('Move the ghost');
  await app.keys('Escape');

  await app.menu('World', 'Rule…');
  await app.fill('Family', 'Generations');
  await app.fill('States', 4);
  await expect(app.dialog.getByLabel('Rule string')).toHaveValue('23/3/4');
  for (const tick of ['Birth on 2', 'Birth on 3', 'Survival on 2', 'Survival on 4', 'Survival on 5']) {
    await app.dialog.getByLabel(tick).click();
  }
  await expect(app.dialog.getByLabel('Presets')).toContainText('Star Wars');
  await app.fill('Family', 'Larger than Life');
  await app.fill('Presets', "Bosco's Rule");
  await expect(app.dialog.getByLabel('SMAX')).toHaveValue('58');
  await app.fill('BMIN', 33);
  await expect(app.dialog.getByLabel('Rule string')).toHaveValue('R5,C0,M1,S34..58,B33..45,NM');
  await app.apply({ 'Rule string': 'B03/S23' });
  await expect(app.message).toContainText('no state for 2 cells');
  expect(await app.copiedCells()).toBe('o$o$o!');
});

test('a world with marks is named, searched, explored and checked by its live cells', async ({ app, page }) => {
  await app.load('.B$ACE$.B!', 'LifeHistory:T5,5', [-1, -1]);
  await app.menu('Analyze', 'Census');
  await expect(page.getByRole('button', { name: /blinker/ })).toBeVisible();
  await app.menu('Analyze', 'Search soups…');
  await expect(app.dialog.getByLabel('Rule', { exact: true })).toHaveValue('B3/S23');
  await app.dismiss();
  await check(app, '00000\n00100\n00100\n00100\n00000');
  await expect(page.getByTestId('tally')).toContainText('1 right');
  await app.dismiss();
  await app.menu('World', 'Explore rules…');
  await app.dialog.getByRole('button', { name: /^B36\/S23 / }).click();
  await expect(world(app)).toContainText('B36/S23History');
  expect(await app.copiedCells()).toBe('.B$ACE$.B!');
});

test('states are never dropped in silence, and a talk shows no palette', async ({ app, page }) => {
  await app.load('ABC!', 'WireWorld:T5,5');
  await app.keys('Control+a');
  await expect(page.getByRole('main')).toContainText('selected, 3 cells');
  await app.menu('View', 'Present');
  await expect(palette(app)).toBeHidden();
  await app.keys('Escape');
  await expect(palette(app)).toBeVisible();
  await check(app, '000\n000\n000', 'B3/S23');
  await expect(app.dialog.getByRole('alert')).toContainText('more than two states');
  await app.dismiss();
  await app.menu('World', 'Explore rules…');
  await expect(app.dialog).toContainText('no neighbors to search');
  await app.dialog.getByRole('group', { name: 'Rules', exact: true }).getByRole('button').first().click();
  await expect(app.message).toContainText('no state for 2 cells');
});
