// Drawing with the mouse, including when it strays or is lost.
import { type App, eventually, expect, test } from './app';
import { Board } from './board';

/** Whether the layer of marks above the grid has anything at a point of the window. */
function isMarked({ page }: App, spot: { x: number; y: number }) {
  return page.locator('canvas[appOverlay]').evaluate((canvas: HTMLCanvasElement, { x, y }) => {
    const box = canvas.getBoundingClientRect();
    return canvas.getContext('2d')!.getImageData(x - box.x, y - box.y, 1, 1).data[3] > 0;
  }, spot);
}

test('a click toggles a cell, and a drag paints the opposite of its first cell without gaps', async ({ app, page }) => {
  const board = await Board.torus(app, 20);
  await board.click([3, 4]);
  await board.expectCells('o!', [3, 4]);
  await board.click([3, 4]);
  await board.expectCells('!');

  await board.drag([2, 5], [17, 5], [17, 7], [17, 5]);
  await board.expectCells('16o$15bo$15bo!', [2, 5]);
  await board.drag([5, 5], [8, 5], [8, 8]);
  await board.expectCells('3o4b9o$15bo$15bo!', [2, 5]);
  await app.expectCounters(0, 14);

  await app.keys('Control+z');
  await board.expectCells('16o$15bo$15bo!', [2, 5]);

  await board.hover([4, 13]);
  await expect(page.getByTestId('coordinates')).toHaveText('-6, 3');
  await eventually(async () => isMarked(app, await board.spotOf([4, 0]))).toBe(true);
  expect(await isMarked(app, await board.spotOf([19, 13]))).toBe(true);
  expect(await isMarked(app, await board.spotOf([5, 12]))).toBe(false);

  await app.menu('View', 'Crosshair');
  await board.hover([4, 13]);
  await eventually(async () => isMarked(app, await board.spotOf([4, 0]))).toBe(false);
});

test('evolution waits while the pointer is down, and cells can be set in a run by key too', async ({ app, page }) => {
  const board = await Board.torus(app, 20);
  await app.setRate(100);
  await app.keys('Enter');
  await app.passes(5);

  await board.hold([3, 3]);
  const waitingAt = await app.restingGeneration();
  await board.expectCells('o!', [3, 3]);
  for (const cell of [
    [4, 3],
    [4, 4],
    [3, 4],
  ] as [number, number][])
    await board.hover(cell);
  await app.expectCounters(waitingAt, 4);
  await expect(app.button('Stop')).toBeVisible();

  await page.mouse.up();
  await app.passes(waitingAt + 5n);
  await board.expectCells('2o$2o!', [3, 3]);

  // A fifth cell beside a block kills it.
  await app.keys('ArrowLeft', 'x');
  await eventually(() => app.counter('population')).toBe(0n);
  await expect(app.button('Stop')).toBeVisible();
});

test('a drag that leaves the window paints up to the edge, and ends where the button is let go', async ({
  app,
  page,
}) => {
  const board = await Board.torus(app, 20);
  await board.drag([15, 10], [40, 10], [40, 60], [-30, 60]);
  await board.expectCells('5o!', [15, 10]);

  await board.hover([5, 5]);
  await board.hover([8, 5]);
  await expect(page.getByTestId('coordinates')).toHaveText('-2, -5');
  await board.drag([2, 2], [2, -1]);
  await board.expectCells('2bo$2bo$2bo8$15b5o!');
  await app.expectCounters(0, 8);
});

test('a lost pointer keeps what it drew, draws no more, and lets the run go on', async ({ app, page }) => {
  const board = await Board.torus(app, 20);
  const losses = [
    () => app.grid.dispatchEvent('pointercancel', { pointerId: 1 }),
    () => app.grid.evaluate((canvas) => canvas.releasePointerCapture(1)),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ];
  await app.keys('Enter');
  for (const [i, lose] of losses.entries()) {
    const left = 2 + 4 * i;
    await board.hold([left, 5], [left + 1, 5], [left + 1, 6], [left, 6]);
    await lose();
    await board.hover([left, 15]);
    await app.passes((await app.counter('generation')) + 1n);
    await board.expectCells(`${'2o2b'.repeat(i + 1)}$`.repeat(2), [2, 5]);
    await page.mouse.up();
  }
});

test('lines and rectangles show while they are dragged, and can be drawn by key', async ({ app, page }) => {
  const board = await Board.torus(app, 16);
  await app.menu('Edit', 'Tool', 'Line');
  await board.hold([2, 3], [12, 12], [5, 6]);
  await board.expectTinted('o$bo$2bo$3bo!', [2, 3]);
  await app.expectCounters(0, 0);
  await page.mouse.up();
  await board.expectCells('o$bo$2bo$3bo!', [2, 3]);

  await app.keys('Delete');
  await board.expectCells('!');
  await app.menu('Edit', 'Tool', 'Rectangle');
  await board.drag([9, 8], [5, 5]);
  await board.expectCells('5o$o3bo$o3bo$5o!', [5, 5]);

  await board.hold([1, 10], [3, 12]);
  await board.expectTinted('3o$obo$3o!', [1, 10]);
  await app.keys('Escape');
  await page.mouse.up();
  await board.expectTinted('!');
  await app.expectCounters(0, 14);

  await app.keys('Delete', 'x', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'x');
  await board.expectCells('3o$obo$3o!', [1, 10]);
});
