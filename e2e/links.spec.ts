import { App, expect, test, watchConsole } from './app';
import { REPLICATOR, rleFile } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { fingerprint } from './pixels';
import { patternInfo } from './transfers';

async function copiedLink(app: App) {
  await app.menu('File', 'Copy link');
  await expectMessage(app, 'Link copied');
  return app.page.evaluate(() => navigator.clipboard.readText());
}

test("a link to HighLife's replicator, opened in a fresh profile, has 24 cells at generation 12", async ({
  app,
  browser,
  serverUrl,
}) => {
  await app.open(rleFile(REPLICATOR, 'B36/S23:K40*,30', '#N Replicator'));
  await app.expectCounters(0, 12);
  const link = await copiedLink(app);
  expect(link.split('#')).toEqual([serverUrl, expect.stringMatching(/^v2\.[\w-]{10,150}$/)]);

  const profile = await browser.newContext();
  const friend = new App(await profile.newPage());
  const complaints = watchConsole(friend.page);
  await friend.visit(link);
  await friend.expectCounters(0, 12);
  await friend.keys(...Array(12).fill('Space'));
  await friend.expectCounters(12, 24);
  expect(await patternInfo(friend)).toMatchObject({ Name: 'Replicator', Rule: 'B36/S23:K40*,30' });

  // A reload brings back what was done since, and not the link's pattern.
  await friend.page.reload();
  await friend.expectCounters(12, 24);
  expect(complaints).toEqual([]);
  await profile.close();
});

test('a damaged link, and a pattern too big for one, get a clear message', async ({ app, page }) => {
  await app.open(rleFile(REPLICATOR, 'B36/S23'));
  await app.expectCounters(0, 12);
  const link = await copiedLink(app);
  await app.keys(...Array(12).fill('Space'));
  await app.expectCounters(12, 24);

  await page.goto(link.slice(0, -9));
  await expectMessage(app, 'The link is damaged or cut off');
  await page.goto(link.replace('#v2.', '#v3.'));
  await expectMessage(app, 'made by a newer version');
  await app.expectCounters(12, 24);
  await page.goto(link);
  await app.expectCounters(0, 12);

  const tab = new App(await page.context().newPage());
  await tab.visit(link.slice(0, -20) + [...link.slice(-20)].reverse().join(''));
  await expectMessage(tab, 'The link is damaged or cut off');
  await tab.open('x = 1, y = 1, rule = B3/S23:T1000,1000\no!');
  await tab.expectCounters(0, 1);
  await tab.keys('n');
  await tab.menu('File', 'Copy link');
  await expectMessage(tab, /too big for a link.*Save it as a file/);
  expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test('a link, a reload and Undo of an Open each bring back the view, the speed and the caption', async ({
  app,
  page,
  browser,
}) => {
  await app.load(REPLICATOR, 'B36/S23');
  await app.keys('[', '[', '[', 'd', 's');
  await app.setRate(37, 12);
  await app.menu('File', 'Pattern info…');
  await app.dialog.getByRole('button', { name: 'Edit' }).click();
  await app.apply({ Caption: 'It <b>copies</b> itself.' });
  const picture = await fingerprint(app);
  const expectShown = async (each: App) => {
    await expect(each.page.getByTestId('caption')).toHaveText('It <b>copies</b> itself.');
    await expect(each.page.getByRole('slider', { name: 'Rate' })).toHaveAttribute('aria-valuetext', '37/s × 12');
    await expect.poll(() => fingerprint(each)).toBe(picture);
  };

  const friend = new App(await browser.newPage());
  await friend.visit(await copiedLink(app));
  await expectShown(friend);
  await friend.page.close();

  await app.keys('l');
  await app.dialog.getByRole('option', { name: 'Pulsar' }).dblclick();
  await app.passes(0);
  await expect(page.getByRole('slider', { name: 'Rate' })).toHaveValue('4');
  await app.keys('Control+z', 'Control+z');
  await expectShown(app);

  await page.reload();
  await expectShown(app);
});
