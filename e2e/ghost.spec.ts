// What is pasted floats as a ghost until it is placed.
import { eventually, expect, test } from './app';
import { Board } from './board';
import { GLIDER } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { inkedBox } from './pixels';
import { paste } from './transfers';

const times = (count: number, key: string): string[] => Array(count).fill(key);

test('a ghost follows the pointer, turns and advances, and lands only when it is placed', async ({ app }) => {
  const board = await Board.torus(app, 16);
  await board.hover([4, 5]);
  await paste(app, GLIDER);
  await board.expectTinted(GLIDER, [3, 4]);
  await board.hover([9, 8]);
  await board.expectTinted(GLIDER, [8, 7]);

  await app.keys('>');
  await board.expectTinted('o$obo$2o!', [8, 7]);
  await app.keys('<', 'h');
  await board.expectTinted('bo$o$3o!', [8, 7]);
  await app.keys('h', 'Space');
  await board.expectTinted('obo$b2o$bo!', [8, 8]);
  await app.keys(...times(3, 'Space'), 'ArrowLeft', 'ArrowUp');
  await board.expectTinted(GLIDER, [8, 7]);
  await app.expectCounters(0, 0);

  await board.withShift(() => board.click([2, 3]));
  await app.expectCounters(0, 5);
  await board.click([10, 3]);
  await board.expectCells('bo7bo$2bo7bo$3o5b3o!', [2, 3]);
  await board.expectTinted('!');

  await board.hover([8, 11]);
  await app.keys('Control+v');
  await board.expectTinted(GLIDER, [7, 10]);
  await app.keys('Escape');
  await board.expectTinted('!');
  await app.expectCounters(0, 10);
});

test('a ghost wraps on a torus, and loses what falls outside walls', async ({ app }) => {
  const board = await Board.torus(app, 8);
  await board.hover([7, 7]);
  await paste(app, GLIDER);
  await board.expectTinted('o5b2o6$7bo$o!');
  await board.click([7, 7]);
  await board.expectCells('o5b2o6$7bo$o!');

  await app.load('!', 'B3/S23:P8,8');
  await board.hover([7, 7]);
  await paste(app, GLIDER);
  await board.expectTinted('o!', [7, 6]);
  await app.keys('Enter');
  await board.expectCells('o!', [7, 6]);
  await expectMessage(app, '4 cells fell outside the grid');
});

test("a ghost stays where it was aimed when the mouse twitches or goes to the ghost's bar", async ({ app, page }) => {
  const board = await Board.torus(app, 16);
  const spot = await board.spotOf([4, 10]);
  await board.hover([4, 10]);
  await paste(app, GLIDER);
  await board.expectTinted(GLIDER, [3, 9]);
  await app.keys('ArrowRight', 'ArrowRight');
  await page.mouse.move(spot.x + 3, spot.y - 2);
  await app.keys('ArrowDown');
  await board.expectTinted(GLIDER, [5, 10]);

  const { x, y, width, height } = (await app.button('Place the ghost').boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 12 });
  await board.expectTinted(GLIDER, [5, 10]);
  await app.button('Place the ghost').click();
  await board.expectCells(GLIDER, [5, 10]);
});

test('a paste straight after a copy gives what was copied', async ({ app, page }) => {
  const board = await Board.torus(app, 16, GLIDER, [1, 1]);
  await page.evaluate(() => navigator.clipboard.writeText('3o!'));
  await app.keys('Control+a', 'Control+c', 'Control+v');
  await board.expectTinted(GLIDER, [7, 7]);
});

test('two gliders are placed and collided with the keyboard alone', async ({ app }) => {
  await app.load('!');
  await app.keys('x', 'ArrowRight', 'ArrowDown', 'x', 'ArrowDown', 'x', 'ArrowLeft', 'x', 'ArrowLeft', 'x');
  await app.keys('Control+a', 'Control+x');
  await app.expectCounters(0, 0);
  await eventually(() => app.page.evaluate(() => navigator.clipboard.readText())).toContain(GLIDER);

  await app.keys('Control+v');
  await expect(app.button('Drop the ghost')).toBeVisible();
  await app.keys('Shift+Enter', 'h', ...times(10, 'ArrowRight'), 'Enter');
  await app.expectCounters(0, 10);
  expect(await app.copiedCells()).toBe('bo9bo$2bo7bo$3o7b3o!');

  // Typed without waiting for the dialog.
  await app.keys('g', '1', '0', '0', 'Enter');
  await app.expectCounters(100, 8);
  expect(await app.copiedCells()).toBe('2ob2o$2ob2o!');
  await eventually(() => inkedBox(app)).toMatchObject({ width: 5 * 48 - 1, height: 2 * 48 - 1 });
});
