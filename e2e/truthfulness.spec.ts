// The window says what is true: of what it shows, of what it found, and of what it is doing.
import { strToU8, zipSync } from 'fflate';
import { eventually, expect, test } from './app';
import { DIEHARD, GLIDER, R_PENTOMINO } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { inkedBox, stretches } from './pixels';
import { answer, downloaded, drop, exportAs } from './transfers';

test('grid lines stay down to cells of 3 pixels, on each axis alone, and the menu says where they went', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.emptyGrid(200, 200);
  await eventually(() => stretches(app, { column: 2 })).toHaveLength(400);
  await app.emptyGrid(1000, 3);
  await eventually(() => stretches(app, { column: 2 })).toHaveLength(6);
  expect(await stretches(app, { row: 5 })).toHaveLength(1);
  await app.menu('View');
  await expect(app.menuItem('Grid lines')).toContainText('Zoom in to see them');
});

test('Identify dates a death from history, says "already" without it, and goes with its pattern', async ({
  app,
  page,
}) => {
  const verdict = page.getByTestId('verdict');
  await app.load(DIEHARD);
  await app.goTo(200);
  await app.keys('i');
  await expect(verdict).toHaveText('Dies at generation 130.');

  await app.open(`Some words.\n#CXRLE Gen=200\nx = 0, y = 0, rule = B3/S23\n!`);
  await expect(verdict).toHaveText('That pattern has been replaced.');
  await app.keys('i');
  await expect(verdict).toHaveText(/^Already dead/);
});

test("a file's notice goes with its pattern, and a drop closes the dialog about the old one", async ({ app, page }) => {
  await drop(app, { files: { 'Lesson 3.2.rle': GLIDER, 'other.rle': GLIDER } });
  await expect(page).toHaveTitle('Lesson 3.2 – Vivarium');
  await expectMessage(app, 'Only the first');
  await app.menu('File', 'Pattern info…');
  await app.dialog.getByRole('button', { name: 'Edit' }).click();
  await drop(app, { files: { 'lessons.zip': zipSync({ 'week 1/Boiler.rle': strToU8(R_PENTOMINO) }) } });
  await expect(page).toHaveTitle('Boiler – Vivarium');
  await expect(app.dialog).toBeHidden();
  await expect(app.message).toHaveCount(0, { timeout: 2000 });
});

test('Save leaves a GIF export running', async ({ app, page }) => {
  await app.load(R_PENTOMINO);
  const names: string[] = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await exportAs(app, 'Animated GIF', { Frames: 500 });
  await downloaded(app, () => app.keys('Control+s'));
  await expect.poll(() => names.toSorted()).toEqual(['Pattern-1.gif', 'Pattern-1.rle']);
});

test('the Rate dialog shows Full speed, and leaves it only in plain sight', async ({ app, page }) => {
  const slider = page.getByRole('slider', { name: 'Rate' });
  await app.menu('Simulation', 'Full speed');
  await app.menu('Simulation', 'Rate…');
  await app.apply();
  await expect(slider).toHaveAttribute('aria-valuetext', 'Full speed');
  await app.menu('Simulation', 'Rate…');
  await app.fill('Generations per second', 20);
  await expect(app.dialog.getByRole('checkbox')).not.toBeChecked();
  await app.apply();
  await expect(slider).toHaveAttribute('aria-valuetext', '20/s');
});

test('when Reset leaves every cell out of view, the window says so and offers the way back', async ({ app }) => {
  await app.load(GLIDER);
  await app.goTo(4000);
  await app.expectCounters(4000, 5);
  await app.keys('d', 'r');
  await app.button('Show the pattern').click();
  await eventually(() => inkedBox(app)).not.toBeNull();
  await expect(app.button('Show the pattern')).toBeHidden();
});

test('a library that is slow to load says so, and Escape gives it up', async ({ app, page }) => {
  await page.route('**/lexicon.json', () => undefined);
  await app.keys('l');
  await expect(page.getByRole('progressbar')).toHaveAccessibleName('Loading the library');
  await app.keys('Escape');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await app.keys('Space');
  await expect(page.getByTestId('generation')).toHaveText('1');
});

test('creatures that could not be seen are refused', async ({ app }) => {
  await app.menu('View', 'Colors…');
  await app.fill('Creature', '#fafafa');
  await app.keys('Enter');
  await expect(app.dialog.locator('mat-error')).toContainText('could not be seen');
  await app.apply({ Background: '#000' });
});

test.describe('on a phone held sideways', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test("a field's error comes into view", async ({ app }) => {
    await app.menu('World', 'Rule…');
    await app.fill('Rule string', 'no such rule');
    await expect(app.dialog.locator('mat-error')).toBeInViewport({ ratio: 0.99 });
  });

  test('Back closes the dialog, and leaves the site only when none is open', async ({ app, page }) => {
    const url = page.url();
    await app.menu('Help', 'About');
    await answer(app, 'Close');
    await app.menu('World', 'Rule…');
    await expect(app.dialog).toBeVisible();
    await page.goBack();
    await expect(app.dialog).toBeHidden();
    expect(page.url()).toBe(url);
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  });
});

test('Ctrl+C on selected text copies the text, with Caps Lock too', async ({ app, page }) => {
  await app.load(DIEHARD);
  await app.keys('i');
  await expect(page.getByTestId('verdict')).toContainText('130');
  await page.getByTestId('verdict').click({ clickCount: 3 });
  for (const key of ['C', 'с']) {
    const isLeftToBrowser = (key: string) =>
      document.activeElement!.dispatchEvent(
        new KeyboardEvent('keydown', { key, code: 'KeyC', ctrlKey: true, bubbles: true, cancelable: true }),
      );
    expect(await page.evaluate(isLeftToBrowser, key)).toBe(true);
  }
});

test('a copy begins its write within the key press, as Safari demands', async ({ page, app }) => {
  await app.load(GLIDER);
  const writesAtOnce = () => {
    let isBegun = false;
    navigator.clipboard.write = async () => void (isBegun = true);
    document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key: 'c', ctrlKey: true, bubbles: true }));
    return isBegun;
  };
  await app.restingGeneration();
  expect(await page.evaluate(writesAtOnce)).toBe(true);
});
