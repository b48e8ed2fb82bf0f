// No click draws by accident.
import { eventually, expect, test } from './app';
import { Board } from './board';
import { GLIDER, R_PENTOMINO } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { inkedBox } from './pixels';
import { answer, paste } from './transfers';

test('the second half of a double click on a menu item, a button or a ghost draws nothing', async ({ app, page }) => {
  const board = await Board.torus(app, 16, '2o$2o!', [1, 12]);
  const clickTwice = async ({ x, y, width, height }: { x: number; y: number; width: number; height: number }) => {
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.mouse.click(x + width / 2 + 1, y + height / 2, { delay: 60 });
    await app.restingGeneration();
  };
  await app.menu('View');
  await clickTwice((await app.menuItem('Fit').boundingBox())!);
  await app.menu('Simulation', 'Rate…');
  await clickTwice((await app.button('Apply').boundingBox())!);
  await app.expectCounters(0, 4);

  await paste(app, '3o!');
  await expect(app.button('Place the ghost')).toBeVisible();
  await clickTwice({ ...(await board.spotOf([8, 8])), width: 0, height: 0 });
  await board.expectCells('6b3o4$2o$2o!', [1, 8]);

  // On the grid itself, both halves are meant.
  await clickTwice({ ...(await board.spotOf([12, 3])), width: 0, height: 0 });
  await app.keys('Control+z');
  await app.expectCounters(0, 8);
});

test('a click ends a long leap, and draws nothing', async ({ app, page }) => {
  const board = await Board.torus(app, 16);
  await app.load(R_PENTOMINO, 'B2/S:T3000,3000');
  await app.goTo('1e12');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await board.click([2, 9]);
  await expect(page.getByRole('progressbar')).toBeHidden();
  await app.menu('Edit');
  await expect(app.menuItem('Undo go to generation')).toBeVisible();
});

test('X toggles the cell that the readout names, after a zoom, a pan and a move of the mouse', async ({
  app,
  page,
}) => {
  const coordinates = page.getByTestId('coordinates');
  await app.load('!', 'B3/S23:T100,100');
  await app.keys('j');
  await app.apply({ X: -40, Y: 35 });
  await app.keys(']', ']', ']', ']');
  await expect(coordinates).toHaveText('-40, 35');
  for (const act of [async () => undefined, () => app.keys(...Array(14).fill('d')), () => page.mouse.move(900, 200)]) {
    await act();
    await app.restingGeneration();
    const named = await coordinates.textContent();
    await app.keys('x');
    await app.expectCounters(0, 1);
    await expect(coordinates).toHaveText(named!);
    await eventually(() => inkedBox(app)).not.toBeNull();
    await app.keys('Control+z');
  }
});

test.describe('with a finger', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap under Explain cell explains, and a double tap on a menu item draws nothing', async ({ app, page }) => {
    const board = await Board.torus(app, 12, GLIDER, [4, 4]);
    await app.menu('Analyze');
    const { x, y } = (await app.menuItem('Explain cell').boundingBox())!;
    for (const offset of [20, 26]) await page.touchscreen.tap(x + offset, y + offset);
    const spot = await board.spotOf([6, 6]);
    await app.restingGeneration();
    await app.restingGeneration();
    await page.touchscreen.tap(spot.x, spot.y);
    await expect(page.getByRole('main')).toContainText(/2 (live )?neighbors/);
    await app.expectCounters(0, 5);
  });
});

test('the second click of a double click acts on nothing new, but Step takes both', async ({ app, page }) => {
  await app.button('Step').dblclick();
  expect(await app.restingGeneration()).toBe(2n);
  await app.button('Run').dblclick();
  await app.passes(5);
  await app.keys('Enter');

  for (const name of ['First', 'Second', 'Third']) {
    await app.open(`#N ${name}\n${GLIDER}`);
    await expect(page).toHaveTitle(`${name} – Vivarium`);
    await app.menu('File', 'Keep');
    await expectMessage(app, 'Kept');
  }
  // The dialog is up before the second click, which lands on its backdrop.
  await app.button('Library…').click();
  await expect(app.dialog).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await app.button('Kept').click();
  const kept = app.dialog.getByRole('option');
  await app.button('Remove').dblclick({ delay: 100 });
  await expect(kept).toHaveText(['Second', 'Third']);
  await app.button('Remove').click();
  await expect(kept).toHaveText(['Third']);
  await app.button('Put back').click();
  await expect(kept).toHaveText(['Second', 'Third']);
  await answer(app, 'Close');
  await app.keys('l');
  await app.button('Kept').click();
  await app.button('Put back').click();
  await expect(kept).toHaveText(['First', 'Second', 'Third']);
  await answer(app, 'Close');

  await app.menu('Analyze', 'Search soups…');
  await app.fill('Soups', '1e8');
  await app.button('Start').click();
  await app.button('Pause').dblclick({ delay: 100 });
  await expect(app.button('Resume')).toBeVisible();
});
