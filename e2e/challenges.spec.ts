// Challenges, lessons, and cells from words and pictures.
import { GLIDER, GOSPER_GUN } from '../src/testing/known-patterns';
import { type App, eventually, expect, test } from './app';
import { downloaded, drop, exportAs } from './transfers';

const panel = (app: App) => app.page.getByTestId('challenge');
const clipboard = (app: App) => app.page.evaluate(() => navigator.clipboard.readText());

async function check(app: App, verdict: string | RegExp) {
  await app.button('Check').click();
  await expect(panel(app)).toContainText(verdict);
}

test('the first challenge is solved by the keys, outlasts a reload, and is handed in', async ({
  app,
  page,
  browser,
}) => {
  await app.button('Challenges').click();
  await app.dialog.getByRole('button', { name: 'A first still life' }).click();
  await expect(page).toHaveURL(/#challenge\.still-life$/);
  await expect(app.grid).toBeFocused();
  await page.mouse.move(0, 0);
  await app.keys('x', 'ArrowRight', 'x', 'ArrowDown', 'x');
  await check(app, 'Not yet. The next step changes 1 cell. The empty cell at (0, 1)');
  await page.reload();
  await expect(panel(app)).toContainText('3 of 4 cells');
  await app.button('Hint').click();
  await expect(panel(app)).toContainText('takes 1 more cell, starting at (0, 1)');
  await app.keys('ArrowDown', 'x');
  await check(app, 'Solved. Block: a still life.');
  await app.button('Solution link').click();
  await expect(app.message).toContainText('hand it in');

  const teacher = await browser.newPage();
  await teacher.goto(await clipboard(app));
  await expect(teacher.getByTestId('challenge')).toContainText(/Solved[^]*handed in/);
  await teacher.close();
  await app.menu('Help', 'Challenges…');
  await expect(app.dialog).toContainText('1 of 25 done');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a challenge is solved by touch, on square cells', async ({ app, page }) => {
    await page.goto('./#challenge.blinker');
    await expect(panel(app)).toContainText('0 of 3 cells');
    const box = (await app.grid.boundingBox())!;
    // The area's nine cells, and two more on each side, just fit.
    const cell = Math.min(box.width, box.height) / 13.5;
    for (const x of [-1, 0, 1]) await page.touchscreen.tap(box.x + box.width / 2 + x * cell, box.y + box.height / 2);
    await app.button('Check').tap();
    await expect(panel(app)).toContainText('Solved');
    expect(await app.grid.boundingBox()).toEqual(box);
  });
});

test('a lesson of a slide and a challenge goes to another browser as a file and as a link', async ({
  app,
  browser,
}) => {
  await app.load(GLIDER);
  await app.menu('File', 'Keep');
  await expect(app.message).toContainText('Kept');
  await app.menu('File', 'Make a challenge…');
  await app.apply({ Title: '<b>Fly</b>', Goal: 'Be a spaceship' });
  await expect(app.button('Copy a link to this challenge')).toBeDisabled();
  await check(app, 'Solved');
  await app.menu('File', 'Keep');
  await expect(app.message).toContainText('Kept the challenge');
  await app.menu('File', 'Library…');
  await app.button('Kept').click();
  const file = await downloaded(app, () => app.button('Export').click());
  await app.button('Copy link').click();
  await expect(app.dialog).toContainText('Link copied');
  const link = await clipboard(app);
  await drop(app, { files: { [file.name]: `\ufeff${JSON.stringify(JSON.parse(file.text), null, 2)}` } });
  await expect(app.message).toContainText('Added 0 items to the Kept shelf. It had the other 2 already.');

  const pupil = await browser.newPage();
  await pupil.goto(link);
  await expect(pupil.getByRole('option')).toHaveText(['Pattern 1', '<b>Fly</b>']);
  await pupil.getByRole('option').last().dblclick();
  await expect(pupil.getByTestId('challenge')).toContainText('<b>Fly</b> 0 of 5 cells');
  await pupil.close();
});

test('a word becomes a ghost of the height asked for', async ({ app }) => {
  await app.load('!');
  await app.menu('Edit', 'Text or picture…');
  await app.apply({ Text: 'HI', Height: 20 });
  await expect(app.page.getByTestId('ghost-phase')).toBeVisible();
  const rows = (await app.copiedCells()).match(/\$/g)!.length + 1;
  expect(rows).toBe(20);
});

test('our own PNG comes back cell for cell, and a picture of too many pixels is refused', async ({ app }) => {
  await app.load(GOSPER_GUN);
  const { bytes } = await downloaded(app, () => exportAs(app, 'PNG'));
  await app.load('!');
  await drop(app, { files: { 'gun.png': bytes } });
  await expect(app.dialog.getByRole('status')).toHaveText('36×9, 36 cells');
  await app.apply();
  await eventually(() => app.copiedCells()).toBe(GOSPER_GUN);

  for (const at of [16, 20]) bytes.writeUInt32BE(8000, at);
  await drop(app, { files: { 'huge.png': bytes } });
  await expect(app.dialog.getByRole('status')).toContainText(
    '8,000×8,000 pixels, which is past the limit of 50 million',
  );
});
