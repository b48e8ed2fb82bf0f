// Forum posts: their labels, their hexagons and their rule files, and writing one back.
import { mkdirSync, writeFileSync } from 'node:fs';
import { GLIDER, PULSAR } from '../src/testing/known-patterns';
import { DRIFT_RULE } from '../src/testing/reference-states';
import { type App, eventually, expect, test } from './app';
import { answer, downloaded, drop, exportAs, paste } from './transfers';

const LABELED = `[code]#N Labeled
#C [[ ZOOM 12 COLOR LABEL 255 0 0 LABELSIZE 40 LABELTRACK 1/4 1/4 LABEL 1 -4 12 "<b>ship</b>" ]]
#C [[ COLOR ARROW Blue ARROWSIZE 4 0.2 ARROW -10 8 -2 3 12 ]]
x = 3, y = 3, rule = B3/S23
${GLIDER}[/code]`;

const labels = (app: App) => app.page.getByRole('list', { name: 'Labels' }).getByRole('listitem');

/** In the page: the middle of the pixels of one pure color. */
function middleOfColor(canvas: HTMLCanvasElement | OffscreenCanvas, rgb: number[]) {
  if (canvas.width === 0) return null;
  const { data } = (canvas as HTMLCanvasElement).getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  const found = Array.from({ length: data.length / 4 }, (_, at) => at).filter(
    (at) => data[4 * at + 3] === 255 && rgb.every((value, channel) => data[4 * at + channel] === value),
  );
  const mean = (values: number[]) => Math.round(values.reduce((sum, value) => sum + value, 0) / values.length);
  return found.length < 20
    ? null
    : [mean(found.map((at) => at % canvas.width)), mean(found.map((at) => Math.floor(at / canvas.width)))];
}

const drawn = (app: App, rgb: number[]) => app.page.locator('canvas[appAnnotations]').evaluate(middleOfColor, rgb);
const RED = [255, 0, 0];
const BLUE = [0, 0, 255];

test('a label follows its glider, through a save and a reload, and View ▸ Labels hides it', async ({ app, page }) => {
  await app.open(LABELED);
  await expect(labels(app)).toHaveText(['<b>ship</b>']);
  await eventually(() => drawn(app, RED)).not.toBeNull();
  const [x, y] = (await drawn(app, RED))!;
  const arrow = await drawn(app, BLUE);
  await app.goTo(40);
  await eventually(() => drawn(app, RED)).toEqual([x + 120, y + 120]);
  expect(await drawn(app, BLUE)).toEqual(arrow);
  const { text } = await downloaded(app, () => app.keys('Control+s'));
  expect(text).toContain('LABEL 11 6 12 "<b>ship</b>"');

  await page.reload();
  await eventually(() => drawn(app, RED)).toEqual([x + 120, y + 120]);
  await app.menu('View', 'Present');
  await eventually(() => drawn(app, RED)).not.toBeNull();
  await app.keys('Escape');
  await app.menu('View', 'Labels');
  await expect(labels(app)).toHaveCount(0);
  await eventually(() => drawn(app, RED)).toBeNull();
});

test('exported pictures have the labels and the arrows', async ({ app, page }) => {
  await app.open(LABELED);
  await expect(labels(app)).toHaveCount(1);
  for (const [format, type] of [
    ['PNG', 'png'],
    ['SVG', 'svg+xml'],
    ['Animated GIF', 'gif'],
  ]) {
    const { bytes } = await downloaded(app, () => exportAs(app, format));
    const canvas = await page.evaluateHandle(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const copy = new OffscreenCanvas(image.width, image.height);
        copy.getContext('2d')!.drawImage(image, 0, 0);
        return copy;
      },
      `data:image/${type};base64,${bytes.toString('base64')}`,
    );
    const [label, arrow] = await Promise.all([RED, BLUE].map((rgb) => canvas.evaluate(middleOfColor, rgb)));
    expect([label![0] > arrow![0], label![1] < arrow![1]], format).toEqual([true, true]);
  }
});

test('a label is added and changed by the keys, and Copy as post opens again with it', async ({ app, page }) => {
  await app.load(PULSAR);
  await app.menu('Edit', 'Tool', 'Label');
  await app.keys('ArrowDown', 'x');
  await app.dialog.getByRole('button', { name: 'Apply' }).click();
  await expect(app.dialog).toContainText('Enter 1 to 200 characters');
  await app.apply({ Text: 'Say "hi"', Color: 'Blue' });
  await expect(labels(app)).toHaveText(['Say "hi"']);
  await app.keys('x');
  await app.apply({ Text: 'Pulsar ]]', X: 6, Y: -3 });
  await expect(labels(app)).toHaveText(['Pulsar ]]']);

  await app.menu('File', 'Copy as post');
  await expect(app.message).toContainText('The post is copied');
  const post = await page.evaluate(() => navigator.clipboard.readText());
  expect(post).toMatch(
    /^\[code\]\n#N Pattern 1\n#C Identify: Pulsar: an oscillator with period 3\.\n[^]*ZOOM[^]*!\n\[\/code\]\n$/,
  );
  expect(post).toContain('#C Identify: Least rule: B3ainq/S2-cn3ejnr');
  await app.menu('Edit', 'Clear');
  await expect(labels(app)).toHaveCount(0);
  await app.menu('File', 'Open clipboard');
  await expect(labels(app)).toHaveText(['Pulsar ]]']);
  await app.expectCounters(0, 48);
});

