import type { Locator, Page } from '@playwright/test';
import axe from 'axe-core';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { GLIDER, GOSPER_GUN } from '../src/app/core/library/literal';
import type { VivariumPlayer } from '../src/app/embed/public';
import { REPLICATOR, rleFile } from '../src/testing/known-patterns';
import { App, eventually, expect, restingValue, test as base, watchConsole } from './app';
import { ROOT } from './command-runner';
import { countersOf, generationOf, inkOf, pageOf, playerIn } from './guest-page';
import { expectMessage } from './messages';
import { StaticHost } from './static-host';

const BLOCK = '2o$2o!';
const R_PENTOMINO = 'b2o$2o$bo!';
const BRAIN = 'x = 2, y = 2, rule = /2/3\n2A$2B!';

interface Site {
  /** Holds the application and the element's scripts. */
  readonly host: StaticHost;
  /** Holds the page, on another origin. */
  readonly own: StaticHost;
  readonly complaints: string[];
  show(body: string, style?: string): Promise<Locator>;
}

const test = base.extend<{ site: Site }>({
  site: async ({ page }, use) => {
    const host = new StaticHost();
    const own = new StaticHost();
    const complaints = watchConsole(page);
    const hostUrl = await host.start();
    const ownUrl = await own.start();
    async function show(body: string, style?: string) {
      own.add('page.html', pageOf(`<script src="${hostUrl}vivarium-player.js"></script>${body}`, style));
      await page.goto(`${ownUrl}page.html`);
      return playerIn(page);
    }
    await use({ host, own, complaints, show });
    host.stop();
    own.stop();
    expect(complaints).toEqual([]);
  },
});

const tag = (text: string, attributes = '') => `<vivarium-player ${attributes}>${text}</vivarium-player>`;
const press = (player: Locator, name: string) => player.getByRole('button', { name }).click();
const widthOf = async (player: Locator) => (await inkOf(player)).width;

const expectRest = (player: Locator) => restingValue(player.page(), () => generationOf(player));

async function openAsFile(page: Page, body: string) {
  const file = test.info().outputPath('page.html');
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(file, pageOf(body));
  await page.goto(pathToFileURL(file).href);
}

test('its buttons and methods play, step and reset, and each generation shown is an event', async ({ site, page }) => {
  const player = await site.show(`${tag(R_PENTOMINO, 'rate="50"')}
    <script>heard = []; addEventListener('generation', ({ detail }) => heard.push(detail.generation + ':' + detail.population))</script>`);
  const heard = () => page.evaluate('heard');
  await eventually(heard).toEqual(['0:5']);
  await press(player, 'Step');
  await eventually(heard).toEqual(['0:5', '1:6']);
  await player.evaluate((element: VivariumPlayer) => element.step(1102));
  await expect(player.locator('.counters')).toHaveText('Generation 1,103 · Population 116');
  await press(player, 'Reset');
  await eventually(() => countersOf(player)).toEqual([0, 5]);
  await press(player, 'Play');
  await eventually(() => generationOf(player)).toBeGreaterThan(10);
  await press(player, 'Pause');
  await expectRest(player);
  expect([...site.host.sent.keys()]).toEqual(['vivarium-player.js']);
});

test('a script makes one, steps it before it is read, and gives it another pattern and rule', async ({
  site,
  page,
}) => {
  const player = await site.show('<div style="height: 3000px"></div>');
  await page.evaluate((text) => {
    const element = Object.assign(document.createElement('vivarium-player'), { textContent: text });
    document.body.append(element);
    element.step(2n ** 40n);
  }, R_PENTOMINO);
  await eventually(() => countersOf(player)).toEqual([2 ** 40, 116]);
  await player.evaluate((element: VivariumPlayer, text) => {
    element.textContent = text;
    element.setAttribute('rule', 'HighLife');
    element.step(12);
  }, REPLICATOR);
  await eventually(() => countersOf(player)).toEqual([12, 24]);
});

test('zoom sets the cells’ size, loop starts again, and a glider is followed', async ({ site, page }) => {
  const block = await site.show(
    `${tag(BLOCK, 'zoom="10"')}${tag(GOSPER_GUN, 'autoplay loop="30" rate="60" id="gun"')}${tag(GLIDER)}
    <script>heard = []; gun.addEventListener('generation', ({ detail }) => heard.push(Number(detail.generation)))</script>`,
    'vivarium-player { float: left; width: 400px }',
  );
  // A line takes one pixel of each cell.
  await eventually(() => inkOf(block)).toMatchObject({ colors: { '0,0,0': 4 * 9 * 9 }, width: 19 });
  const heard = () => page.evaluate<number[]>('heard');
  await eventually(async () => (await heard()).filter((generation) => generation === 0).length).toBeGreaterThan(2);
  expect(Math.max(...(await heard()))).toBeLessThan(65);

  const glider = playerIn(page, 2);
  await glider.evaluate((element: VivariumPlayer) => element.step(4000));
  await eventually(() => generationOf(glider)).toBe(4000);
  await eventually(() => inkOf(glider)).toMatchObject({ colors: { '0,0,0': 5 * 15 * 15 } });
});

