// Long distances in space: zooming and panning, on grids and on the plane.
import { type App, eventually, expect, test } from './app';
import { Board } from './board';
import { DEFAULT_COLORS, type Spot, colorsAt, fingerprint, inkedBox, patches } from './pixels';

const TRILLION = 1_000_000_000_000;

async function drag({ page }: App, from: Spot, by: Spot, button: 'left' | 'middle' | 'right') {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button });
  await page.mouse.move(from.x + by.x, from.y + by.y, { steps: 3 });
  await page.mouse.up({ button });
}

/** Clicks on an empty world, and checks that the one cell on the canvas is under the pointer. */
async function expectClickLands(app: App, spot: Spot) {
  await app.page.mouse.click(spot.x, spot.y);
  await app.expectCounters(0, 1);
  const x = spot.x;
  const y = spot.y - (await app.grid.boundingBox())!.y;
  // A cell owns the lines at its left and its top.
  const covers = (at: number, start: number, length: number) => at >= start - 1 && at < start + length;
  await eventually(async () => {
    const box = await inkedBox(app);
    return box && covers(x, box.left, box.width) && covers(y, box.top, box.height);
  }).toBe(true);
  return (await inkedBox(app))!;
}

for (const [surface, rule] of Object.entries({ 'a grid': 'B3/S23:T200,150', 'the plane': 'B3/S23' })) {
  test(`on ${surface}, a cell drawn after zooming and panning lands under the pointer`, async ({ app, page }) => {
    const spot = { x: 431, y: 277 };
    const coordinates = page.getByTestId('coordinates');
    await app.load('!', rule);
    await page.mouse.move(spot.x, spot.y);
    const pointedAt = await coordinates.textContent();
    const before = await fingerprint(app);
    await page.mouse.wheel(0, -360);
    await eventually(() => fingerprint(app)).not.toBe(before);
    await expect(coordinates).toHaveText(pointedAt!);

    await drag(app, spot, { x: -133, y: 71 }, 'middle');
    await app.keys('d', 'w', '[');
    let box = await expectClickLands(app, { x: 703, y: 389 });

    const expectMovedBy = async (x: number, y: number) => {
      box = { ...box, left: box.left + x, top: box.top + y };
      await eventually(() => inkedBox(app)).toEqual(box);
    };
    await drag(app, spot, { x: 37, y: -21 }, 'right');
    await expectMovedBy(37, -21);
    await app.menu('Edit', 'Tool', 'Pan');
    await drag(app, spot, { x: -50, y: 13 }, 'left');
    await expectMovedBy(-50, 13);
    const stride = Math.ceil((await app.grid.boundingBox())!.height / 8);
    await app.keys('a', 's');
    await expectMovedBy(stride, -stride);
    await app.expectCounters(0, 1);
    // On Linux, letting go of the middle button pastes unless it is prevented.
    expect(await app.message.allTextContents()).toEqual([]);
  });
}

test("two fingers pan, sideways too, and one notch of a Mac's wheel zooms one step", async ({ app, page }) => {
  await app.load('o!');
  await eventually(() => inkedBox(app)).not.toBeNull();
  const box = (await inkedBox(app))!;
  await page.mouse.move(400, 400);
  for (const [x, y] of [[0, 2], [-30, 70], [-10, 28]]) await page.mouse.wheel(x, y); // prettier-ignore
  await eventually(() => inkedBox(app)).toEqual({ ...box, left: box.left + 40, top: box.top - 100 });
  await app.restingGeneration();
  await page.mouse.wheel(0, 4);
  await eventually(async () => (await inkedBox(app))!.width + 1).toBe(32);
});

test('a grid zooms in to 64 pixels a cell, and Fit makes it fill the window again', async ({ app }) => {
  const board = await Board.torus(app, 100, 'o!', [50, 50]);
  const fitted = await fingerprint(app);
  await app.keys(...Array(12).fill(']'));
  await eventually(() => inkedBox(app)).toMatchObject({ width: 63, height: 63 });
  await app.keys('d', 'd', 'f');
  await eventually(() => fingerprint(app)).toBe(fitted);
  await app.keys('[', 'a');
  await board.click([0, 99]);
  await board.expectCells('50bo49$o!', [0, 50]);
});

test('cells are drawn as exactly a trillion cells from the origin as beside it', async ({ app, page }) => {
  await app.load('!');
  const pictures = [];
  for (const distance of [0, TRILLION]) {
    await app.keys('j');
    await app.apply({ X: distance, Y: -distance });
    await expect(page.getByTestId('coordinates')).toHaveText(`${distance}, ${0 - distance}`);
    await app.keys('x', 'ArrowRight', 'ArrowDown', 'x', 'ArrowDown', 'x', 'ArrowLeft', 'x');
    await app.expectCounters(0, 5 * pictures.length + 4);
    const { x, y, width, height } = (await app.grid.boundingBox())!;
    await page.mouse.click(x + width / 2 - 16, y + height / 2 + 32);
    await expect(page.getByTestId('coordinates')).toHaveText(`${distance - 1}, ${2 - distance}`);
    await eventually(async () => (await patches(app))[DEFAULT_COLORS.creature]?.count).toBe(5 * 15 * 15);
    pictures.push(await fingerprint(app));
  }
  expect(pictures[1]).toBe(pictures[0]);

  const before = (await inkedBox(app))!;
  await app.keys('Space', 'Space', 'Space', 'Space');
  await app.expectCounters(4, 10);
  await eventually(() => inkedBox(app)).toEqual({ ...before, left: before.left + 16, top: before.top + 16 });

  // Both gliders show at once, each a speck, at the ends of a diagonal.
  await app.keys('f');
  await eventually(async () => (await inkedBox(app))?.height ?? 0).toBeGreaterThan(200);
  const far = (await inkedBox(app))!;
  expect(Math.abs(far.width - far.height)).toBeLessThanOrEqual(2);
});

test('far out, denser parts are darker, and a lone cell still shows', async ({ app }) => {
  const full = '64o';
  const quarter = 'ob'.repeat(32);
  await app.load(`${`${full}${quarter}$${full}$`.repeat(32)}40$200bo!`);
  await app.keys(...Array(7).fill('['));
  await eventually(async () => (await inkedBox(app))?.width ?? 0).toBeLessThan(30);
  const { left, top, width, height } = (await inkedBox(app))!;
  const y = top + (await app.grid.boundingBox())!.y;
  const spots = [
    { x: left + width * 0.15, y: y + height * 0.3 },
    { x: left + width * 0.48, y: y + height * 0.3 },
    { x: left + width - 1, y: y + height - 1 },
  ];
  const colors = [...(await colorsAt(app, spots)), DEFAULT_COLORS.background];
  expect(colors[0]).toBe(DEFAULT_COLORS.creature);
  expect([...new Set(colors)].sort()).toEqual(colors);
});
