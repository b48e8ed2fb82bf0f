import type { Locator } from '@playwright/test';
import { type App, expect, test } from './app';
import { R_PENTOMINO } from '../src/testing/known-patterns';

const MOST_PRESSES = 30;

/** Presses a key until the focus reaches a control, which must show it with a ring. */
async function reach(app: App, key: string, control: Locator) {
  await expect(control).toBeVisible();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < MOST_PRESSES && !(await hasFocus()); presses++) await app.keys(key);
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS('outline-style', 'solid');
  await expect(control).toHaveCSS('outline-width', '2px');
}

/** Goes from the grid back along the toolbar, and down through the menus. */
async function choose(app: App, menu: string, ...path: string[]) {
  await expect(app.grid).toBeFocused();
  await reach(app, 'Shift+Tab', app.button(menu));
  await app.keys('Enter');
  for (const name of path) {
    await reach(app, 'ArrowDown', app.menuItem(name));
    await app.keys('Enter');
  }
}

test('menus, dialogs, tools and the rate work by keyboard, and the focus shows and comes back', async ({
  app,
  page,
}) => {
  await app.keys('Delete');
  await choose(app, 'World', 'Size and edges…');
  await expect(app.dialog.getByLabel('Columns')).toBeFocused();
  await app.keys('8', 'Tab', '6', 'Tab', 'w');
  await expect(app.dialog.getByRole('combobox')).toHaveText('Walls');
  await reach(app, 'Tab', app.button('Apply'));
  await app.keys('Tab');
  await expect(app.dialog.getByLabel('Columns'), 'the focus stays in the dialog').toBeFocused();
  await app.keys('Enter');

  await choose(app, 'Edit', 'Tool', 'Line');
  await app.keys('x', 'ArrowRight', 'ArrowRight', 'x');
  await expect.poll(async () => (await app.cellsOnCanvas(8, 6)).join(' ')).toBe('4,3 5,3 6,3');
  await app.keys('Shift+ArrowLeft', 'Shift+ArrowLeft', 'm');
  await app.keys('ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter');
  await expect.poll(async () => (await app.cellsOnCanvas(8, 6)).join(' ')).toBe('3,1 4,1 5,1');

  const rate = page.getByRole('slider', { name: 'Rate' });
  await reach(app, 'Shift+Tab', rate);
  await app.keys('End');
  await expect(rate).toHaveAttribute('aria-valuetext', /^100/);
  await reach(app, 'Tab', app.grid);
  await expect(app.grid, 'the whole ring is in the window').toHaveCSS('outline-offset', '-2px');

  await reach(app, 'Shift+Tab', app.button('Step'));
  await app.keys('Space');
  await app.expectCounters(1, 3);
  await expect(app.grid).toBeFocused();
  await choose(app, 'View');
  await reach(app, 'ArrowDown', app.menuItem('Trails'));
  await app.keys('Escape');
  await expect(app.grid).toBeFocused();
});

test('a key typed the moment that a menu closes reaches the grid', async ({ app }) => {
  await choose(app, 'View');
  await app.menuItem('Fit').evaluate((item: HTMLElement) => {
    item.click();
    document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
  });
  await expect.poll(() => app.counter('generation')).toBe(1n);
});

test('the library, the timeline, the graph and the census work by keyboard', async ({ app, page }) => {
  await app.keys('l');
  await expect(app.dialog.getByLabel('Search')).toBeFocused();
  await app.keys('ArrowDown', 'Enter');
  await expect(page).toHaveTitle(/^Snowflake/);

  await app.load(R_PENTOMINO);
  await app.keys('Space', 'Space', 'Space');
  await choose(app, 'View', 'Timeline');
  await reach(app, 'Tab', page.getByRole('slider', { name: 'Timeline' }));
  await app.keys('ArrowLeft');
  await app.expectCounters(2, 7);
  await reach(app, 'Shift+Tab', app.button('Close the dock'));
  await app.keys('Enter');

  await choose(app, 'View', 'Graph');
  const graph = page.getByRole('slider', { name: 'Population graph' });
  await expect(graph).toHaveAttribute('aria-valuetext', /^Generation 2,/);
  await reach(app, 'Tab', graph);
  await app.keys('ArrowLeft');
  await expect(graph).toHaveAttribute('aria-valuetext', /^Generation 1, population 6/);
  await app.keys('Enter');
  await app.expectCounters(1, 6);
  await app.keys('Escape');

  const beehives = page.getByRole('button', { name: /^beehive/ });
  await choose(app, 'Analyze', 'Census');
  await reach(app, 'Tab', beehives);
  await app.keys('Enter');
  await expect(app.button('Go there')).toBeFocused();
  await app.keys('Enter');
  await expect(beehives).toHaveAttribute('aria-pressed', 'true');
  await expect(app.grid).toBeFocused();
});
