import { expect, test } from './app';

test('a glider typed with the keyboard alone moves by (1, 1) in four steps, and circles an 8×8 torus in 32', async ({
  app,
}) => {
  await app.emptyGrid(8, 8);
  await app.keys('x', 'ArrowRight', 'ArrowDown', 'x', 'ArrowDown', 'x', 'ArrowLeft', 'x', 'ArrowLeft', 'x');
  const glider = [
    [4, 4],
    [5, 5],
    [3, 6],
    [4, 6],
    [5, 6],
  ];
  await expect.poll(() => app.cellsOnCanvas(8, 8)).toEqual(glider);

  await app.keys(...Array(4).fill('Space'));
  await app.expectCounters(4, 5);
  await expect.poll(() => app.cellsOnCanvas(8, 8)).toEqual(glider.map(([x, y]) => [x + 1, y + 1]));

  await app.keys(...Array(28).fill('Space'));
  await app.expectCounters(32, 5);
  await expect.poll(() => app.cellsOnCanvas(8, 8)).toEqual(glider);
  expect(await app.copiedCells()).toBe('bo$2bo$3o!');
});