test('hexagons lie in offset rows under the pointer and the keys', async ({ app, page }) => {
  await app.open('#C [[ X 0 Y 0 ZOOM 32 ]]\nx = 1, y = 1, rule = B2/S34H\no!');
  await expect(page.getByTestId('world')).toContainText('Hexagonal');
  const box = (await app.grid.boundingBox())!;
  const origin = { x: box.x + box.width / 2 + 8, y: box.y + box.height / 2 + 14 };
  const coordinates = page.getByTestId('coordinates');
  for (const [dx, dy, cell] of [
    [0, 0, '0, 0'],
    [16, 28, '1, 1'],
    [-16, 28, '0, 1'],
    [0, 56, '1, 2'],
  ] as const) {
    await page.mouse.move(origin.x + dx, origin.y + dy);
    await expect(coordinates).toHaveText(cell);
  }
  await page.mouse.click(origin.x, origin.y + 56);
  await app.keys('ArrowDown', 'ArrowDown');
  await expect(coordinates).toHaveText('2, 4');
  expect(await app.copiedCells()).toBe('o2$bo!');
});

test('a missing rule has its page on LifeWiki, and a folder of rules is remembered', async ({ app, page }) => {
  await app.open('x = 2, y = 1, rule = Drift\nBA!');
  await expect(app.message.getByRole('link')).toHaveAttribute('href', 'https://conwaylife.com/wiki/Rule:Drift');
  await paste(app, DRIFT_RULE);
  await expect(page.getByTestId('world')).toContainText('Drift');
  await expect(page.getByRole('link')).toHaveCount(0);

  // Together these are far more than localStorage holds.
  const folder = test.info().outputPath('Rules');
  mkdirSync(`${folder}/more`, { recursive: true });
  for (let number = 0; number < 150; number++) {
    writeFileSync(
      `${folder}/${number % 2 ? 'more/' : ''}Rule${number}.rule`,
      `${DRIFT_RULE.replace('Drift', `Rule${number}`)}\n#${'-'.repeat(60_000)}`,
    );
  }
  await drop(app, { folders: [folder] });
  await expect(app.message).toHaveText('150 rules are remembered.');
  await page.reload();
  await app.ready();
  await app.open('x = 2, y = 1, rule = Rule149\nBA!');
  await expect(page.getByTestId('world')).toContainText('Rule149');
});

test('Identify shows the period of each cell, and Explore rules keeps the pattern working', async ({ app, page }) => {
  await app.load(PULSAR);
  await app.keys('i');
  await expect(page.getByTestId('verdict')).toHaveText('Pulsar: an oscillator with period 3.');
  const legend = page.getByRole('list', { name: 'Periods of the cells' }).getByRole('listitem');
  await expect(legend).toHaveText([/Period 1 24 cells/, /Period 3 64 cells/]);
  await eventually(() => drawn(app, [194, 65, 12])).not.toBeNull();

  await app.menu('World', 'Explore rules…');
  await app.dialog.getByRole('button', { name: 'Single transitions' }).click();
  await app.dialog.getByLabel('Show my pattern').check();
  await expect(app.dialog.getByRole('button', { name: /−B3a/ })).toHaveCount(0);
  await app.dialog.getByRole('button', { name: /\+B2i/ }).click();
  await expect(page.getByTestId('world')).toContainText('B2i3/S23');
  await app.keys('i');
  await expect(page.getByRole('row', { name: /Under Conway/ })).toHaveText(/rulethe same|rule the same/);
  await expect(page.getByTestId('verdict')).toHaveText('Pulsar: an oscillator with period 3.');

  await app.menu('World', 'Rule…');
  await app.dialog.getByText('Isotropic letters').click();
  await app.dialog.getByLabel('Birth on 2i').uncheck();
  await app.dialog.getByLabel('Survival on 2i').uncheck();
  await expect(app.dialog.getByLabel('Rule string')).toHaveValue('B3/S2-i3');
  await answer(app, 'Apply');
  await expect(legend).toHaveCount(0);
});
