// Selecting a rectangle, and what can be done with it.
import { type App, eventually, expect, test } from './app';
import { Board } from './board';
import { GLIDER } from '../src/testing/known-patterns';
import { expectMessage } from './messages';

/** A glider, and a block to its lower right that must be left alone. */
const besideBlock = (body: string) => body.replace('!', '4$8b2o$8b2o!');

const selectionBar = ({ page }: App) => page.getByText(/selected, .* live cell/);

/** A square of 2^30 live cells, all in blocks: one 8×8 leaf, doubled each way thirteen times. */
const BILLION_CELLS = [
  '[M2]',
  '#R B3/S23',
  '**..**$**..**$$$**..**$**..**$',
  ...Array.from({ length: 13 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`),
].join('\n');

test('a selected glider rotated right copies as o$obo$2o!, and flips and turns leave the rest alone', async ({
  app,
  page,
}) => {
  const board = await Board.torus(app, 16, besideBlock(GLIDER), [3, 4]);
  await board.withShift(() => board.drag([3, 4], [5, 6]));
  await expect(selectionBar(app)).toHaveText('3 × 3 selected, 5 live cells');
  expect(await app.copiedCells()).toBe(GLIDER);

  await app.keys('>');
  expect(await app.copiedCells()).toBe('o$obo$2o!');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^x = 3, y = 3, rule = B3\/S23\r?\no\$obo\$2o!\s*$/,
  );

  for (const [key, body] of [
    ['<', GLIDER],
    ['h', 'bo$o$3o!'],
    ['v', '3o$o$bo!'],
  ]) {
    await app.keys(key);
    await board.expectCells(besideBlock(body), [3, 4]);
  }
  await app.keys('Escape');
  await expect(selectionBar(app)).toBeHidden();
});

test('a selection made by keyboard is cut, cleared and filled at random, at the same generation', async ({
  app,
  page,
}) => {
  const board = await Board.torus(app, 16, '2o2b2o$2o2b2o!', [8, 8]);
  await app.keys('Space', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowDown');
  await expect(selectionBar(app)).toHaveText('3 × 2 selected, 4 live cells');

  await app.keys('Control+x');
  await board.expectCells('2o$2o!', [12, 8]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('2o$2o!');
  await expect(selectionBar(app)).toHaveText('3 × 2 selected, 0 live cells');

  await app.menu('Edit', 'Random fill with options…');
  await app.apply({ Density: 100 });
  await board.expectCells('3ob2o$3ob2o!', [8, 8]);
  await app.keys('Shift+ArrowLeft', 'Delete');
  await board.expectCells('2bob2o$2bob2o!', [8, 8]);
  await app.expectCounters(1, 6);
});

test('a selection shows as a ghost while it is dragged, and lands where it is let go', async ({ app, page }) => {
  const board = await Board.torus(app, 16, besideBlock(GLIDER), [3, 4]);
  await app.menu('Edit', 'Tool', 'Select');
  await board.drag([2, 3], [6, 7]);
  await expect(selectionBar(app)).toHaveText('5 × 5 selected, 5 live cells');
  await board.hold([4, 5], [8, 5], [10, 5]);
  await board.expectTinted(GLIDER, [9, 4]);
  await page.mouse.up();
  await board.expectCells('bo$2bo$3o4$2b2o$2b2o!', [9, 4]);
});

test('all of a billion cells can be selected, rotated and cleared, and copying them is refused with the limit', async ({
  app,
}) => {
  await app.open(BILLION_CELLS, 'blocks.mc');
  await app.expectCounters(0, 2 ** 30);
  await app.keys('Control+a');
  await expect(selectionBar(app)).toHaveText('65,534 × 65,534 selected, 1,073,741,824 live cells');

  for (const key of ['Control+c', 'Control+x', 'n']) {
    await app.keys(key);
    await expectMessage(app, key === 'n' ? '16,384' : /too many to copy.*(50,000,000|50 million|64 MB)/);
    await app.message.getByRole('button', { name: 'Dismiss' }).click();
    await expect(app.message).toHaveCount(0);
  }
  await app.keys('>', 'Space');
  await app.expectCounters(1, 2 ** 30);

  await app.keys('Delete');
  await app.expectCounters(1, 0);
  await app.keys('Control+z');
  await eventually(() => app.counter('population')).toBe(2n ** 30n);
});
