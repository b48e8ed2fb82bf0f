// The World menu. Expected cells are bgolly's, except on cylinders and frozen borders, which Golly lacks.
import { type App, eventually, expect, test } from './app';
import { Board } from './board';
import { GLIDER, R_PENTOMINO } from '../src/testing/known-patterns';
import { expectMessage } from './messages';

/** On a 12×12 grid: one blinker along the top edge and one along the left, which reach across in the next generation. */
const EDGE_BLINKERS = '2b3o6$o$o$o!';

const AFTER_ONE_STEP: [choices: Record<string, string | number>, cells: string][] = [
  [{ Edges: 'Walls' }, '3bo$3bo6$2o!'],
  [{ Edges: 'Torus' }, '3bo$3bo6$2o9bo4$3bo!'],
  [{ Edges: 'Cylinder-x' }, '3bo$3bo6$2o9bo!'],
  [{ Edges: 'Cylinder-y' }, '3bo$3bo6$2o4$3bo!'],
  [{ Edges: 'Frozen border' }, '2b3o$3bo5$o$2o$o!'],
  [{ Edges: 'Klein bottle' }, '3bo$3bo6$2o9bo4$8bo!'],
  [{ 'Twisted pair': 'Left and right' }, '3bo$3bo3$11bo3$2o4$3bo!'],
  [{ Edges: 'Shifted torus', 'Shifted pair': 'Top and bottom', Shift: 2 }, '3bo$3bo6$2o9bo4$bo!'],
  [{ Edges: 'Cross-surface' }, '3bo$3bo3$11bo3$2o4$8bo!'],
  [{ Edges: 'Sphere' }, '3bo3bo$3bo2$o4$2o!'],
];

const CONWAY_AS_MAP = 'MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA';

const R_PENTOMINO_UNDER: [rule: string, generation: number, cells: string][] = [
  ['B2-a/S12', 1, 'bo2$o!'],
  ['B3/S2-i34q', 10, 'b2o$o2bo$bo2bo$2b2o!'],
  ['B2/S34H', 1, 'bo2$bo$obo!'],
  ['B13/S012V', 1, '2b2o$2b3o$2o$2b2o$2bo!'],
  [CONWAY_AS_MAP, 10, 'b2o$2o$b2o$2b3o$4bo$4bo!'],
];

function valuesOf(app: App, ...labels: string[]) {
  return Promise.all(labels.map((label) => app.dialog.getByLabel(label, { exact: true }).inputValue()));
}

test('with BMAX 4, the R-pentomino has 7 cells at generation 1 and 34 at 10', async ({ app }) => {
  const board = await Board.torus(app, 30, R_PENTOMINO, [14, 14]);
  await app.menu('World', 'Rule…');
  expect(await valuesOf(app, 'BMIN', 'BMAX', 'SMIN', 'SMAX')).toEqual(['3', '3', '2', '3']);
  await app.apply({ BMAX: 4 });
  await app.keys('Space');
  await app.expectCounters(1, 7);
  await board.expectCells('3o$obo$2o!', [14, 14]);
  await app.keys(...Array(9).fill('Space'));
  await app.expectCounters(10, 34);
  await eventually(() => app.cellsOnCanvas(30, 30)).toHaveLength(34);
});

test("the rule's numbers, ticks, text and name stay in step", async ({ app }) => {
  const spellings = () => valuesOf(app, 'BMIN', 'BMAX', 'SMIN', 'SMAX', 'Rule string');
  await app.load(R_PENTOMINO, 'B3/S23:T40,40');
  await app.menu('World', 'Rule…');
  await app.dialog.getByLabel('Birth on 6').check();
  await eventually(spellings).toEqual(['', '', '', '', 'B36/S23']);
  await expect(app.dialog.getByLabel('Presets')).toContainText('HighLife');

  await app.fill('Rule string', 'B34/S12');
  await eventually(spellings).toEqual(['3', '4', '1', '2', 'B34/S12']);
  await app.fill('SMAX', 5);
  await eventually(spellings).toEqual(['3', '4', '1', '5', 'B34/S12345']);
  await expect(app.dialog.getByRole('checkbox', { checked: true })).toHaveCount(7);

  await app.apply({ Presets: 'Day & Night' });
  await app.goTo(10);
  await app.expectCounters(10, 6);

  await app.keys('r');
  await app.menu('World', 'Rule…');
  await app.apply({ 'Rule string': 'seeds' });
  await app.goTo(10);
  await app.expectCounters(10, 8);
});

