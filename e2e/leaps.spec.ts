// Long distances in time.
import { eventually, expect, restingValue, test } from './app';
import { BUILT_COMMAND, execute } from './command-runner';
import { seededRandom } from '../src/app/core/random';
import { GLIDER, GOSPER_GUN, R_PENTOMINO, rleFile } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { fingerprint, inkedBox } from './pixels';

/** Under Seeds this boils and spreads forever, so a leap can skip nothing. bgolly counts 3,669 cells at generation 100. */
const EXPLOSION = rleFile('2o$obo$3bo!', 'B2/S');

/** The explosion's population by the command, which nothing interrupts. */
function populationAfter(generations: bigint) {
  const args = [BUILT_COMMAND, 'run', '-', '--generations', String(generations), '--json'];
  return BigInt(JSON.parse(execute(process.execPath, args, { input: EXPLOSION }).stdout).population);
}

test("Gosper's gun has 166,713 cells at generation 1,000,000, and exact counts at any size", async ({ app, page }) => {
  await app.load(GOSPER_GUN);
  await app.goTo('1,000,000');
  await expect(page.getByTestId('generation')).toHaveText('1,000,000');
  await expect(page.getByTestId('population')).toHaveText('166,713');

  // Each 30 generations add a glider.
  await app.goTo('+300');
  await app.expectCounters(1_000_300, 166_713 + 50);
  await app.goTo('1e30');
  const gliders = (10n ** 30n - 10n ** 6n) / 30n;
  await app.expectCounters(10n ** 30n, 166_713n + 5n * gliders);

  // The view keeps to the gun. Widened, it has the stream of gliders, which is a diagonal at this distance.
  await app.keys('f');
  await restingValue(app.page, () => inkedBox(app));
  await app.keys('f');
  const { width, height } = (await restingValue(app.page, () => inkedBox(app)))!;
  expect(height).toBeGreaterThan(200);
  expect(Math.abs(width - height)).toBeLessThanOrEqual(2);

  await app.goTo(30);
  await app.expectCounters(30, 36 + 5);
});

test('a step may be any number of generations, up to the limit', async ({ app }) => {
  await app.load(R_PENTOMINO);
  await app.setRate(100, 1103);
  await app.keys('Space');
  await app.expectCounters(1103, 116);
  await app.keys('Enter');
  await app.passes(5000);
  await app.keys('Enter');
  const stoppedAt = await app.restingGeneration();
  expect(stoppedAt % 1103n, 'Stop lets the step under way end').toBe(0n);
  await app.keys('b');
  await app.expectCounters(stoppedAt - 1103n, 116);

  await app.load(GLIDER);
  await app.goTo('1e1000');
  await app.expectCounters(10n ** 1000n, 5);
  await eventually(() => inkedBox(app)).toMatchObject({ width: 143, height: 143 });
  await app.keys('Space');
  await expectMessage(app, 'limit of generation 10^1000');
  expect(await app.copiedCells()).toBe(GLIDER);
});

test('a leap that would take minutes shows progress and is cancelled, and the pattern still steps correctly', async ({
  app,
  page,
}) => {
  await app.open(EXPLOSION);
  await app.expectCounters(0, 5);
  await app.goTo('1e9');
  await expect(page.getByRole('progressbar', { name: 'Going to generation 1,000,000,000' })).toBeVisible();
  await app.keys('Escape');
  await expect(page.getByRole('progressbar')).toBeHidden();

  const stoppedAt = await app.restingGeneration();
  const shown = await app.counter('population');
  expect(stoppedAt).toBeLessThan(1e9);
  expect(shown).toBe(populationAfter(stoppedAt));
  await app.keys('Space');
  await app.expectCounters(stoppedAt + 1n, populationAfter(stoppedAt + 1n));

  await app.goTo('1e9');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await app.goTo(100);
  await app.expectCounters(100, 3669);
});

test('a grid skips its cycles, and a rule with letters boils on the plane', async ({ app }) => {
  await app.load(GLIDER, 'B3/S23:T64,64');
  await app.goTo('1e18');
  await app.expectCounters(10n ** 18n, 5);
  expect(await app.copiedCells()).toBe(GLIDER);

  // The count is bgolly's.
  await app.load(R_PENTOMINO, 'B2ce3-y/S23');
  await app.goTo(1000);
  await app.expectCounters(1000, 57_982);
});

test('cells too scattered for the memory are refused, and the pattern stays', async ({ app }) => {
  await app.load(GLIDER);
  const random = seededRandom(1);
  const cells = Array.from({ length: 600_000 }, () => `${random() % 1e9} ${random() % 1e9}\n`);
  await app.open(`#Life 1.06\n${cells.join('')}`, 'scattered.lif');
  await expectMessage(app, 'so many scattered cells does not fit in the memory limit');
  await app.keys('Space');
  await app.expectCounters(1, 5);
});

test('full speed picks its own step and keeps the picture moving', async ({ app }) => {
  await app.load(GOSPER_GUN);
  await app.menu('Simulation', 'Full speed');
  await app.keys('Enter');
  for (const milestone of [100, 100_000]) {
    const before = await fingerprint(app);
    await app.passes(milestone);
    await eventually(() => fingerprint(app)).not.toBe(before);
  }
  await app.keys('Enter');
  const stoppedAt = await app.restingGeneration();
  const target = 1_000_000n + 30n * stoppedAt;
  await app.goTo(String(target));
  await app.expectCounters(target, 166_713n + 5n * stoppedAt);
});
