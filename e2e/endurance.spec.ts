import { readPattern } from '../src/app/core/formats/read';
import { EMPTY_PATTERN, boundsOf, translated } from '../src/app/core/pattern/pattern';
import { hasLiveBackground } from '../src/app/core/rules/rule-on-surface';
import { isGrid } from '../src/app/core/rules/surface';
import type { World } from '../src/app/core/world';
import { cellsOf } from '../src/testing/patterns';
import { evolved } from '../src/testing/reference-life';
import { App, expect, test, watchConsole } from './app';
import { recordMessages } from './messages';
import { RandomUser } from './random-user';
import { downloaded, drop } from './transfers';

/** `ENDURANCE_SEED=5 npx playwright test endurance` tries another journey. */
const SEED = Number(process.env['ENDURANCE_SEED'] ?? 1);
const ACTIONS = 2000;
const CHECK_EVERY = 500;
const FAILURE = /Something went wrong|was restarted|cannot run|worker stopped|Autosave is not working|work is damaged/;

// Without animations, more of the actions reach a control.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Closes whatever is open, and ends any run or long work. */
async function comeToRest(app: App) {
  const { page, grid } = app;
  const unrest = page
    .locator('.cdk-overlay-backdrop, [role=dialog], [role=menu], progress')
    .or(page.getByRole('group', { name: /ghost|selected/ }));
  const stop = app.button('Stop');
  await expect(async () => {
    await page.keyboard.press('Escape');
    if (await stop.isVisible()) await stop.click({ timeout: 1000 });
    // Saving an empty grid would ask a question first.
    if ((await app.counter('population')) === 0n) await grid.press('n');
    // Commands are taken in order, so once this one has been, none of the earlier ones is still to come.
    await Promise.all([page.waitForEvent('download', { timeout: 3000 }), grid.press('Control+s')]);
    expect(await unrest.or(stop).count()).toBe(0);
  }).toPass({ timeout: 60_000, intervals: [100] });
}

async function savedWorld(app: App) {
  return readPattern((await downloaded(app, () => app.grid.press('Control+s'))).bytes).world;
}

/** Whether there is something to check, and little enough for a Life that goes cell by cell. */
function isCheckable({ rule, pattern, surface }: World) {
  const bounds = boundsOf(pattern);
  if (!bounds || rule.kind !== 'two-state' || hasLiveBackground(rule, surface)) return false;
  return isGrid(surface) ? surface.columns * surface.rows <= 20_000 : bounds.width <= 200n && bounds.height <= 200n;
}

/** Steps the pattern as it was left, under its rule and edges. If that cannot be checked, a soup takes its place. */
async function expectCorrectSteps(app: App) {
  let before = await savedWorld(app);
  if (!isCheckable(before)) {
    await drop(app, { texts: { 'text/plain': 'x = 0, y = 0, rule = B3/S23:T40,30\n!' } });
    await app.expectCounters(0, 0);
    await app.grid.press('n');
    before = await savedWorld(app);
    expect(isCheckable(before)).toBe(true);
  }
  await app.grid.press('g');
  await app.apply({ Generation: '+3' });
  await expect.poll(() => app.counter('generation')).toBe(before.generation + 3n);
  const isEmpty = (await app.counter('population')) === 0n;
  const after = isEmpty ? { ...before, pattern: EMPTY_PATTERN } : await savedWorld(app);

  const { x, y } = isGrid(before.surface) ? { x: 0n, y: 0n } : boundsOf(before.pattern)!;
  const cellsIn = ({ pattern }: World) => cellsOf(translated(pattern, -x, -y));
  const expected = evolved(before.rule, before.surface, cellsIn(before), 3);
  expect(cellsIn(after).join(' ')).toBe(expected.join(' '));
  await app.expectCounters(before.generation + 3n, expected.length);
}

test('2,000 random actions leave no error, and a pattern that still steps correctly', async ({ page }) => {
  test.setTimeout(360_000);
  const complaints = watchConsole(page);
  const messages = await recordMessages(page);
  const app = new App(page);
  await app.visit();
  const user = new RandomUser(app, SEED);
  try {
    while (user.actions.length < ACTIONS) {
      await user.act();
      expect(complaints).toEqual([]);
      if (user.actions.length % CHECK_EVERY > 0) continue;
      await comeToRest(app);
      await expectCorrectSteps(app);
      expect((await messages()).filter((message) => FAILURE.test(message))).toEqual([]);
    }
    expect(complaints).toEqual([]);
  } finally {
    await test.info().attach('actions', { body: user.actions.join('\n') });
  }
});
