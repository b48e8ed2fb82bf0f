// A wrong value gets a message beside its field and changes nothing. The fixture checks that the console stays clean.
import { type App, expect, test } from './app';
import { Board } from './board';
import { GLIDER } from '../src/testing/known-patterns';

const NOT_COUNTS = ['-5', '2.5', 'abc', ''];

/** Tries to apply each value, and then puts back what the field held. */
async function expectRefused(app: App, label: string, values: string[], message: string | RegExp) {
  const field = app.dialog.getByLabel(label, { exact: true });
  const beside = app.dialog.locator('mat-form-field', { has: app.page.getByLabel(label, { exact: true }) });
  const before = await field.inputValue();
  for (const value of values) {
    await field.fill(value);
    await field.press('Enter');
    await expect(beside.locator('mat-error'), `${label}: "${value}"`).toContainText(message);
  }
  await field.fill(before);
  await expect(app.dialog.locator('mat-error')).toHaveCount(0);
}

/** The glider that was opened is still there, on the same grid under the same rule, with nothing since to undo. */
async function expectUntouched(app: App, board: Board) {
  await app.expectCounters(0, 5);
  await board.expectCells(GLIDER, [2, 2]);
  await app.menu('Edit');
  await expect(app.menuItem('Undo open')).toBeEnabled();
}

test('bad sizes and rates are refused', async ({ app, page }) => {
  const board = await Board.torus(app, 12, GLIDER, [2, 2]);
  await app.menu('World', 'Size and edges…');
  await expectRefused(app, 'Columns', ['0', ...NOT_COUNTS, '20000', '20,000', '16385'], '1 to 16,384');
  await expectRefused(app, 'Rows', ['0', ...NOT_COUNTS, '20000'], '1 to 16,384');
  await app.fill('Edges', 'Sphere');
  await expectRefused(app, 'Rows', ['13'], 'square');
  await app.fill('Edges', 'Shifted torus');
  await expectRefused(app, 'Shift', ['12', 'abc'], '-11 to 11');
  await app.dismiss();

  await app.menu('Simulation', 'Rate…');
  await expectRefused(app, 'Generations per second', ['0', ...NOT_COUNTS, '101'], '1 to 100');
  await expectRefused(app, 'Generations per step', ['0', ...NOT_COUNTS, '1e1001'], 'from 1 to');
  await app.dismiss();
  await expect(page.getByRole('slider', { name: 'Rate' })).toHaveValue('10');
  await expectUntouched(app, board);
});

test('bad rules are refused, and von Neumann’s by name', async ({ app }) => {
  const board = await Board.torus(app, 12, GLIDER, [2, 2]);
  await app.menu('World', 'Rule…');
  await expectRefused(app, 'BMIN', [...NOT_COUNTS, '9'], '0 to 8');
  for (const label of ['BMAX', 'SMIN', 'SMAX']) await expectRefused(app, label, ['abc', '9'], '0 to 8');
  await expectRefused(app, 'BMIN', ['4'], 'BMIN cannot be above BMAX');
  await expectRefused(app, 'BMAX', ['0'], 'BMIN cannot be above BMAX');
  await expectRefused(app, 'SMIN', ['4'], 'SMIN cannot be above SMAX');
  await expectRefused(app, 'Rule string', ['', 'abc', 'B9/S23', 'B2z/S', 'MAPabc'], /\w+/);
  for (const rule of ['JvN29', 'Nobili32', 'Hutton32']) {
    await expectRefused(app, 'Rule string', [rule], new RegExp(`${rule}.*von Neumann`));
  }
  await expectRefused(app, 'Rule string', ['B3/S23:T0,50'], 'tube');
  await app.dismiss();
  await expectUntouched(app, board);
});

test('bad generations, cells, fills and colors are refused', async ({ app }) => {
  const board = await Board.torus(app, 12, GLIDER, [2, 2]);
  await app.keys('g');
  await expectRefused(app, 'Generation', [...NOT_COUNTS, '1e1001', '9^999999'], '10^1000');
  await app.dismiss();

  await app.keys('j');
  await expectRefused(app, 'X', ['6', '-7', '2.5', 'abc', ''], '-6 to 5');
  await app.dismiss();

  await app.menu('Edit', 'Random fill with options…');
  await expectRefused(app, 'Density', ['0', '-5', 'abc', '', '101'], '1 to 100');
  await expectRefused(app, 'Seed', NOT_COUNTS, 'from 0 to');
  await app.dismiss();

  await app.menu('View', 'Colors…');
  await expectRefused(app, 'Creature', ['', '#12', '#gggggg'], '#000000 to #ffffff');
  await app.dismiss();
  await expectUntouched(app, board);
});
