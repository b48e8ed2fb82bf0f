// The graph and the statistics. The R-pentomino's populations are bgolly's.
import { type App, eventually, expect, test } from './app';
import { R_PENTOMINO } from '../src/testing/known-patterns';
import { DEFAULT_COLORS, inkedBox, patches } from './pixels';
import { downloaded } from './transfers';

const graphOf = ({ page }: App) => page.getByRole('region', { name: 'Graph' });

async function csvLines(app: App) {
  const { name, text } = await downloaded(app, () => app.button('Export CSV').click());
  expect(name).toMatch(/\.csv$/);
  return text.trim().split(/\r?\n/);
}

function statistics({ page }: App) {
  return Promise.all(['peak', 'births', 'deaths'].map((id) => page.getByTestId(id).textContent()));
}

test('the R-pentomino peaks at 319 on the graph, and dragging back from 1103 shows the same cells at 500', async ({
  app,
  page,
}) => {
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await app.load(R_PENTOMINO);
  await app.goTo(500);
  await app.expectCounters(500, 174);
  const goingForward = await app.copiedCells();

  await app.load(R_PENTOMINO);
  await app.setRate(100);
  await app.menu('View', 'Graph');
  await app.keys('Enter');
  for (const milestone of [400, 800, 1103]) await app.passes(milestone);
  await app.keys('Enter');
  await expect(page.getByTestId('graph-peak')).toContainText('Peak 319 at generation 821');
  await expect(graphOf(app)).not.toContainText('skipped');

  const rows = (await csvLines(app)).slice(1).map((line) => line.split(',').map(Number));
  expect(rows.map(([generation]) => generation)).toEqual([...rows.keys()]);
  expect([rows[1], rows[821][1], rows[1103][1]]).toEqual([[1, 6, 2, 1], 319, 116]);
  expect(
    rows.slice(1).filter(([, population, births, deaths], i) => population !== rows[i][1] + births - deaths),
  ).toEqual([]);

  await app.menu('View', 'Timeline');
  await timeline.fill('1103');
  await app.expectCounters(1103, 116);
  for (const generation of ['900', '700', '500']) await timeline.fill(generation);
  await app.expectCounters(500, 174);
  expect(await app.copiedCells()).toBe(goingForward);
});

test('the graph reads out the values under the pointer, goes where it is clicked, and says where leaps skipped', async ({
  app,
  page,
}) => {
  const graph = graphOf(app);
  await app.load(R_PENTOMINO, 'B3/S23:T60,60');
  await app.menu('View', 'Graph');
  await app.keys(...Array(10).fill('Space'));
  await expect(page.getByTestId('graph-peak')).toContainText('Peak 18 at generation 8');

  const plot = graph.locator('.u-over');
  const { width, height } = (await plot.boundingBox())!;
  const position = { x: width * 0.1, y: height / 2 };
  await plot.hover({ position });
  await expect(graph).toContainText(/Generation 1\s*population 6\s*births 2\s*deaths 1/);
  await plot.click({ position });
  await app.expectCounters(1, 6);
  await expect(app.grid).toBeFocused();
  await page.mouse.move(300, 200);
  await expect(graph).not.toContainText(/population \d/);
  expect((await csvLines(app)).slice(0, 3)).toEqual(['generation,population,births,deaths', '0,5,,', '1,6,2,1']);

  await app.load(R_PENTOMINO);
  await app.goTo('5e6');
  await expect(graph).toContainText('Leaps skipped generations');
  await expect(page.getByTestId('graph-peak')).toContainText('at least');
  expect((await csvLines(app)).at(-1)).toMatch(/^5000000,116,/);
});

for (const [surface, rule] of Object.entries({ 'a grid': 'B3/S23:T200,200', 'the plane': 'B3/S23' })) {
  test(`on ${surface}, statistics are exact step by step, and the peak is found after a leap`, async ({ app }) => {
    await app.load(R_PENTOMINO, rule);
    await app.menu('View', 'Statistics');
    await eventually(() => statistics(app)).toEqual(['5', '0', '0']);
    await app.keys('Space');
    await eventually(() => statistics(app)).toEqual(['6', '2', '1']);
    await app.keys(...Array(9).fill('Space'));
    await app.expectCounters(10, 11);
    expect((await statistics(app))[0]).toBe('18');

    await app.goTo(50);
    await app.expectCounters(50, 64);
    await eventually(async () => (await statistics(app))[0]).toBe('64');

    await app.keys('r');
    await eventually(() => statistics(app)).toEqual(['5', '0', '0']);
  });
}

test('one low dock fills in a leap, keeps the shape of cells, drops an overshoot, and counts by one near 2^100', async ({
  app,
  page,
}) => {
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await app.load('40o$40o!', 'B3/S23:T40,21', [-20, 0]);
  await eventually(() => inkedBox(app)).toMatchObject({ width: 1279 });
  for (const panel of ['Graph', 'Timeline', 'Statistics']) await app.menu('View', panel);
  await expect(timeline).toBeInViewport({ ratio: 1 });
  expect((await page.locator('app-dock').boundingBox())!.height).toBeLessThan(720 * 0.3);
  await expect(page.getByRole('button', { name: /^Close the (dock|graph|timeline|statistics)/ })).toHaveCount(1);
  await eventually(async () => {
    const { left, top, right, bottom } = (await patches(app))[DEFAULT_COLORS.creature];
    return Math.round((right - left) / (bottom - top));
  }).toBe(20);

  await app.load(R_PENTOMINO);
  await app.goTo(1103);
  await expect(page.getByTestId('graph-peak')).toContainText('Peak 319 at generation 821');

  await app.load(R_PENTOMINO);
  await app.menu('Simulation', 'Stop when settled');
  await app.menu('Simulation', 'Full speed');
  await app.keys('Enter');
  await expect(app.message).toContainText('settles at generation 1,103');
  await expect(timeline).toHaveAttribute('max', '1103');
  expect((await csvLines(app)).at(-1)).toMatch(/^1103,116,/);

  await app.goTo('2^100');
  await app.expectCounters(2n ** 100n, 116);
  await app.button('Back one generation').click();
  await app.expectCounters(2n ** 100n - 1n, 116);
  await timeline.press('ArrowLeft');
  await app.expectCounters(2n ** 100n - 2n, 116);
});