for (const [surface, suffix] of Object.entries({ 'a grid': ':T40,40', 'the plane': '' })) {
  test(`non-totalistic, hexagonal, von Neumann and MAP rules run on ${surface}`, async ({ app }) => {
    await app.load(R_PENTOMINO, `B3/S23${suffix}`);
    for (const [rule, generation, cells] of R_PENTOMINO_UNDER) {
      await app.menu('World', 'Rule…');
      await app.apply({ 'Rule string': rule });
      await app.keys(...Array(generation).fill('Space'));
      expect(await app.copiedCells(), rule).toBe(cells);
      await app.keys('r');
    }
  });
}

test('every kind of edge has a diagram, and joins the grid as it says', async ({ app, page }) => {
  const board = await Board.torus(app, 12, EDGE_BLINKERS);
  await app.menu('World', 'Size and edges…');
  await app.dialog.getByLabel('Edges', { exact: true }).click();
  await expect(page.getByRole('option').locator('svg')).toHaveCount(10);
  await app.keys('Escape');
  await app.dismiss();

  for (const [choices, cells] of AFTER_ONE_STEP) {
    await app.menu('World', 'Size and edges…');
    await app.apply(choices);
    await app.keys('Space');
    await board.expectCells(cells);
    await app.keys('b');
  }
});

test('resizing keeps the pattern centered; one that cuts cells off warns first and offers Undo', async ({ app }) => {
  await Board.torus(app, 12, 'o5$5b2o$5b2o5$11bo!');
  await app.menu('World', 'Size and edges…');
  await app.apply({ Columns: 20, Rows: 16 });
  const larger = new Board(app, 20, 16);
  await larger.expectCells('o5$5b2o$5b2o5$11bo!', [4, 2]);
  expect(await app.message.allTextContents()).toEqual([]);

  await app.menu('World', 'Size and edges…');
  await app.fill('Columns', 6);
  await expect(app.dialog).toContainText('This cuts off 2 live cells');
  await app.apply();
  await new Board(app, 6, 16).expectCells('2o$2o!', [2, 7]);
  await expectMessage(app, 'cut off 2 live cells');

  await app.keys('Space');
  await app.message.getByRole('button', { name: 'Undo' }).click();
  await app.expectCounters(0, 6);
  await larger.expectCells('o5$5b2o$5b2o5$11bo!', [4, 2]);
});

test('a pattern goes from a grid to the plane and back, however far it has flown', async ({ app }) => {
  await Board.torus(app, 12, GLIDER, [2, 2]);
  await app.menu('World', 'Size and edges…');
  await app.apply({ Edges: 'Unbounded' });
  await app.goTo('1e6');
  await app.expectCounters(1_000_000, 5);

  await app.menu('World', 'Rule…');
  await app.fill('Family', 'Generations');
  await app.fill('BMIN', 0);
  await expect(app.dialog.locator('mat-error')).toContainText('birth on 0 needs a bounded grid');
  await app.dismiss();

  await app.menu('World', 'Size and edges…');
  await app.fill('Edges', 'Torus');
  await app.fill('Columns', 1);
  await expect(app.dialog).toContainText('This cuts off 3 live cells');
  await app.apply({ Columns: 9, Rows: 9 });
  await app.expectCounters(1_000_000, 5);
  await new Board(app, 9, 9).expectCells(GLIDER, [3, 3]);
});
