import type { CDPSession } from '@playwright/test';
import { type App, test as base, expect } from './app';
import type { Cell } from './board';
import { inkedBox } from './pixels';

const COLUMNS = 10;
const ROWS = 20;

/** Fingers on the screen, as the browser's own touch input. They aim at the cells of the fitted grid. */
class Fingers {
  constructor(
    private readonly app: App,
    private readonly screen: CDPSession,
  ) {}

  /** Each is given all the fingers that are then down, in the order in which they landed. */
  down = (...cells: Cell[]) => this.send('touchStart', cells);
  move = (...cells: Cell[]) => this.send('touchMove', cells);
  /** Lifts the first finger, which is on this cell, or else all of them. */
  up = (...cells: Cell[]) => this.send('touchEnd', cells);

  async drag(first: Cell, ...path: Cell[]) {
    await this.down(first);
    for (const cell of path) await this.move(cell);
    await this.up();
  }

  tap = (cell: Cell) => this.drag(cell);

  private async send(type: 'touchStart' | 'touchMove' | 'touchEnd', cells: Cell[]) {
    const points = await Promise.all(cells.map((cell) => this.app.pointOf(...cell, COLUMNS, ROWS)));
    await this.screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
  }
}

const test = base.extend<{ fingers: Fingers }>({
  fingers: async ({ app, context, page }, use) => {
    await app.emptyGrid(COLUMNS, ROWS);
    await use(new Fingers(app, await context.newCDPSession(page)));
  },
});

test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

/** Cells as `column,row`, with spaces between. */
function expectCells(app: App, cells: string) {
  return expect.poll(async () => (await app.cellsOnCanvas(COLUMNS, ROWS)).join(' ')).toBe(cells);
}

async function tapThrough(app: App, ...path: (string | RegExp)[]) {
  await app.button('Menu').tap();
  for (const name of path) await app.menuItem(name).tap();
}

test('one finger toggles, paints without gaps and erases, and Step and Run are a tap away', async ({
  app,
  fingers,
}) => {
  await fingers.tap([1, 15]);
  await fingers.drag([2, 8], [2.4, 8], [6, 8]);
  await expectCells(app, '2,8 3,8 4,8 5,8 6,8 1,15');
  await fingers.drag([6, 8], [5, 8]);
  await fingers.tap([1, 15]);
  await expectCells(app, '2,8 3,8 4,8');

  await app.button('Step').tap();
  await expectCells(app, '3,7 3,8 3,9');
  await app.button('Run').tap();
  await app.passes(2);
});

test('two fingers zoom and pan the grid, not the page, and leave no stray cell', async ({ app, fingers }) => {
  await fingers.tap([5, 9]);
  await expectCells(app, '5,9');
  const paintedBox = async () => (await inkedBox(app)) ?? { top: NaN, width: NaN };
  const fitted = await paintedBox();

  // The first finger has already begun to paint when the second lands, and it is the second that stays behind.
  await fingers.down([4, 6]);
  await fingers.move([4, 8]);
  await app.expectCounters(0, 4);
  await fingers.down([4, 8], [6, 10]);
  await fingers.move([3, 7], [7, 11]);
  await fingers.up([3, 7]);
  await fingers.up();
  await app.expectCounters(0, 1);
  await expect.poll(async () => (await paintedBox()).width).toBeGreaterThan(1.5 * fitted.width);
  const zoomed = await paintedBox();

  await fingers.down([3, 9], [7, 9]);
  for (const row of [10, 11, 12]) await fingers.move([3, row], [7, row]);
  await fingers.up();
  const threeRows = (3 * 2 * (await app.grid.boundingBox())!.height) / ROWS;
  await expect.poll(async () => (await paintedBox()).top - zoomed.top).toBeCloseTo(threeRows, -1);
  expect(await app.page.evaluate(() => [visualViewport!.scale, scrollY])).toEqual([1, 0]);

  await tapThrough(app, 'View', 'Fit');
  await expectCells(app, '5,9');
  await tapThrough(app, 'Edit', /^Undo/);
  await app.expectCounters(0, 0);
});

test('a finger selects, and moves, turns and places a ghost', async ({ app, fingers, page }) => {
  const press = (name: string) => app.button(name).tap();
  const ghostIsUp = () => expect(app.button('Place the ghost')).toBeVisible();
  await fingers.drag([1, 5], [3, 5]);
  await tapThrough(app, 'Edit', 'Tool', 'Select');
  await fingers.drag([0, 4], [4, 6]);
  await expect(page.getByText('5 × 3 selected, 3 live cells')).toBeVisible();
  await press('Copy');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('3o');

  await tapThrough(app, 'Edit', 'Paste');
  await ghostIsUp();
  await fingers.drag([5, 10], [7, 12]);
  await press('Rotate right');
  await app.expectCounters(0, 3);
  await press('Place the ghost');
  await expectCells(app, '1,5 2,5 3,5 7,11 7,12 7,13');

  await tapThrough(app, 'Edit', 'Paste');
  await ghostIsUp();
  await fingers.tap([3, 17]);
  await expectCells(app, '1,5 2,5 3,5 7,11 7,12 7,13 2,17 3,17 4,17');
});

test('the library opens by touch without raising the keyboard over its list', async ({ app }) => {
  await tapThrough(app, 'Help');
  await app.page.getByRole('menuitem', { name: 'File' }).tap();
  await expect(app.page.getByRole('menu', { name: 'Help' })).toBeHidden();
  await app.menuItem('Library…').tap();
  await expect(app.dialog).toBeFocused();
  await app.button('Classics').tap();
  await app.dialog.getByRole('option', { name: /^beehive/ }).tap();
  await app.dialog.getByRole('button', { name: 'Open' }).tap();
  await app.expectCounters(0, 6);
});
