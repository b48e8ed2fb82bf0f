// Playwright cannot drive a stock Firefox, so this journey goes through puppeteer-core.
import { type KeyInput, type Page, launch } from 'puppeteer-core';
import { findFirefox } from '../scripts/programs.mjs';
import { expect, test as base } from './app';

const SIDE = 8;
const LIGHT_THEME = { 'ui.systemUsesDarkTheme': 0 };

/** The few things that the journey does to the window. */
class FirefoxWindow {
  constructor(readonly page: Page) {}

  async keys(...keys: KeyInput[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async menu(...path: string[]) {
    await this.page.locator(`nav button::-p-text(${path[0]})`).click();
    await this.page.locator(`[role=menu] button::-p-text(${path[1]})`).click();
  }

  async goTo(generation: string) {
    await this.focusIsOn('#grid');
    await this.keys('g');
    await this.focusIsOn('input');
    await this.page.keyboard.type(generation);
    await this.keys('Enter');
  }

  focusIsOn(selector: string) {
    return expect.poll(() => this.page.evaluate((it) => document.activeElement?.matches(it), selector)).toBe(true);
  }

  async click(column: number, row: number) {
    await this.page.mouse.click(...(await this.pointOf(column, row)));
  }

  async pointOf(column: number, row: number): Promise<[number, number]> {
    const { x, y, width, height } = (await (await this.page.$('#grid'))!.boundingBox())!;
    return [Math.round(x + ((column + 0.5) * width) / SIDE), Math.round(y + ((row + 0.5) * height) / SIDE)];
  }

  text(testId: string) {
    return this.page.evaluate((id) => document.querySelector(`[data-testid=${id}]`)?.textContent ?? '', testId);
  }

  expectCounters(generation: string, population: string) {
    const counters = async () => [await this.text('generation'), await this.text('population')];
    return expect.poll(counters).toEqual([generation, population]);
  }

  /** Cells as `column,row`, with spaces between. */
  expectCells(cells: string) {
    const read = (canvas: HTMLCanvasElement, side: number) => {
      const small = new OffscreenCanvas(side, side).getContext('2d')!;
      small.imageSmoothingEnabled = false;
      small.drawImage(canvas, 0, 0, side, side);
      const pixels = [...new Uint32Array(small.getImageData(0, 0, side, side).data.buffer)];
      return pixels.flatMap((pixel, at) => (pixel === 0xff3f6617 ? `${at % side},${Math.floor(at / side)}` : []));
    };
    return expect.poll(async () => (await this.page.$eval('canvas#grid', read, SIDE)).join(' ')).toBe(cells);
  }
}

const test = base.extend<{ firefox: FirefoxWindow }>({
  firefox: async ({ serverUrl }, use) => {
    const executablePath = findFirefox();
    test.skip(!executablePath, 'Firefox was not found. Set FIREFOX_BIN to its path.');
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      defaultViewport: { width: 1280, height: 720 },
      extraPrefsFirefox: LIGHT_THEME,
    });
    try {
      const page = await browser.newPage();
      const complaints: string[] = [];
      page.on('pageerror', (error) => complaints.push(String(error)));
      page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
      await page.goto(serverUrl);
      await use(new FirefoxWindow(page));
      expect(complaints).toEqual([]);
    } finally {
      await browser.close();
    }
  },
});

test('in Firefox: draw, step, resize, reload, and leap and identify on the plane', async ({ firefox }) => {
  const { page } = firefox;
  await expect.poll(() => firefox.text('population')).toMatch(/[1-9]/);
  await firefox.keys('Delete');
  await firefox.menu('World', 'Size and edges');
  await firefox.focusIsOn('input');
  await firefox.keys('0');
  await page.waitForSelector('mat-error::-p-text(16,384)');
  await firefox.keys('Backspace', '8', 'Tab', '8', 'Enter');
  await firefox.focusIsOn('#grid');
  await firefox.expectCounters('0', '0');

  await page.mouse.move(...(await firefox.pointOf(1, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await firefox.pointOf(3, 3)));
  await page.mouse.up();
  await firefox.click(3, 2);
  await firefox.keys('ArrowUp', 'ArrowLeft', 'x');
  await firefox.expectCells('2,1 3,2 1,3 2,3 3,3');

  await firefox.keys(' ', ' ', ' ', ' ');
  await firefox.expectCounters('4', '5');
  const moved = '3,2 4,3 2,4 3,4 4,4';
  await firefox.expectCells(moved);
  await page.reload();
  await firefox.expectCounters('4', '5');
  await firefox.expectCells(moved);

  await firefox.keys('Enter');
  await expect.poll(async () => Number(await firefox.text('generation'))).toBeGreaterThan(6);
  await firefox.keys('Enter', 'r');
  await firefox.expectCells('2,1 3,2 1,3 2,3 3,3');

  // The glider is home every 32 generations.
  await firefox.goTo('1e18');
  await firefox.expectCounters('1,000,000,000,000,000,000', '5');
  await firefox.expectCells('2,1 3,2 1,3 2,3 3,3');

  await firefox.focusIsOn('#grid');
  await firefox.keys('l');
  await firefox.focusIsOn('input');
  await page.keyboard.type('r-pentomino');
  await page.waitForSelector('h3::-p-text(R-pentomino)');
  await firefox.keys('Enter');
  await expect.poll(() => page.title()).toContain('R-pentomino');
  await firefox.keys('i');
  await expect.poll(() => firefox.text('verdict')).toContain('1103');

  // So short a way starts on tiles, and the long one on the tree.
  await firefox.goTo('5000');
  await firefox.expectCounters('5,000', '116');
  await firefox.goTo('1e9');
  await firefox.expectCounters('1,000,000,000', '116');
});
