// Run backward and Find, in the window and as verbs, and the solver beside CaDiCaL.
import { findCadical } from '../scripts/programs.mjs';
import { readPattern } from '../src/app/core/formats/read';
import { grown } from '../src/app/core/geometry';
import { boundsOf, EMPTY_PATTERN } from '../src/app/core/pattern/pattern';
import { randomPattern } from '../src/app/core/pattern/soup';
import type { TwoStateRule } from '../src/app/core/rules/rule';
import { predecessorProblem } from '../src/app/core/solving/predecessor-problem';
import { dimacsOf } from '../src/testing/dimacs';
import { GOSPER_GUN } from '../src/testing/known-patterns';
import { bodyOf } from '../src/testing/patterns';
import { type App, eventually, expect, FIRST_POPULATIONS, test } from './app';
import { BUILT_COMMAND, execute } from './command-runner';

const vivarium = (args: string, input = '') =>
  execute(process.execPath, [BUILT_COMMAND, ...args.split(' ')], { input });
const finds = (app: App) => app.dialog.getByRole('group', { name: 'Finds' }).getByRole('button');

test('Enter runs the first pattern backward on its torus, and a step arrives at it again', async ({ app }) => {
  const cells = await app.copiedCells();
  await app.menu('Simulation', 'Run backward…');
  await app.confirm();
  await expect(app.message).toContainText('Take 1 step');
  await eventually(() => app.copiedCells()).not.toBe(cells);
  await app.keys('Space');
  await app.expectCounters(1, FIRST_POPULATIONS[0]);
  expect(await app.copiedCells()).toBe(cells);
});

test('a long search shows its time and stops at Escape, and too large a one is refused', async ({ app, page }) => {
  await app.load(GOSPER_GUN);
  await app.menu('Simulation', 'Run backward…');
  await app.fill('Generations', 200);
  await expect(app.dialog.getByRole('alert')).toContainText('limit of 100,000');
  await app.fill('Generations', 12);
  await app.fill('Margin', 8);
  await app.confirm();
  await expect(page.getByText(/^[1-9]\d* s$/)).toBeVisible();
  await app.keys('Escape');
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(await app.copiedCells()).toBe(GOSPER_GUN);
});

test('Find completes a scribble in its place, and More gives others', async ({ app }) => {
  await app.load('4o$o2bo!');
  await app.menu('Analyze', 'Find…');
  await app.confirm();
  await app.button('More').click();
  await expect(finds(app)).toHaveCount(5);
  await finds(app).first().click();
  await expect(app.page.getByTestId('outcome')).toBeVisible();
  await app.keys('Enter', 'i');
  await expect(app.page.getByTestId('verdict')).toContainText('still life');
});

test('Find offers a wider box where there is no room', async ({ app }) => {
  await app.menu('Analyze', 'Find…');
  await app.button('Spaceship').click();
  for (const side of ['Width', 'Height']) await app.fill(side, 2);
  await app.confirm();
  await expect(app.page.getByTestId('finds')).toContainText('Impossible within 2×2');
  await app.button('Try 6×6').click();
  await expect(finds(app)).toHaveText([/Glider\s+5 cells/]);
});

test('the verbs give their three answers', () => {
  const parent = vivarium('reverse - --generations 2 --out -', GOSPER_GUN).stdout;
  expect(bodyOf(readPattern(vivarium('run - --generations 2 --out -', parent).stdout).world.pattern)).toBe(GOSPER_GUN);
  expect(vivarium('find --period 2 --size 3x3')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/3 cells that are an oscillator/),
  });
  expect(vivarium('find --period 2 --size 2x2')).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/^Impossible.*--size 6x6/),
  });
  const late = vivarium('reverse - --generations 12 --margin 8 --seconds 0.1 --json', GOSPER_GUN);
  expect([late.status, JSON.parse(late.stdout).found]).toEqual([3, null]);
  expect(vivarium('find --period 2 --size 3x3 --rule 345/2/4')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/345\/2\/4/),
  });
  expect(vivarium('find --period 2')).toMatchObject({ status: 2, stderr: expect.stringMatching(/a file or --size/) });
});

test('the solver agrees with CaDiCaL on which soups have a past', () => {
  const cadical = findCadical();
  test.skip(!cadical, 'CaDiCaL is not installed.');
  const answers = new Set<boolean>();
  for (let seed = 0; seed < 24; seed++) {
    const notation = ['B3/S23', 'B36/S23', 'B3/S2-i34q'][seed % 3];
    const generations = 1 + (seed % 2);
    const soup = randomPattern({ x: 0n, y: 0n, width: 8n, height: 8n }, 0.5, seed);
    const file = `x = 0, y = 0, rule = ${notation}\n${bodyOf(soup)}`;
    const { rule, surface, pattern: target } = readPattern(file).world;
    const others = new Array(generations + 1).fill(EMPTY_PATTERN);
    const box = grown(boundsOf(target)!, 1n);
    const { formula } = predecessorProblem({ rule: rule as TwoStateRule, surface, box, target, others }).spacetime;
    const { stdout } = execute(cadical!, ['-q', '-n'], { input: dimacsOf(formula, 'cover') });
    const { found } = JSON.parse(vivarium(`reverse - --generations ${generations} --margin 1 --json`, file).stdout);
    expect(stdout.trim(), file).toBe(found ? 's SATISFIABLE' : 's UNSATISFIABLE');
    answers.add(found);
  }
  expect(answers).toEqual(new Set([true, false]));
});