test('twenty share one worker, and other formats and many states fetch one more script', async ({ site, page }) => {
  site.own.add('glider.cells', '!Name: Glider\r\n.O.\r\n..O\r\nOOO\r\n');
  const packed = `data:;base64,${gzipSync(rleFile(REPLICATOR, 'B36/S23')).toString('base64')}`;
  const plain = [tag('\n    .O.\n    ..O\n    OOO\n  '), tag('', 'src="glider.cells"'), ...Array(15).fill(tag(GLIDER))];
  await site.show(plain.join(''), 'vivarium-player { float: left; width: 200px }');
  const all = page.locator('vivarium-player');
  const populations = () =>
    all.evaluateAll((players: VivariumPlayer[]) => players.map((one) => Number(one.population)));
  await eventually(populations).toEqual(Array(17).fill(5));
  await expect(playerIn(page, 1).getByRole('img')).toHaveAccessibleName('Glider');
  expect([...site.host.sent.keys()]).toEqual(['vivarium-player.js']);

  const others = [tag(BRAIN), tag('xq4_6frc'), tag('', `src="${packed}"`)].join('');
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), others);
  await all.evaluateAll((players: VivariumPlayer[]) => players.forEach((one) => one.step(12)));
  for (const player of await all.all()) await eventually(() => generationOf(player)).toBe(12);
  expect(await populations()).toEqual([...Array(17).fill(5), 4, 12, 24]);
  expect(Object.keys((await inkOf(playerIn(page, 17))).colors)).toHaveLength(2);
  expect([...site.host.sent.keys()]).toEqual(['vivarium-player.js']);
  expect(page.workers()).toHaveLength(1);
});

test('a bad pattern or attribute shows its message as text, until it is put right', async ({ site, page }) => {
  const cases = [
    [tag('x = 3, y = 3\nbo$2b?$3o!'), 'Line 2: "?" does not belong in RLE'],
    [tag('Some words'), 'No pattern was found'],
    [tag(''), 'There is no pattern'],
    [tag('', 'code="v2.AAAA"'), 'The link is damaged or cut off'],
    [tag(GLIDER, 'rule="<b>B9</b>"'), 'The rule "<b>B9</b>" is unknown'],
    [tag(GLIDER, 'loop="0"'), 'The loop is a whole number'],
    [tag(GLIDER, 'rate="fast"'), 'The rate is from 0.1 to 1,000,000 generations a second, not "fast"'],
  ];
  await site.show(cases.map(([html]) => html).join(''));
  for (const [index, [, message]] of cases.entries()) {
    await expect(playerIn(page, index).getByRole('alert')).toContainText(message);
  }
  const last = playerIn(page, cases.length - 1);
  await last.evaluate((element) => element.setAttribute('rate', '5'));
  await press(last, 'Step');
  await eventually(() => countersOf(last)).toEqual([1, 5]);

  await last.evaluate((element) => element.setAttribute('src', 'lost.rle'));
  await expect(last.getByRole('alert')).toHaveText('lost.rle could not be loaded. The server answered 404.');
  // The browser itself reports every failed request.
  expect(site.complaints.splice(0)).toEqual([expect.stringContaining('404')]);
});

test('it leaves the focus and the wheel to the page until it is clicked', async ({ site, page }) => {
  const player = await site.show(
    `<input autofocus aria-label="Name">${tag(BLOCK, 'autoplay')}`,
    'body { height: 3000px }',
  );
  await eventually(() => generationOf(player)).toBeGreaterThan(1);
  await expect(page.getByLabel('Name')).toBeFocused();
  const scrolled = () => page.evaluate(() => scrollY);
  await player.getByRole('img').hover();
  await page.mouse.wheel(0, 60);
  await eventually(scrolled).toBe(60);
  expect(await widthOf(player)).toBe(31);

  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.wheel(0, 120);
  await eventually(() => widthOf(player)).toBe(23);
  const { left } = await inkOf(player);
  await page.keyboard.press('ArrowLeft');
  await eventually(() => inkOf(player)).toMatchObject({ left: left + 40 });
  await page.keyboard.press('f');
  await eventually(() => widthOf(player)).toBe(31);
  expect(await scrolled()).toBe(60);

  await page.keyboard.press('Escape');
  await page.mouse.wheel(0, 60);
  await eventually(scrolled).toBe(120);
});

