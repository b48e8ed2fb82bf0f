import type { Page } from '@playwright/test';
import { type App, expect, test } from './app';
import { GLIDER, rleFile } from '../src/testing/known-patterns';

async function expectSaid(app: App, keys: string[], words: string | RegExp) {
  await app.keys(...keys);
  await expect(app.page.locator('.cdk-live-announcer-element[aria-live=polite]')).toHaveText(words);
}

/** Collects the text that comes into any live region from now on. Resolves to what reads it. */
async function listen(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const live = '[aria-live]:not([aria-live=off]), [role=status], [role=alert], [role=log], output';
    const texts: string[] = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const text = (target instanceof Element ? target : target.parentElement)?.closest(live)?.textContent;
        if (text) texts.push(text);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  return () => heard.jsonValue();
}

test('the cursor, the selection, the ghost and the verdict are spoken', async ({ app }) => {
  await app.emptyGrid(8, 8);
  await expect(app.grid).toHaveRole('application');
  await expect(app.grid).toHaveAccessibleName('Life cells');
  await expect(app.grid).toHaveAccessibleDescription(/Arrows move the cursor/);

  await expectSaid(app, ['x'], '0, 0: alive, 0 neighbors.');
  await expectSaid(app, ['ArrowRight'], '1, 0: dead, 1 neighbor.');
  await expectSaid(app, ['x', 'ArrowRight', 'x', 'ArrowUp', 'ArrowLeft'], '1, -1: dead, 3 neighbors.');
  await expectSaid(app, ['Space'], 'Generation 1, population 3.');
  await expectSaid(app, ['Shift+ArrowDown', 'Shift+ArrowDown'], 'Selected 1 by 3, 3 alive.');
  await expectSaid(app, ['i'], /blinker/i);
  await expectSaid(app, ['m'], /^Ghost at 1, 0\. Arrows move it/);
  await expectSaid(app, ['Enter'], 'Placed.');
  await expectSaid(app, ['Control+z'], /^Undid /);
});

test('a run is quiet, with every panel open, and stopping says the generation and population', async ({
  app,
  page,
}) => {
  await app.open(rleFile(GLIDER, 'B3/S23', '#N Glider'));
  await expectSaid(app, [], 'Opened Glider, population 5.');
  for (const panel of ['Statistics', 'Graph', 'Timeline']) await app.menu('View', panel);
  await app.menu('Analyze', 'Explain cell');
  await expectSaid(app, ['ArrowDown'], /^0, 1: Dead with 3 neighbors/);
  await expectSaid(app, ['+', '+', '+'], '30 a second');

  const heard = await listen(page);
  await app.keys('Enter');
  await app.passes(30);
  expect(await heard()).toEqual([]);
  // A slider with the focus reads out each new value.
  for (const name of ['Timeline', 'Population graph']) {
    await expect(page.getByRole('slider', { name })).toHaveAttribute('aria-valuetext', 'Running');
  }

  await expectSaid(app, ['Enter'], /^Stopped/);
  expect(await heard()).toEqual([`Stopped at generation ${await app.counter('generation')}, population 5.`]);
});
