// Building from the Parts shelf, with no coordinates typed.
import { GLIDER } from '../src/testing/known-patterns';
import { type App, expect, test } from './app';
import { paste } from './transfers';

const press = (app: App, count: number, ...keys: string[]) => app.keys(...Array<string[]>(count).fill(keys).flat());

async function takePart(app: App, name: string) {
  await app.keys('l');
  await app.dialog.getByRole('button', { name: 'Parts', exact: true }).click();
  await app.fill('Search by name or discoverer', name);
  await app.keys('Enter');
  await expect(app.page.getByTestId('ghost-phase')).toHaveText('+0');
}

/** Moves the ghost to the first placement found in which it survives, and which has some words. */
async function choosePlacement(app: App, words: RegExp) {
  await app.button('Try placements').click();
  await app.dialog.getByRole('button', { name: 'The part survives', exact: true }).click();
  await app.dialog
    .getByRole('group', { name: 'Outcomes', exact: true })
    .getByRole('button', { name: words })
    .first()
    .click({ timeout: 60_000 });
  await expect(app.grid).toBeFocused();
}

test('a gun, a reflector and an eater from the shelf make an oscillator', async ({ app, page }) => {
  const outcome = page.getByTestId('outcome');
  await app.load('!');
  await takePart(app, 'new gun');
  await expect(outcome).toHaveText('The new gun meets nothing. A stream of gliders goes southeast.');
  await app.keys('Enter');

  await takePart(app, 'Snark');
  await press(app, 36, 'ArrowRight', 'ArrowDown');
  await choosePlacement(app, /survives A stream of gliders northeast \d/);
  await expect(outcome).toHaveText('The Snark survives. The stream of gliders turns northeast.');
  // The mouse is still over the grid, and must not take the ghost along.
  await page.mouse.move(300, 500, { steps: 5 });
  await page.mouse.click(300, 500);
  await expect(outcome).toBeHidden();

  await app.keys('ArrowUp');
  await takePart(app, 'eater1');
  await press(app, 24, 'ArrowRight', 'ArrowUp');
  await choosePlacement(app, /survives One period-46 oscillator \d/);
  await expect(outcome).toHaveText('The eater survives. The stream of gliders stops.');
  await app.keys('Enter');

  await app.goTo(460);
  await app.menu('Simulation', 'Start from here');
  await expect(page.getByTestId('generation')).toHaveText('0');
  await app.keys('i');
  await expect(page.getByText(/^An oscillator with period 46/).first()).toBeVisible();
});

test('the ghost’s bar shows its phase, offset and landing, and Undo brings all back', async ({ app, page }) => {
  await app.load('2o$2o!');
  await paste(app, GLIDER);
  await app.keys('b', 'b', 'ArrowLeft', 'ArrowDown', 'ArrowDown');
  await expect(page.getByTestId('ghost-phase')).toHaveText('-2');
  await expect(page.getByTestId('ghost-offset')).toHaveText('-1, +2');
  await app.button('How it lands: add').click();
  await app.menuItem('Toggle').click();
  await expect(app.grid).toBeFocused();
  await app.keys('Enter');
  await expect(page.getByTestId('ghost-phase')).toBeHidden();
  await app.keys('Control+z');
  await expect(page.getByTestId('ghost-phase')).toHaveText('-2');
  await expect(app.button('How it lands: toggle')).toBeVisible();
  await app.expectCounters(0, 4);
});

test('a second glider shows the collisions in which everything dies', async ({ app }) => {
  await app.load(GLIDER);
  await paste(app, GLIDER);
  await press(app, 8, 'ArrowRight');
  await app.keys('t');
  await expect(app.dialog.getByRole('status')).toHaveText('26 outcomes from 7,056 placements', { timeout: 60_000 });
  await app.dialog.getByRole('button', { name: 'Everything dies' }).click();
  const outcomes = app.dialog.getByRole('group', { name: 'Outcomes', exact: true }).getByRole('button');
  await expect(outcomes).toHaveText([/^\s*Nothing is left/]);
  await outcomes.click();
  await expect(app.page.getByTestId('outcome')).toHaveText(/^\s*Everything is destroyed by generation \d+\.\s*$/);
});

test('Lanes names the lane under the pointer', async ({ app, page }) => {
  await app.load(GLIDER, 'B3/S23:T16,16');
  await app.menu('View', 'Lanes');
  const onLane = await app.pointOf(13, 14, 16, 16);
  await page.mouse.move(onLane.x, onLane.y);
  await expect(page.getByTestId('lane')).toHaveText('southeast lane -1');
});

test('the library reopens where it was left, and offers recent parts after a reload', async ({ app, page }) => {
  await takePart(app, 'buckaroo');
  await app.keys('Escape', 'l');
  await expect(app.dialog.getByRole('option', { selected: true })).toContainText('buckaroo');
  await expect(app.dialog.getByRole('button', { name: 'Parts', exact: true })).toHaveAttribute('aria-pressed', 'true');
  await page.reload();
  await app.ready();
  await app.keys('l');
  await app.dialog.getByRole('group', { name: 'Recent parts' }).getByRole('button', { name: 'buckaroo' }).click();
  await expect(page.getByTestId('ghost-phase')).toBeVisible();
});

test('the strip has the tools, Fit and Step back where there is room', async ({ app, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await app.button('Select').click();
  await expect(app.button('Select')).toHaveAttribute('aria-pressed', 'true');
  await app.keys('Space');
  await app.button('Step back').click();
  await expect(page.getByTestId('generation')).toHaveText('0');
  await expect(app.button('Fit')).toBeVisible();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(app.button('Fit')).toBeHidden();
});