test('it rests off screen, and under reduced motion waits for Play', async ({ site, page }) => {
  const player = await site.show(tag(GLIDER, 'autoplay'), 'body { height: 3000px }');
  await eventually(() => generationOf(player)).toBeGreaterThan(1);
  await page.evaluate(() => scrollTo(0, 2000));
  await expectRest(player);
  const rested = await generationOf(player);
  await page.evaluate(() => scrollTo(0, 0));
  await eventually(() => generationOf(player)).toBeGreaterThan(rested);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await eventually(() => widthOf(player)).toBe(47);
  await expectRest(player);
  expect(await generationOf(player)).toBe(0);
  await press(player, 'Play');
  await eventually(() => generationOf(player)).toBeGreaterThan(1);
});

test('it takes the page’s colors as they change, and axe-core finds no fault in either', async ({ site, page }) => {
  const player = await site.show(
    `<main><h1>Life</h1>${tag(BLOCK, 'caption="A <b>block</b>"')}${tag('')}</main>`,
    'body { color: #102030 } @media (prefers-color-scheme: dark) { body { color: oklch(1 0 0); background: #123 } }',
  );
  await expect(player.locator('figcaption')).toHaveText('A <b>block</b>');
  await page.evaluate(axe.source);
  for (const [colorScheme, ink] of [
    ['light', '16,32,48'],
    ['dark', '255,255,255'],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await eventually(async () => (await inkOf(player)).colors).toEqual({ [ink]: 4 * 15 * 15 });
    expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  }
  await player.evaluate((element: VivariumPlayer) => ((element.hidden = true), element.offsetWidth));
  await page.emulateMedia({ colorScheme: 'light' });
  await player.evaluate((element: VivariumPlayer) => (element.hidden = false));
  await eventually(async () => Object.keys((await inkOf(player)).colors)).toEqual(['16,32,48']);
});

test('it works in a page that is opened as a file, with its scripts as files', async ({ page }) => {
  const complaints = watchConsole(page);
  const script = `<script src="${pathToFileURL(join(ROOT, 'dist/app/vivarium-player.js'))}"></script>`;
  await openAsFile(page, script + tag(GLIDER, 'autoplay') + tag(BRAIN, 'autoplay') + tag('', 'src="a.rle"') + script);
  for (const index of [0, 1]) await eventually(() => generationOf(playerIn(page, index))).toBeGreaterThan(2);
  await expect(playerIn(page, 2).getByRole('alert')).toContainText('put the pattern in the element');
  await expect(playerIn(page).getByRole('link')).toHaveAttribute('href', /^http:\/\/127\.0\.0\.1:3023\/#v2\./);
  expect(complaints).toEqual([]);
});

test('Copy embed code works as pasted, and its link leads back to the application', async ({ app, page, context }) => {
  await app.open(rleFile(REPLICATOR, 'B36/S23', '#N Replicator'));
  await app.expectCounters(0, 12);
  await app.menu('File', 'Copy embed code');
  await expectMessage(app, 'Embed code copied');
  const snippet = await page.evaluate(() => navigator.clipboard.readText());

  const guest = await context.newPage();
  const complaints = watchConsole(guest);
  await openAsFile(guest, snippet);
  const player = playerIn(guest);
  await eventually(() => generationOf(player)).toBeGreaterThan(2);
  await player.evaluate((element: VivariumPlayer) => (element.reset(), element.step(12)));
  await eventually(() => countersOf(player)).toEqual([12, 24]);

  const opening = context.waitForEvent('page');
  await player.getByRole('link', { name: 'Open in Vivarium' }).click();
  const full = new App(await opening);
  await expect(full.page).toHaveTitle('Replicator – Vivarium');
  await full.expectCounters(0, 12);
  expect(complaints).toEqual([]);
});

test('the element draws a script’s labels, and follows its start and its stop', async ({ site }) => {
  const script =
    '#C [[ AUTOSTART GPS 60 STEP 5 STOP 42 TRACK 1/4 1/4 ZOOM 8 COLOR LABEL Red LABEL 10 5 8 "Here &lt;now&gt;" ]]';
  const player = await site.show(`<vivarium-player>${script}\nx = 3, y = 3\n${GLIDER}</vivarium-player>`);
  await expect(player.getByRole('listitem')).toHaveText('Here <now>');
  await eventually(() => player.evaluate(({ generation, playing }: VivariumPlayer) => `${generation} ${playing}`)).toBe(
    '42 false',
  );
  const reds = await player.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((word) => word === 0xff0000ff).length;
  });
  expect(reds).toBeGreaterThan(30);
});
