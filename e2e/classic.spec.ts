// A newcomer's first minutes: the welcome, drawing, running, filling and reading the instructions.
import { FIRST_POPULATIONS, eventually, expect, test } from './app';
import { Board } from './board';
import { GLIDER, R_PENTOMINO } from '../src/testing/known-patterns';
import { fingerprint, inkedBox } from './pixels';

test('a first start shows a stopped gun that fires into an eater, and a welcome that leaves at the first action', async ({
  app,
  page,
}) => {
  const welcome = page.getByRole('heading', { name: /Vivarium Conway’s Game of Life/ });
  await app.expectCounters(0, FIRST_POPULATIONS[0]);
  await expect(welcome).toBeVisible();
  await expect(page.getByRole('slider', { name: 'Rate' })).toHaveValue('10');

  await app.button('Step').click();
  await app.expectCounters(1, FIRST_POPULATIONS[1]);
  await expect(welcome).toBeHidden();
  await expect(page.getByTestId('caption')).toContainText('pick a showpiece');
  await expect(app.grid).toBeFocused();

  await app.goTo(600);
  await app.passes(599);
  const firing = await app.copiedCells();
  await app.goTo(3600);
  await app.passes(3599);
  expect(await app.copiedCells()).toBe(firing);
});

test('a glider typed with the keyboard alone moves by (1, 1) in four steps, and circles an 8×8 torus in 32', async ({
  app,
}) => {
  const board = new Board(app, 8, 8);
  await app.emptyGrid(8, 8);
  await app.keys('x', 'ArrowRight', 'ArrowDown', 'x', 'ArrowDown', 'x', 'ArrowLeft', 'x', 'ArrowLeft', 'x');
  await board.expectCells(GLIDER, [3, 4]);

  await app.keys(...Array(4).fill('Space'));
  await app.expectCounters(4, 5);
  await board.expectCells(GLIDER, [4, 5]);

  await app.keys(...Array(28).fill('Space'));
  await app.expectCounters(32, 5);
  await board.expectCells(GLIDER, [3, 4]);

  await app.keys('j');
  await app.apply({ X: -4, Y: -4 });
  await app.keys('ArrowLeft', 'ArrowUp', 'x');
  await app.expectCounters(32, 6);
  await board.expectCells('o4$4bo$5bo$3b3o!');
});

test('one button runs and stops, as Enter does, and a change of rate takes effect in mid-run', async ({
  app,
  page,
}) => {
  const slider = page.getByRole('slider', { name: 'Rate' });
  const board = await Board.torus(app, 8, GLIDER);
  await app.keys('+');
  await expect(slider).toHaveValue('15');
  await app.keys('=');
  await expect(slider).toHaveValue('20');
  await app.keys(...Array(9).fill('-'));
  await expect(slider).toHaveValue('1');

  await app.button('Run').click();
  await expect(app.button('Run')).toBeHidden();
  // At one a second, generation 40 would outlast any patience.
  await slider.fill('100');
  await app.passes(40);
  await app.button('Stop').click();
  const stoppedAt = await app.restingGeneration();

  await app.keys('Enter');
  await app.passes(stoppedAt);
  await app.menu('Simulation', 'Full speed');
  await app.passes(5000);
  await app.keys('Enter');
  await expect(app.button('Run')).toBeVisible();
  await app.expectCounters(await app.restingGeneration(), 5);

  await app.keys('r');
  await app.expectCounters(0, 5);
  await board.expectCells(GLIDER);
});

test('drawing keeps the generation, while Reset, Clear and a random fill start over', async ({ app }) => {
  const board = await Board.torus(app, 100, R_PENTOMINO, [50, 50]);
  await app.keys('Space', 'Space', 'Space');
  await app.expectCounters(3, 9);
  await board.click([10, 10]);
  await app.expectCounters(3, 9 + 1);
  await app.keys('r');
  await app.expectCounters(0, 5);
  await board.expectCells(R_PENTOMINO, [50, 50]);

  await app.keys('Space', 'Delete');
  await app.expectCounters(0, 0);
  await eventually(() => inkedBox(app)).toBeNull();

  await app.keys('Space', 'n');
  await eventually(() => app.counter('population')).toBeGreaterThan(4500);
  expect(await app.counter('population')).toBeLessThan(5500);
  expect(await app.counter('generation')).toBe(0n);
});

test('a random fill has the density asked for, and the same seed gives the same cells', async ({ app }) => {
  await Board.torus(app, 100);
  const fill = async (Density: number, Seed: number) => {
    const before = await fingerprint(app);
    await app.menu('Edit', 'Random fill with options…');
    await app.apply({ Density, Seed });
    await eventually(() => fingerprint(app)).not.toBe(before);
    return app.cellsOnCanvas(100, 100);
  };
  const sparse = await fill(10, 7);
  expect(Math.abs(sparse.length - 1000)).toBeLessThan(150);
  await app.expectCounters(0, sparse.length);
  expect(await fill(10, 8)).not.toEqual(sparse);
  expect(await fill(100, 7)).toHaveLength(10_000);
  expect(await fill(10, 7)).toEqual(sparse);
});

test('the instructions give the rules with a diagram, how to draw, every key and the history', async ({ app }) => {
  await app.keys('?');
  await expect(app.dialog.getByRole('figure').first().locator('svg')).toBeVisible();
  for (const words of ['How to draw', 'John Conway', '1970', 'Scientific American', 'Gosper', '$50']) {
    await expect(app.dialog).toContainText(words);
  }
  const keys = 'Enter Space B R + = - G N L W A S D ? F1 ← ↑ → ↓ X Shift+→ J ] [ F > < Delete I H V Escape'.split(' ');
  expect(await app.dialog.locator('kbd').allTextContents()).toEqual(expect.arrayContaining(keys));
  await app.dismiss();

  await app.keys('F1');
  await expect(app.dialog.getByRole('heading', { name: 'Instructions' })).toBeVisible();
});
