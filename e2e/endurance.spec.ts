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

const OVERLAYS = 'mat-dialog-container, .mat-mdc-menu-panel, .mat-mdc-select-panel';

/** Gives each menu, dialog and piece of long work one Escape, from the top, and sees it go. */
async function closeWhatIsOpen(app: App) {
  const { page } = app;
  for (;;) {
    const overlay = (await page.locator(OVERLAYS).elementHandles()).at(-1);
    const [work] = await page.locator('progress').evaluateAll((bars) => bars.map((bar) => bar.ariaLabel!));
    if (!overlay && !work) return;
    await app.keys('Escape');
    if (overlay) await overlay.waitForElementState('hidden', { timeout: 15_000 });
    else await expect(page.getByRole('progressbar', { name: work, exact: true })).toBeHidden();
  }
}

/**
 * Commands are taken in order, so once Go to generation has opened, no earlier one is still to come. It stops a run too.
 * An earlier command may first open a dialog or begin long work, and either of those drops the key.
 */
async function finishCommands(app: App) {
  const last = app.page.getByRole('dialog', { name: 'Go to generation' });
  do {
    await closeWhatIsOpen(app);
    await app.grid.press('g');
    await expect(app.page.locator(`${OVERLAYS}, progress`).first()).toBeVisible();
  } while (!(await last.isVisible()));
  await closeWhatIsOpen(app);
}

/** Closes whatever is open, and ends any run or long work. */
async function comeToRest(app: App) {
  await finishCommands(app);
  // One each for a talk, a ghost, a shape, the selection and the tour. A spare one only hides the cursor.
  await app.keys('Escape', 'Escape', 'Escape', 'Escape', 'Escape');
  await finishCommands(app);
  await expect(app.page.getByRole('group', { name: /ghost|selected|Slides/ })).toBeHidden();
  await expect(app.button('Run')).toBeVisible();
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

/** Steps the pattern as it was left, under its rule and edges. If that cannot be checked, a soup of this name takes its place. */
async function expectCorrectSteps(app: App, name: string) {
  // Saving an empty grid would ask a question first.
  let before = (await app.counter('population')) > 0n ? await savedWorld(app) : null;
  if (!before || !isCheckable(before)) {
    await drop(app, { texts: { 'text/plain': `#N ${name}\nx = 0, y = 0, rule = B3/S23:T40,30\n!` } });
    await expect(app.page).toHaveTitle(`${name} – Vivarium`);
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
      await expectCorrectSteps(app, `Soup ${user.actions.length}`);
      expect((await messages()).filter((message) => FAILURE.test(message))).toEqual([]);
    }
    expect(complaints).toEqual([]);
  } finally {
    await test.info().attach('actions', { body: user.actions.join('\n') });
  }
});
