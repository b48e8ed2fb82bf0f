import { expect, test } from './app';

test('what is typed straight after G or L goes to the dialog, however slowly that loads', async ({ app, page }) => {
  await page.route(/chunk-|lexicon/, async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    await route.continue();
  });
  await page.keyboard.type('ldiehard\n');
  await expect(page).toHaveTitle(/diehard/i);
  await app.expectCounters(0, 7);
  await page.keyboard.type('g130\n');
  await app.expectCounters(130, 0);
  await expect(app.grid).toBeFocused();
});
