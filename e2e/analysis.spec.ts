import { type App, expect, test } from './app';
import { DIEHARD, GLIDER, GOSPER_GUN, PULSAR, R_PENTOMINO } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { answer, downloaded } from './transfers';

const verdictOf = (app: App) => app.page.getByTestId('verdict');

async function expectIdentified(app: App, verdict: string | RegExp) {
  await app.keys('i');
  await expect(verdictOf(app)).toHaveText(verdict);
}

test('Identify names what it finds, on the plane, on a grid and in a selection, and moves nothing', async ({ app }) => {
  await app.load(PULSAR);
  await app.keys('Space');
  await app.menu('Analyze', 'Identify');
  await expect(verdictOf(app)).toHaveText('Pulsar: an oscillator with period 3.');
  await expect(app.page.getByText(/^xp3_co9nas0san9ocz\w+$/)).toBeVisible();
  await app.expectCounters(1, 56);

  await app.load(GOSPER_GUN);
  await expectIdentified(app, 'A period-30 gun that fires gliders.');
  await app.load('3o$o$bo!');
  await expectIdentified(app, 'Glider: a spaceship with period 4, moving northwest at c/4 diagonal.');
  await app.load(DIEHARD);
  await expectIdentified(app, 'Dies at generation 130.');
  await app.load(R_PENTOMINO);
  await expectIdentified(
    app,
    'Settles at generation 1103 with 116 cells, into a period-2 cycle and 6 escaping spaceships.',
  );
  await app.expectCounters(0, 5);
  expect(await app.copiedCells()).toBe(R_PENTOMINO);

  await app.load(GLIDER, 'B3/S23:T8,8');
  await expectIdentified(app, /an oscillator with period 32\b/i);
  await app.button('Try on the plane').click();
  await expect(verdictOf(app)).toContainText('southeast at c/4 diagonal');

  await app.load('2o5b3o$2o!');
  await app.keys('j');
  await app.apply({ X: 0, Y: 0 });
  await app.keys('Shift+ArrowRight', 'Shift+ArrowDown');
  await expectIdentified(app, 'Block: a still life.');
});

test("the R-pentomino's census lists its 25 objects, exports them and highlights them", async ({ app, page }) => {
  await app.load(R_PENTOMINO);
  await app.menu('Analyze', 'Census');
  await expect(verdictOf(app)).toHaveText('Leaves 25 objects at generation 1,103.');
  const rows = page.getByRole('list', { name: 'Objects' }).getByRole('button');
  const objects = [
    'block xs4_33 8',
    'glider xq4_153 6',
    'beehive xs6_696 4',
    'blinker xp2_7 4',
    'boat xs5_253 1',
    'loaf xs7_2596 1',
    'ship xs6_356 1',
  ];
  const listed = (await rows.allTextContents()).map((text) => text.trim());
  expect(listed.toSorted()).toEqual(objects.toSorted());
  expect(listed.map((text) => text.at(-1)).join('')).toBe('8644111');
  const pictures = () =>
    rows.locator('canvas').evaluateAll((all: HTMLCanvasElement[]) => all.map((c) => c.toDataURL()));
  await expect.poll(async () => new Set(await pictures()).size).toBe(7);

  const csv = await downloaded(app, () => app.button('Export CSV').click());
  expect(csv.name).toBe('census.csv');
  expect(csv.text).toBe(['\ufeffname apgcode count', ...listed, ''].join('\r\n').replaceAll(' ', ','));

  await rows.first().click();
  await expect(app.dialog).toContainText('Go to generation 1,103?');
  await answer(app, 'Cancel');
  await app.expectCounters(0, 5);
  await rows.first().click();
  await answer(app, 'Go there');
  await app.expectCounters(1103, 116);
  await expect(rows.first()).toHaveAttribute('aria-pressed', 'true');

  const highlighted = () => app.cellsOnCanvas(12, 8, '#d6009a');
  await app.load('2o5b2o$2o5b2o4$3b3o!', 'B3/S23:T12,8', [-4, -3]);
  await app.button('Analyze again').click();
  await expect(rows).toHaveText(['block xs4_33 2', 'blinker xp2_7 1']);
  await rows.last().click();
  // prettier-ignore
  await expect.poll(highlighted).toEqual([[5, 6], [6, 6], [7, 6]]);
  await rows.first().click();
  await expect.poll(highlighted).toEqual([1, 2].flatMap((row) => [2, 3, 9, 10].map((column) => [column, row])));
  await app.button('Close the analysis').click();
  await expect.poll(highlighted).toEqual([]);
});

test('an unknown says how far it looked and can look further, and long analysis is cancelled', async ({
  app,
  page,
}) => {
  await app.load('o!', 'B12345678/S012345678');
  await expectIdentified(app, /^Unknown: at generation \d+ .* bound of 40,001\.$/);
  await app.button('Look further').click();
  await expect(verdictOf(app)).toHaveText(/^Unknown: at generation \d+ .* bound of 160,001\.$/);

  // Seeds boils for ever, so this search has 2^38 cell updates to go through.
  await app.load('o!', 'B2/S:T2048,2048');
  await app.keys('n');
  await expect.poll(() => app.counter('population')).toBeGreaterThan(1n);
  await app.keys('i');
  const progress = page.getByRole('progressbar');
  await expect(progress).toHaveAttribute('value', /^0\.\d+/);
  await app.keys('Space');
  await expect(page.getByTestId('generation')).toHaveText('1');
  await app.keys('Escape');
  await expect(verdictOf(app)).toHaveText('Cancelled.');
  await expect(progress).toBeHidden();

  await app.menu('Analyze', 'Census');
  await expect(progress).toHaveAccessibleName('Taking a census');
  await app.button('Cancel').click();
  await expect(verdictOf(app)).toHaveText('Cancelled.');
  await app.load('2o$2o!');
  await expectIdentified(app, 'Block: a still life.');
});

test('Stop when settled halts on the exact generation, on the plane and on a grid, and says why', async ({ app }) => {
  const runsTo = async (generation: number, population: number, message: string) => {
    await app.keys('Enter');
    await expectMessage(app, message);
    await app.expectCounters(generation, population);
    await expect(app.button('Run')).toBeVisible();
  };
  await app.menu('Simulation', 'Stop when settled');
  await app.setRate(100);
  await app.load(DIEHARD);
  await runsTo(130, 0, 'dies at generation 130');

  await app.menu('Simulation', 'Full speed');
  await app.load(R_PENTOMINO);
  await runsTo(1103, 116, 'settles at generation 1,103 with 116 cells');
  await app.load(DIEHARD, 'B3/S23:P60,60', [-4, -1]);
  await runsTo(130, 0, 'dies at generation 130');
  // Golly too has only a loaf left here from generation 60 on.
  await app.load(R_PENTOMINO, 'B3/S23:T20,20');
  await runsTo(60, 7, 'settles at generation 60 with 7 cells');

  await app.keys('Enter');
  await app.passes(60);
});
