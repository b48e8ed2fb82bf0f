import { expect, test } from './app';
import { GLIDER, rleFile } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { downloaded, drop, exportAs, patternInfo } from './transfers';

// prettier-ignore
const GLIDER_ON_GRID = [[2, 1], [3, 2], [1, 3], [2, 3], [3, 3]];
const GLIDER_FILE = rleFile(GLIDER, 'B36/S23:T10,8', '#CXRLE Pos=-4,-3 Gen=40', '#N Walker', '#O Guy', '#C It walks.');

test('the title marks unsaved work until Save, whose file opens the same, frozen border and all', async ({
  app,
  page,
}) => {
  await expect(page).toHaveTitle(/^[^*]*Vivarium$/);
  await app.open(GLIDER_FILE);
  await expect(page).toHaveTitle('Walker – Vivarium');
  await app.menu('World', 'Size and edges…');
  await app.apply({ Edges: 'Frozen border' });
  await expect(page).toHaveTitle('* Walker – Vivarium');
  await app.menu('File', 'Pattern info…');
  await app.dialog.getByRole('button', { name: 'Edit' }).click();
  await app.apply({ Name: 'Fenced in', Comments: 'One\nTwo' });
  await expect(page).toHaveTitle('* Fenced in – Vivarium');

  const saved = await downloaded(app, () => app.keys('Control+s'));
  await expect(page).toHaveTitle('Fenced in – Vivarium');
  expect(saved.name).toMatch(/^fenced.in\.rle$/i);
  expect(saved.text).toContain(GLIDER);
  await app.keys('x');
  await expect(page).toHaveTitle('* Fenced in – Vivarium');
  await app.keys('Control+z');
  await expect(page).toHaveTitle('Fenced in – Vivarium');

  await app.open('3o!');
  await app.expectCounters(0, 3);
  await app.open(saved.bytes);
  await app.expectCounters(40, 5);
  await expect.poll(() => app.cellsOnCanvas(10, 8)).toEqual(GLIDER_ON_GRID);
  expect(await patternInfo(app)).toMatchObject({
    Name: 'Fenced in',
    Author: 'Guy',
    Comments: 'One\nTwo',
    Rule: expect.stringMatching(/^B36\/S23/),
    Edges: 'frozen',
  });
});

test('each exported format opens the same, and one too small for the pattern is refused', async ({ app }) => {
  await app.open(GLIDER_FILE);
  const formats: [format: string, name: string, content: RegExp][] = [
    ['RLE', 'Walker.rle', /^x = 3, y = 3, rule = B36\/S23:T10,8\nbo\$2bo\$3o!$/m],
    ['Plaintext', 'Walker.cells', /^\.O\.\n\.\.O\nOOO$/m],
    ['Life 1.06', 'Walker.lif', /^#Life 1\.06\n[^]*\n-3 -3\n-2 -2\n-4 -1\n-3 -1\n-2 -1\n$/],
    ['Macrocell', 'Walker.mc', /^\[M2\].*\n#R B36\/S23:T10,8\n#G 40\n/],
  ];
  for (const [format, name, content] of formats) {
    await app.expectCounters(40, 5);
    const file = await downloaded(app, () => exportAs(app, format));
    expect(file).toMatchObject({ name, text: expect.stringMatching(content) });
    await drop(app, { texts: { 'text/plain': '3o!' } });
    await app.expectCounters(0, 3);
    await drop(app, { files: { [name]: file.bytes } });
    await app.expectCounters(40, 5);
    await expect.poll(() => app.cellsOnCanvas(10, 8)).toEqual(GLIDER_ON_GRID);
  }
  expect(await patternInfo(app)).toMatchObject({ Author: 'Guy', Comments: 'It walks.', Rule: 'B36/S23:T10,8' });

  await app.open('o1000000$1000000bo!');
  await app.expectCounters(0, 2);
  await exportAs(app, 'Plaintext');
  await expectMessage(app, /too large for plaintext.*RLE/i);

  // These two cells are further apart than a file may list them.
  await app.open(
    ['[M2]', '*$', ...Array.from({ length: 37 }, (_, i) => `${i + 4} ${i + 1} 0 0 ${i < 36 ? 0 : i + 1}`), ''].join(
      '\n',
    ),
    'far.mc',
  );
  await expect(app.page).toHaveTitle('far – Vivarium');
  const far = await downloaded(app, () => app.menu('File', 'Save'));
  expect(far.name).toBe('far.mc');
  await drop(app, { texts: { 'text/plain': '3o!' } });
  await app.expectCounters(0, 3);
  await drop(app, { files: { 'far.mc': far.bytes } });
  await app.expectCounters(0, 2);
});
