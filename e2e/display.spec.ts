// What the canvas shows, pixel by pixel: colors, lines, trails, and a window that changes size.
import { type App, eventually, expect, test } from './app';
import { Board } from './board';
import { GLIDER } from '../src/testing/known-patterns';
import { DEFAULT_COLORS, inkedBox, patches, stretches } from './pixels';

const CORNERS = 'o10bo11$o10bo!';

const colorsShown = async (app: App) => Object.keys(await patches(app)).sort();

/** The canvas covers all that is under the toolbar, with one of its pixels to each of the device's. */
async function expectFillsWindow(app: App) {
  await eventually(() =>
    app.grid.evaluate((canvas: HTMLCanvasElement) => {
      const box = canvas.getBoundingClientRect();
      const { scrollWidth, scrollHeight } = document.documentElement;
      const misfits = [
        [box.left, 0],
        [box.top, document.querySelector('mat-toolbar')!.getBoundingClientRect().bottom],
        [box.right, innerWidth],
        [box.bottom, innerHeight],
        [scrollWidth, innerWidth],
        [scrollHeight, innerHeight],
        [canvas.width, box.width * devicePixelRatio],
        [canvas.height, box.height * devicePixelRatio],
      ];
      return misfits.filter(([actual, wanted]) => Math.abs(actual - wanted) > 0.5);
    }),
  ).toEqual([]);
}

test('each color changes its own pixels and no others, and colors, lines and rate survive a reload', async ({
  app,
  page,
}) => {
  await Board.torus(app, 12, GLIDER, [2, 2]);
  const plain = await patches(app);
  const colors = { ...DEFAULT_COLORS };
  const expectColors = () =>
    eventually(() => patches(app)).toEqual({
      [colors.background]: plain[DEFAULT_COLORS.background],
      [colors.creature]: plain[DEFAULT_COLORS.creature],
      [colors.grid]: plain[DEFAULT_COLORS.grid],
    });

  await app.menu('View', 'Colors…');
  await app.dialog.getByRole('button', { name: 'Ember' }).click();
  await eventually(() => colorsShown(app)).toContain('#ffab40');
  await app.dismiss();
  await expectColors();

  await app.menu('View', 'Colors…');
  await app.fill('Background', (colors.background = '#000080'));
  await expectColors();
  await app.fill('Creature', (colors.creature = '#ff0000'));
  await expectColors();
  await app.apply({ Grid: (colors.grid = '#00ff00') });
  await expectColors();

  await app.menu('View', 'Grid lines');
  await eventually(() => colorsShown(app)).toEqual(['#000080', '#ff0000']);
  await app.setRate(37);
  await page.reload();
  await app.ready();
  await expect(page.getByRole('slider', { name: 'Rate' })).toHaveValue('37');
  await eventually(() => colorsShown(app)).toEqual(['#000080', '#ff0000']);
  await app.menu('View', 'Grid lines');
  await expectColors();
});

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1002, height: 614 } });

    test('lines are one device pixel, cells are equal to within one, and a creature fills its cell', async ({
      app,
    }) => {
      const board = await Board.torus(app, 23);
      await expectFillsWindow(app);
      const across = await stretches(app, { row: 5 });
      const down = await stretches(app, { column: 5 });
      for (const lengths of [across, down]) {
        const [lines, cells] = [0, 1].map((parity) => lengths.filter((_, i) => i % 2 === parity));
        expect(lines).toEqual(Array(23).fill(1));
        expect(cells).toHaveLength(23);
        expect(Math.max(...cells) - Math.min(...cells)).toBeLessThanOrEqual(1);
      }

      await board.click([17, 9]);
      await board.expectCells('o!', [17, 9]);
      const sum = (lengths: number[], count: number) => lengths.slice(0, count).reduce((a, b) => a + b);
      const left = sum(across, 35);
      const top = sum(down, 19);
      const width = across[35];
      const height = down[19];
      const shown = await patches(app);
      expect(Object.keys(shown).sort()).toEqual(Object.values(DEFAULT_COLORS).sort());
      expect(shown[DEFAULT_COLORS.creature]).toEqual({
        left,
        top,
        right: left + width,
        bottom: top + height,
        count: width * height,
      });
    });
  });
}

