// What the window does by default is right, and says so truly.
import { DIEHARD, GLIDER, R_PENTOMINO } from '../src/testing/known-patterns';
import { DRIFT_RULE } from '../src/testing/reference-states';
import { expect, FIRST_POPULATIONS, test } from './app';
import { expectMessage } from './messages';
import { answer, downloaded, drop, paste } from './transfers';

test('marked cells that are pasted into a plain world offer to switch its rule', async ({ app, page }) => {
  await app.load(GLIDER);
  await paste(app, 'x = 3, y = 1, rule = LifeSuper\nXIpA!');
  await answer(app, 'Switch the rule');
  await expect(page.getByTestId('world')).toContainText('LifeSuper');
  await app.keys('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await app.expectCounters(0, 8);
  expect(await app.copiedCells()).toContain('XIpA');
  await expect(page.getByRole('radio', { name: 'state 9 (ON trail #2)' })).toBeVisible();

  await drop(app, { files: { 'LifeHistory.rule': DRIFT_RULE.replace('Drift', 'LifeHistory') } });
  await expectMessage(app, 'LifeHistory is built in');
});

test('birth on 0 on a grid offers Invert, which gives the cells that Golly starts from', async ({ app }) => {
  await app.load(GLIDER, 'B0123478/S01234678:T20,20');
  await expectMessage(app, 'holes');
  await app.message.getByRole('button', { name: 'Invert' }).click();
  await app.expectCounters(0, 395);
  await app.goTo(40);
  await app.expectCounters(40, 395);
  await app.menu('Edit', 'Invert');
  await app.expectCounters(40, 5);
});

test('Clear after a pattern under another rule offers Conway’s, and the drawing hint goes with the first cell', async ({
  app,
  page,
}) => {
  await app.button('Draw your own').click();
  await expect(page.getByTestId('caption')).toContainText('Click or drag');
  await app.keys('x');
  await expect(page.getByTestId('caption')).toBeHidden();

  await app.load(GLIDER, 'Maze');
  await app.keys('Delete');
  await app.button('Use Conway’s rule').click();
  await expect(page.getByTestId('world')).toContainText('Conway');
});

test('the tour says nothing of cells that the visitor has changed, and Escape leaves it', async ({ app, page }) => {
  await page.goto('./#tour.survival');
  const tour = page.getByRole('region', { name: 'Tour' });
  await expect(tour).toContainText('survival');
  await app.keys('x', 'Space');
  await expect(tour).toContainText('your own cells');
  await app.button('Once more').click();
  await app.keys('Space');
  await expect(tour).toContainText('nothing changed');
  await app.keys('Escape');
  await expect(tour).toBeHidden();
  await app.expectCounters(0, FIRST_POPULATIONS[0]);
});

test('the analysis panel leaves the keys working, survives Reset, and shows escaped gliders', async ({ app, page }) => {
  await app.load(R_PENTOMINO);
  await app.menu('Analyze', 'Census');
  await page.getByTestId('verdict').filter({ hasText: '25 objects' }).click();
  await app.keys('Space');
  await app.expectCounters(1, 6);
  await app.keys('r');
  await app.expectCounters(0, 5);
  await expect(page.getByRole('main')).not.toContainText('edited since');

  await page.getByRole('button', { name: /glider/ }).click();
  await answer(app, 'Go there');
  await app.expectCounters(1103, 116);
  await app.restingGeneration();
  // The topmost glider is in row −258, far above all that stays.
  const box = (await app.grid.boundingBox())!;
  await page.mouse.move(box.x + box.width / 2, box.y + 3, { steps: 5 });
  await expect(page.getByTestId('coordinates')).toHaveText(/, -(2[5-9]\d|[3-9]\d\d)$/);
});

test('Stop when settled goes no further back than the run began, and Export CSV waits for a leap’s counts', async ({
  app,
}) => {
  await app.load(DIEHARD);
  await app.menu('View', 'Graph');
  await app.goTo(1500);
  const { text } = await downloaded(app, () => app.button('Export CSV').click());
  expect(text.trim().split('\n')).toHaveLength(1502);
  expect(text).toContain('\r\n130,0,0,2\r\n');

  await app.menu('Simulation', 'Stop when settled');
  await app.keys('Enter');
  await expectMessage(app, 'had already died at generation 130');
  expect(await app.restingGeneration()).toBeGreaterThanOrEqual(1500n);
});

test('messages cover neither each other, the Explain card nor the timeline, and a large count can be read', async ({
  app,
  page,
}) => {
  await app.load('2o$2o!');
  await app.menu('View', 'Timeline');
  await app.menu('Analyze', 'Explain cell');
  await app.goTo('2^70');
  await app.open('nothing here', 'notes.txt');
  await expectMessage(app, 'No pattern');
  await page.locator('app-counter').first().click();
  await expectMessage(app, '1,180,591,620,717,411,303,424');

  const cards = await page.locator('[data-testid=message], .explanation, app-timeline').all();
  const boxes = await Promise.all(cards.map(async (card) => (await card.boundingBox())!));
  expect(boxes).toHaveLength(4);
  boxes.slice(1).forEach(({ y }, index) => expect(y).toBeGreaterThanOrEqual(boxes[index].y + boxes[index].height));
  await app.load(GLIDER);
  await expect(app.message).toBeHidden();
});

test('Export says why a bad value has no preview, and that a GIF will not loop', async ({ app }) => {
  await app.load(R_PENTOMINO);
  await app.menu('File', 'Export…');
  await app.dialog.getByRole('radio', { name: /GIF/ }).check();
  await expect(app.dialog.getByRole('status')).toContainText('do not loop');
  await app.fill('Cell size', 'x');
  await expect(app.dialog.getByRole('status')).toContainText('no preview until');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('Back closes a menu, and the name, rule and edges can be read whole', async ({ app, page }) => {
    const isCut = (part: Element) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1;
    for (const part of await page.getByTestId('world').locator('button > span').all()) {
      expect(await part.evaluate(isCut)).toBe(false);
    }
    const address = page.url();
    await app.button('Menu').tap();
    await expect(page.getByRole('menu')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('menu')).toBeHidden();
    expect(page.url()).toBe(address);
  });
});
