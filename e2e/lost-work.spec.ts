// Nothing that people made is lost, or replaced unasked.
import { GLIDER } from '../src/testing/known-patterns';
import { DRIFT_RULE } from '../src/testing/reference-states';
import { App, eventually, expect, test } from './app';
import { expectMessage } from './messages';
import { answer, drop, paste } from './transfers';

const DRIFTER = 'x = 2, y = 1, rule = Drift\nBA!\n';

async function secondTab({ page }: App) {
  const other = new App(await page.context().newPage());
  await other.visit();
  return other;
}

test('a rule file that comes in a pattern is remembered, replaced by a new drop, and forgotten', async ({ app }) => {
  await app.open(DRIFTER + DRIFT_RULE);
  await app.expectCounters(0, 2);
  await drop(app, { files: { 'Drift.rule': DRIFT_RULE.replace('1,a,b,2', '1,a,b,0') } });
  await expectMessage(app, 'now runs under it');
  await app.grid.press('Space');
  await app.expectCounters(1, 2);

  await app.menu('World', 'Rule…');
  await app.button('Forget Drift').click();
  await answer(app, 'Cancel');
  await app.load(GLIDER);
  await app.open(DRIFTER);
  await expectMessage(app, 'needs its file');
  await app.open(DRIFTER + DRIFT_RULE);
  await app.expectCounters(0, 2);
  await expect(app.message).toBeHidden();
  await app.load(GLIDER);
  await app.open(DRIFTER);
  await app.expectCounters(0, 2);
});

test('two tabs keep each other’s edits of the Kept shelf, and each other’s searches', async ({ app }) => {
  await app.load(GLIDER);
  await app.menu('File', 'Keep');
  await expectMessage(app, 'Kept');
  const tabs = [app, await secondTab(app)];
  for (const tab of tabs) {
    await tab.menu('File', 'Library…');
    await tab.button('Kept').click();
  }
  await tabs[0].fill('Name', 'Walker');
  await expect(tabs[0].dialog.getByRole('option')).toHaveText('Walker');
  await tabs[1].fill('Caption', 'It walks');
  await expect(tabs[1].dialog.getByRole('option')).toHaveText('Walker');

  for (const [index, tab] of tabs.entries()) {
    await answer(tab, 'Close');
    await tab.menu('Analyze', 'Search soups…');
    await tab.fill('Seed', `tab${index}`);
    await tab.fill('Soups', 10);
    await tab.button('Start').click();
    await expect(tab.button('Search more')).toBeVisible();
  }
  await tabs[1].dialog.getByLabel('Stored searches').click();
  await expect(tabs[1].page.getByRole('option')).toHaveText([/tab1 · 10 soups/, /tab0 · 10 soups/]);
});

test('a search whose worker is ended says so', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest: never[]) {
      // Comlink's message has the arguments of `JobService.run`.
      const [name, args] = (message.argumentList ?? []).map(({ value }) => value);
      if (name === 'searchBatch' && args[0].range[0] > 500) this.terminate();
      postMessage.call(this, message, ...rest);
    };
  });
  await app.visit();
  await app.menu('Analyze', 'Search soups…');
  await app.button('Start').click();
  await expect(app.dialog.getByRole('status')).toContainText('its worker stopped');
  await expect(app.button('Resume')).toBeVisible();
});

test('Cut during a run takes away the generation that it copied', async ({ app, page }) => {
  await app.load(GLIDER, 'B3/S23:T400,400');
  await app.setRate(100);
  await app.keys('Control+a');
  await page.evaluate(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    navigator.clipboard.write = (items) => write(items).then(() => new Promise((resolve) => setTimeout(resolve, 800)));
  });
  // The glider would have left the selection long before the clipboard answers.
  await page.evaluate(() => {
    for (const init of [{ key: 'Enter' }, { key: 'x', ctrlKey: true }]) {
      document.getElementById('grid')!.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true }));
    }
  });
  await eventually(() => app.counter('population')).toBe(0n);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(GLIDER);
  await app.passes(3);
});

test('Delete after a slow Paste drops the ghost, and leaves the world', async ({ app, page }) => {
  await app.load(GLIDER);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest: never[]) {
      const send = () => postMessage.call(this, message, ...rest);
      return message.argumentList?.[0].value === 'read' ? void setTimeout(send, 2500) : send();
    };
  });
  await paste(app, '3o!');
  await app.keys('Delete', 'Space');
  await app.expectCounters(1, 5);
  await expect(app.button('Place the ghost')).toBeHidden();
});
