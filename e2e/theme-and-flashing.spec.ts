import { type App, expect, test } from './app';
import { GLIDER } from '../src/testing/known-patterns';

test('the window and the grid follow the system between light and dark', async ({ app, page }) => {
  const brightness = (selector: string) =>
    page.locator(selector).evaluate((element) => parseInt(getComputedStyle(element).backgroundColor.slice(4)));
  await app.load(GLIDER, 'B3/S23:T8,8');
  await expect.poll(() => app.cellsOnCanvas(8, 8, '#ffffff')).toHaveLength(59);
  expect(await brightness('mat-toolbar')).toBeGreaterThan(220);

  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => app.cellsOnCanvas(8, 8, '#0f1512')).toHaveLength(59);
  expect(await app.cellsOnCanvas(8, 8, '#6fdc9f')).toHaveLength(5);
  expect(await brightness('mat-toolbar')).toBeLessThan(50);
});

/** The times, in milliseconds, of the next changes in the color of the grid's first cell. */
function nextChanges(app: App, count: number) {
  return app.grid.evaluate(async (canvas: HTMLCanvasElement, count) => {
    const red = () => canvas.getContext('2d')!.getImageData(10, 10, 1, 1).data[0];
    const times: number[] = [];
    for (let last = red(); times.length < count; await new Promise(requestAnimationFrame)) {
      if (red() !== last) times.push(performance.now());
      last = red();
    }
    return times;
  }, count);
}

test('a rule that flashes the whole grid is shown slowly, until its dialog allows it', async ({ app }) => {
  // Under B0/S an empty grid is full in every odd generation.
  await app.load('b!', 'B0/S:T8,8');
  await app.keys('+', '+', 'Enter');
  await expect(app.message).toContainText('three times a second');

  // A flash is a change and its return, so these are three. The run itself keeps its rate.
  const limited = await nextChanges(app, 7);
  expect(limited[6] - limited[0]).toBeGreaterThan(1000);
  expect(await app.counter('generation')).toBeGreaterThan(20);

  await app.menu('World', 'Rule…');
  await app.dialog.getByLabel('Allow flashing').check();
  await app.apply();
  if (await app.button('Run').isVisible()) await app.keys('Enter');
  await expect.poll(() => nextChanges(app, 7).then((times) => times[6] - times[0])).toBeLessThan(1000);
});
