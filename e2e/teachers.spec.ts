import { strToU8, zipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, eventually, expect, test } from './app';
import { BUILT_COMMAND, ROOT, execute } from './command-runner';
import { expectMessage } from './messages';
import { answer, downloaded, drop, exportAs, paste } from './transfers';

/** A blinker across the left and right edges of a torus, what becomes of it, and what walls would leave. */
const START = '......\n......\n##...#\n......\n......\n';
const RIGHT = '000000\n100000\n100000\n100000\n000000\n';
const WALLED = '000000\n'.repeat(5);
const SHOULD_LIVE = '#0b57d0';
const SHOULD_BE_DEAD = '#d13b00';

async function press(app: App, button: string) {
  await app.dialog.getByRole('button', { name: button, exact: true }).click();
}

async function openCheck(app: App) {
  await app.menu('Analyze', 'Check answers…');
  await expect(app.dialog.getByLabel('Answers', { exact: true })).toBeFocused();
}

test('the commands on the page for teachers print what it shows', () => {
  const cwd = test.info().outputDir;
  mkdirSync(cwd, { recursive: true });
  const page = readFileSync(join(ROOT, 'docs/teachers.md'), 'utf8');
  const examples = [...page.matchAll(/^\$ (\S+) (.*)\r?\n([^]*?)(?=^\$ |^```)/gm)];
  expect(examples.length).toBeGreaterThan(4);
  const lines = (text: string) => text.replace('\ufeff', '').trimEnd().split(/\r?\n/);
  for (const [, program, line, shown] of examples) {
    const { status, stdout, stderr } =
      program === 'cat'
        ? { status: 0, stdout: readFileSync(join(cwd, line), 'utf8'), stderr: '' }
        : execute(process.execPath, [BUILT_COMMAND, ...line.split(' ')], { cwd });
    expect({ line, status, stderr }).toEqual({ line, status: line.startsWith('check') ? 3 : 0, stderr: '' });
    if (shown) expect(lines(stdout)).toEqual(lines(shown));
  }
});

test('a printed board opens with the live symbol that is picked, and exports with its margins', async ({ app }) => {
  await app.open('XXXXX\nXXOXX\nXXXOX\nXOOOX\nXXXXX\n', 'out.txt');
  await expect(app.dialog.getByRole('radio', { name: '“X” is alive 20 cells' })).not.toBeChecked();
  await expect(app.dialog.getByRole('radio', { name: '“O” is alive 5 cells' })).toBeChecked();
  await app.dialog.locator('canvas').first().click();
  await answer(app, 'Open');
  await app.expectCounters(0, 20);

  await drop(app, { texts: { 'text/plain': 'Generation 0\n....\n##..\n##..\n\nGeneration 1\n....\n##..\n##..\n' } });
  await expectMessage(app, 'only the first was read');
  await drop(app, { texts: { 'text/plain': 'Shopping\n*****\nmilk\n*****\n' } });
  await expectMessage(app, 'No pattern was found');
  await app.expectCounters(0, 4);

  expect((await downloaded(app, () => exportAs(app, 'Grid as CSV'))).text).toBe('0,0,0,0\n1,1,0,0\n1,1,0,0\n');
});

test('a Catagolue address is dropped or pasted, and a notice says where Golly differs', async ({ app, page }) => {
  const address = 'https://catagolue.example/object/xq4_153/b36s23';
  await drop(app, { texts: { 'text/uri-list': address } });
  await app.expectCounters(0, 5);
  await expect(page.getByTestId('world')).toContainText('HighLife');

  await paste(app, 'https://catagolue.example/object/xs4_33/b36s23?from=census');
  await expect(page.getByRole('main').getByText('ghost').first()).toBeVisible();
  expect(await app.copiedCells()).toBe('2o$2o!');

  await app.open('x = 3, y = 1, rule = B03/S23:T10,10\n3o!');
  await expectMessage(app, 'draws the odd generations inverted');
});

test('a student checks pasted output against the board on screen, and sees the wrong cells', async ({ app }) => {
  await app.open(START, 'start.txt');
  await app.expectCounters(0, 3);
  await app.keys('Space');
  await openCheck(app);
  await press(app, 'Check');
  await expect(app.dialog.getByRole('alert')).toContainText('Paste what a program printed');
  await app.fill('Answers', '000001\n000000\n000000\n100000\n000000\n');
  await press(app, 'Check');
  await answer(app, 'Show on the grid');
  await eventually(() => app.cellsOnCanvas(6, 5, SHOULD_LIVE)).toEqual([1, 2].map((row) => [0, row]));
  await eventually(() => app.cellsOnCanvas(6, 5, SHOULD_BE_DEAD)).toEqual([[5, 0]]);
  await app.keys('Escape');
  await app.button('Back to the marks').click();
  await press(app, 'Back');

  await app.fill('Start board', START);
  await app.fill('Answers', WALLED);
  await press(app, 'Check');
  await expect(app.dialog).toContainText('3 cells wrong in generation 1 (edges)');
  await expect(app.dialog).toContainText('Row 2, column 1 should be alive');

  await answer(app, 'Show on the grid');
  await app.expectCounters(1, 3);
  await eventually(() => app.cellsOnCanvas(6, 5, SHOULD_LIVE)).toEqual([1, 2, 3].map((row) => [0, row]));

  await app.button('Back to the marks').click();
  await press(app, 'Back');
  await expect(app.dialog.getByLabel('Answers', { exact: true })).toHaveValue(WALLED);
  await app.fill('Edges', 'Walls');
  await press(app, 'Check');
  await expect(app.dialog.getByTestId('tally')).toHaveText('1 right.');
});

test("a teacher drops a class's files and zip, and saves the grade book", async ({ app }) => {
  const population = await app.counter('population');
  await openCheck(app);
  const crosses = RIGHT.replaceAll('0', 'O').replaceAll('1', 'X');
  const zip = zipSync({ 'ben.txt': strToU8(WALLED), '<b>cy.txt': strToU8('Segmentation fault') });
  await drop(app, { files: { '=ada.txt': crosses, 'late.zip': zip } }, { x: 20, y: 400 });
  await expect(app.dialog).toContainText('2 files chosen');
  await app.fill('Start board', 'See the handout');
  await press(app, 'Check');
  await expect(app.dialog.getByRole('alert')).toContainText('Start board: No pattern was found');

  const { x, y } = (await app.dialog.getByLabel('Start board', { exact: true }).boundingBox())!;
  await drop(app, { files: { 'start.txt': START } }, { x: x + 20, y: y + 20 });
  await press(app, 'Check');

  await expect(app.dialog.getByTestId('tally')).toHaveText('1 right, 1 wrong, 1 unreadable.');
  await app.dialog.getByRole('option', { name: 'cy.txt' }).click();
  await expect(app.dialog).toContainText('late.zip/<b>cy.txt: unreadable');

  const { text } = await downloaded(app, () => press(app, 'Export CSV'));
  expect(text.split('\r\n').map((row) => row.split(',').slice(0, 5).join())).toEqual([
    '\ufefffile,correct,generation,wrong,mistake',
    "'=ada.txt,true,,,",
    'late.zip/ben.txt,false,1,3,edges',
    'late.zip/<b>cy.txt,false,,,unreadable',
    '',
  ]);
  await answer(app, 'Close');
  await app.expectCounters(0, population);
});

test('a start board among the answers is asked for, and a file that is dropped again counts once', async ({ app }) => {
  const tally = app.dialog.getByTestId('tally');
  await app.load('3o!', 'B3/S23:T6,5');
  await openCheck(app);
  await drop(app, { files: { 'ada.txt': 'A first try', 'handout.txt': START } }, { x: 20, y: 400 });
  await expect(app.dialog).toContainText('2 files chosen');
  await drop(app, { files: { 'ada.txt': RIGHT } }, { x: 20, y: 400 });
  await press(app, 'Check');
  await app.dialog.getByRole('radio', { name: 'handout.txt' }).click();
  await press(app, 'Check');
  await expect(tally).toHaveText('1 right.');
});

const CRASHES = {
  node: [
    'const grid = [[0, 1], [1, 0]];\nconsole.log(grid[7][0] + grid[1][1]);',
    'const grid = [[0, 1],\n[1, 0];',
    "import('node:assert').then((assert) => assert.deepStrictEqual([[0, 1], [1, 1]], [[1, 1], [0, 0]]))",
    'const next = (grid) => next(grid); next([]);',
  ],
  python3: [
    'grid = [[0, 1], [1, 0]]\nprint(grid[0][0] + grid[7][0] + grid[1][1])',
    'for row in grid\n  print(row)',
    'def step(grid):\n  return step(grid)\nstep([])',
    "try:\n  open('missing.txt')\nexcept OSError:\n  int('0 1 0')",
  ],
};

for (const [program, sources] of Object.entries(CRASHES)) {
  test(`what ${program} prints as it crashes is no board, and does not spoil one`, () => {
    test.skip(execute(program, ['--version']).status !== 0, `${program} is not installed`);
    const cwd = test.info().outputDir;
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, 'start.txt'), START);
    const mistakeIn = (input: string) => {
      const args = [BUILT_COMMAND, 'check', 'start.txt', '-', '--generations', '1', '--json'];
      const grade = JSON.parse(execute(process.execPath, args, { cwd, input }).stdout);
      return grade.correct ? 'none' : grade.mistake;
    };
    for (const source of sources) {
      // Only a program in a file has its lines quoted and underlined.
      writeFileSync(join(cwd, 'life'), source);
      const { stderr } = execute(program, ['life'], { cwd });
      expect(stderr).toContain('Error');
      expect([stderr, RIGHT + stderr, WALLED + stderr].map(mistakeIn)).toEqual(['unreadable', 'none', 'edges']);
    }
  });
}