test('lines give way on a large grid, where a lone cell smaller than a pixel stays visible', async ({ app }) => {
  await app.load('o!', 'B3/S23:T12,12');
  const { width, height } = (await app.grid.boundingBox())!;
  for (const side of [1000, 4000]) {
    await app.menu('World', 'Size and edges…');
    await app.dialog.getByRole('button', { name: `${side}×${side}` }).click();
    await app.apply();
    await eventually(() => inkedBox(app)).toEqual({ left: width / 2, top: height / 2, width: 1, height: 1 });
    expect(await colorsShown(app)).not.toContain(DEFAULT_COLORS.grid);
  }
});

test("a window resized in mid-run changes no cell, and the grid's corners are the area's corners", async ({
  app,
  page,
}) => {
  // On a torus the four corners are one block.
  const board = await Board.torus(app, 12, CORNERS);
  await app.setRate(100);
  await app.keys('Enter');
  for (const [width, height] of [
    [901, 533],
    [400, 700],
    [1500, 300],
  ]) {
    await page.setViewportSize({ width, height });
    await expectFillsWindow(app);
    await app.passes(await app.counter('generation'));
    await board.expectCells(CORNERS);
    const area = (await app.grid.boundingBox())!;
    expect(await inkedBox(app)).toEqual({ left: 1, top: 1, width: area.width - 1, height: area.height - 1 });
  }
  expect(await app.counter('population')).toBe(4n);
});

test('a window with no room for the grid does no harm, in a run or from the start', async ({ app, page }) => {
  const board = await Board.torus(app, 12, CORNERS);
  await page.setViewportSize({ width: 1280, height: 1 });
  await eventually(() => app.grid.evaluate((canvas) => canvas.clientHeight)).toBe(0);
  await app.keys('Enter', ']', 'd', 'f');
  await app.passes(2);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expectFillsWindow(app);
  await board.expectCells(CORNERS);
  expect(await app.message.allTextContents()).toEqual([]);

  await page.evaluate(() => sessionStorage.clear());
  await page.setViewportSize({ width: 1280, height: 1 });
  await app.visit();
  await eventually(() => app.counter('population')).toBeGreaterThan(0);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expectFillsWindow(app);
  await eventually(() => inkedBox(app)).not.toBeNull();
});

test('trails are off at first; with them newborn cells stand out and dead ones fade', async ({ app }) => {
  const board = await Board.torus(app, 12, 'o$o$o!', [3, 1]);
  const redOf = async (column: number, row: number) =>
    parseInt((await board.colorsOf([column, row]))[0].slice(1, 3), 16);
  await app.keys('Space');
  await board.expectCells('3o!', [2, 2]);
  await board.expectTinted('!');

  await app.keys('b');
  await app.expectCounters(0, 3);
  await app.menu('View', 'Trails');
  await board.click([9, 7]);
  await board.expectCells('2bo$2bo$2bo4$8bo!', [1, 1]);
  await app.keys('Space');
  await board.expectTinted('2bo$bobo$2bo4$8bo!', [1, 1]);
  await board.expectCells('o!', [3, 2]);
  const newborn = await redOf(2, 2);
  const survivor = await redOf(3, 2);
  const justDead = await redOf(9, 7);
  expect(newborn).toBeLessThan(survivor);
  expect(justDead).toBeGreaterThan(survivor);

  await app.keys('Space');
  await eventually(() => redOf(9, 7)).toBeGreaterThan(justDead);
  await app.keys('Enter');
  await eventually(() => redOf(9, 7)).toBe(255);
  await app.menu('View', 'Trails');
  await board.expectTinted('!');
});
