import { type App, expect, test } from './app';

const SIDE = 8;
const NEIGHBOR = '214,0,154';
const PLUS = '11,87,208';
const CROSS = '255,255,255';

/** The cells whose marks have this color at each of some places, given as fractions of the cell. */
function cellsMarked(app: App, color: string, ...places: [x: number, y: number][]) {
  return app.page.locator('canvas[appOverlay]').evaluate(
    (canvas: HTMLCanvasElement, { color, places, side }) => {
      const context = canvas.getContext('2d')!;
      const isNear = (x: number, y: number) => {
        const { data } = context.getImageData((x * canvas.width) / side - 2, (y * canvas.height) / side - 2, 5, 5);
        return Array.from({ length: 25 }, (_, i) => data.subarray(4 * i, 4 * i + 4).join()).includes(`${color},255`);
      };
      const cells = Array.from({ length: side * side }, (_, i) => [i % side, Math.floor(i / side)]);
      return cells.filter(([column, row]) => places.every(([x, y]) => isNear(column + x, row + y))).map(String);
    },
    { color, places, side: SIDE },
  );
}

test('Explain cell says what comes next, and marks neighbors across edges, births and deaths', async ({
  app,
  page,
}) => {
  const explanation = page.locator('.explanation');
  const pointAt = async (column: number, row: number) => {
    const { x, y } = await app.pointOf(column, row, SIDE, SIDE);
    await page.mouse.move(x, y);
  };
  await app.open('x = 8, y = 8, rule = B3/S23:T8,8\no3$4bo$3b3o$4bo!');
  await app.expectCounters(0, 6);
  await app.menu('View', 'Crosshair');
  await app.menu('Analyze', 'Explain cell');

  await pointAt(4, 4);
  await expect(explanation).toContainText('Alive with 4 neighbors: dies of overcrowding.');
  await pointAt(0, 0);
  await expect(explanation).toContainText('Alive with 0 neighbors: dies of loneliness.');
  const outlined = () => cellsMarked(app, NEIGHBOR, [0, 0.5], [0.5, 0]);
  await expect.poll(outlined).toEqual(['1,0', '7,0', '0,1', '1,1', '7,1', '0,7', '1,7', '7,7']);

  expect(await cellsMarked(app, PLUS, [0.5, 0.35], [0.5, 0.65], [0.42, 0.5])).toEqual(['3,3', '5,3', '3,5', '5,5']);
  expect(await cellsMarked(app, CROSS, [0.5, 0.5])).toEqual(['0,0', '4,4']);
  expect(await cellsMarked(app, CROSS, [0.5, 0.28])).toEqual([]);

  await app.keys('ArrowUp');
  await expect(explanation).toContainText('Alive with 3 neighbors: survives.');
  await app.keys('ArrowLeft');
  await expect(explanation).toContainText('Dead with 3 neighbors: is born.');
  await app.keys('Space');
  await app.expectCounters(1, 8);
  await expect(explanation).toContainText('Alive with 2 neighbors');

  await app.menu('World', 'Rule…');
  await app.apply({ 'Rule string': 'B36/S35' });
  await expect(explanation).toContainText('Alive with 2 neighbors, not one of the survival counts (3, 5): dies.');
  await app.menu('Analyze', 'Explain cell');
  await expect(explanation).toBeHidden();
  await expect.poll(outlined).toEqual([]);
});
