// What a newcomer is offered: the welcome, the everyday buttons and the tour.
import type { Page } from '@playwright/test';
import { App, eventually, expect, FIRST_POPULATIONS, restingValue, test } from './app';
import { Board } from './board';
import { GLIDER, PULSAR } from '../src/testing/known-patterns';
import { DEFAULT_COLORS, inkedBox, patches } from './pixels';

const thumbnail = (page: Page) =>
  page
    .getByRole('button', { name: 'Maze' })
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

test('the welcome has live thumbnails, which open running', async ({ app, page }) => {
  const pictures = new Set<string>();
  await eventually(async () => pictures.add(await thumbnail(page)).size).toBeGreaterThan(3);
  await app.expectCounters(0, FIRST_POPULATIONS[0]);
  await app.button('Maze').click();
  await app.passes(10);
  await expect(page.getByTestId('world')).toHaveText('Maze · Maze · plane');
});

test('with reduced motion, thumbnails and showpieces wait', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const app = new App(page);
  await app.visit();
  await eventually(async () => (await thumbnail(page)).length).toBeGreaterThan(1000);
  await restingValue(page, () => thumbnail(page));
  await app.button('Maze').click();
  await expect(page).toHaveTitle(/^Maze/);
  expect(await app.restingGeneration()).toBe(0n);
});

test('"Draw your own" gives an empty grid, and the strip’s buttons do as their menu items', async ({ app, page }) => {
  await app.button('Draw your own').click();
  await app.expectCounters(0, 0);
  await expect(app.button('Random fill')).toHaveAttribute('title', 'Random fill (N)');
  await app.button('Random fill').click();
  await eventually(() => app.counter('population')).toBeGreaterThan(1000n);
  const filled = await app.counter('population');
  await app.keys('Space');
  await app.button('Reset').click();
  await app.expectCounters(0, filled);
  await app.button('Clear').click();
  await app.expectCounters(0, 0);
  await app.button('Undo').click();
  await app.expectCounters(0, filled);

  await app.menu('Edit', 'Tool', 'Pan');
  await page.getByRole('button', { name: 'pan tool' }).click();
  await expect(page.getByRole('button', { name: /tool/ })).toBeHidden();
});

test('the tour asks and answers, has a link for each step, and gives the work back', async ({ app, page }) => {
  const tour = page.getByRole('region', { name: 'Tour' });
  const board = await Board.torus(app, 8, GLIDER);
  await board.click([6, 6]);
  await app.menu('Help', 'Take the tour');
  await expect(tour).toContainText('Rule 1: loneliness');
  await app.button('Take a step').click();
  await app.expectCounters(1, 0);
  await expect(tour).toContainText('so they died');

  for (let step = 1; step < 6; step++) await app.button('Next').click();
  await expect(tour).toContainText('Still lifes');
  await app.button('Back').click();
  await app.button('The same').click();
  await expect(tour).toContainText('This is the blinker');
  expect(page.url()).toMatch(/#tour\.predict$/);

  await app.button('Leave the tour').click();
  await app.expectCounters(0, 6);
  await app.keys('Control+z');
  await board.expectCells(GLIDER);

  await page.goto('./#tour.r-pentomino');
  await expect(tour).toContainText('10 of 10');
  await page.reload();
  await app.button('Finish').click();
  await board.expectCells(GLIDER);
});

test('Fit enlarges a small pattern', async ({ app }) => {
  await app.load(GLIDER);
  await eventually(async () => (await inkedBox(app))?.width).toBe(3 * 48 - 1);
});

test('Identify gives a table of facts, whose apgcode can be copied', async ({ app, page }) => {
  await app.load(PULSAR);
  await app.keys('i');
  const facts = page.getByRole('table', { name: 'Facts' });
  await expect(facts).toContainText(/Period\s*3.*Greatest population\s*72\s*Heat\s*42.67/);
  await facts.getByRole('button').click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^xp3_co9nas0san9oc\w+$/);
});

test('the selection’s bar keeps clear of the selection', async ({ app, page }) => {
  const board = await Board.torus(app, 20, GLIDER);
  for (const [top, bottom] of [
    [0, 3],
    [16, 19],
    [0, 19],
  ]) {
    await app.keys('Escape');
    await board.withShift(() => board.drag([2, top], [17, bottom]));
    await eventually(async () => {
      const bar = (await page.locator('app-selection-bar > *').boundingBox())!;
      const grid = await app.gridBox();
      const [from, to] = [top, bottom + 1].map((row) => grid.y + (row * grid.height) / 20);
      return bar.y >= to - 1 || bar.y + bar.height <= from;
    }).toBe(true);
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the gun stands upright, and turning the phone offers square cells', async ({ app, page }) => {
    await expect(page.getByTestId('world')).toContainText('Gosper glider gun');
    await expect(page.getByRole('slider', { name: 'Rate' })).toBeInViewport();
    await Board.torus(app, 20, '20o$'.repeat(20));
    await app.menu('World', 'Size and edges…');
    await app.apply({ Columns: 20, Rows: 40 });
    await page.setViewportSize({ width: 844, height: 390 });
    await app.message.getByRole('button', { name: 'Square cells' }).click();
    await eventually(async () => {
      const { left, top, right, bottom } = (await patches(app))[DEFAULT_COLORS.creature];
      return Math.abs(right - left - (bottom - top));
    }).toBeLessThan(3);
  });
});
