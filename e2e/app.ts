import { type Locator, type Page, test as base, expect } from '@playwright/test';
import { isDeepStrictEqual } from 'node:util';
import { BUILT_COMMAND, whileServing } from './command-runner';

export { expect };

/** `expect.poll`, but quick to look again. */
export function eventually<T>(read: () => Promise<T>) {
  return expect.poll(read, { intervals: [20, 40, 80] });
}

/** The first start at 1280×720: the gun, the eater and four gliders, and the same a generation later. */
export const FIRST_POPULATIONS = [36 + 7 + 4 * 5, 39 + 7 + 4 * 5];

/** At the usual rate, a run takes three steps while the screen shows so many frames. */
const STILL_FRAMES = 20;

/** What `read` gives once that has stayed the same through many frames of the page. It fails if that never happens. */
export async function restingValue<T>(page: Page, read: () => Promise<T>): Promise<T> {
  let value = await read();
  let frames = 0;
  const framesUnchanged = async () => {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const next = await read();
    frames = isDeepStrictEqual(next, value) ? frames + 1 : 0;
    value = next;
    return frames;
  };
  await expect.poll(framesUnchanged, { intervals: [0] }).toBeGreaterThanOrEqual(STILL_FRAMES);
  return value;
}

/** The application as a user sees it: menus, dialogs, counters and the canvas's pixels. */
export class App {
  readonly grid: Locator;
  readonly dialog: Locator;
  /** The latest message. */
  readonly message: Locator;
  private loads = 0;

  constructor(readonly page: Page) {
    this.grid = page.getByTestId('grid');
    this.dialog = page.getByRole('dialog');
    this.message = page.getByTestId('message').last();
  }

  async visit(url = './') {
    await this.page.goto(url);
    await this.ready();
  }

  async ready() {
    await expect(this.page.getByTestId('population')).toBeAttached();
    await expect(this.grid).toBeFocused();
  }

  /** Follows a path such as `'Edit', 'Tool', 'Line'`, on a phone too. */
  async menu(top: string, ...path: (string | RegExp)[]) {
    const folded = this.button('Menu');
    const isFolded = await folded.isVisible();
    await (isFolded ? folded : this.button(top)).click();
    for (const name of isFolded ? [top, ...path] : path) {
      const item = this.menuItem(name);
      const opensSubmenu = await item.getAttribute('aria-haspopup');
      await item.click();
      // Until it has gone, a menu's backdrop would take the next press of the mouse.
      if (!opensSubmenu) await eventually(() => this.page.locator('.mat-mdc-menu-panel').count()).toBe(0);
    }
  }

  menuItem(name: string | RegExp) {
    const menu = this.page.getByRole('menu').last();
    const roles = ['menuitem', 'menuitemcheckbox', 'menuitemradio'] as const;
    return roles.map((role) => menu.getByRole(role, { name, exact: true })).reduce((a, b) => a.or(b));
  }

  /** Fills in the open dialog by its labels, and applies it. */
  async apply(fields: Record<string, string | number> = {}) {
    for (const [label, value] of Object.entries(fields)) await this.fill(label, value);
    await this.dialog.getByRole('button', { name: 'Apply' }).click();
    await expect(this.dialog).toBeHidden();
  }

  /** Presses Enter in a dialog, once that has the focus. */
  async confirm() {
    await expect(this.dialog.locator(':focus')).toBeAttached();
    await this.keys('Enter');
  }

  /** Leaves the open dialog by Escape. */
  async dismiss() {
    await expect(this.dialog.locator(':focus')).toBeAttached();
    await this.keys('Escape');
    await expect(this.dialog).toBeHidden();
    await expect(this.grid).toBeFocused();
  }

  async fill(label: string, value: string | number) {
    const field = this.dialog.getByLabel(label, { exact: true });
    if ((await field.getAttribute('role')) !== 'combobox') return field.fill(String(value));
    await field.click();
    await this.page.getByRole('option', { name: String(value), exact: true }).click();
  }

  /** An empty grid of this size. */
  async emptyGrid(columns: number, rows: number, edges = 'Torus') {
    await this.menu('Edit', 'Clear');
    await this.menu('World', 'Size and edges…');
    await this.apply({ Edges: edges, Columns: columns, Rows: rows });
    await this.expectCounters(0, 0);
  }

  /** Opens a file with this content, through File ▸ Open. */
  async open(content: string | Buffer, name = 'pattern.rle') {
    const chooser = this.page.waitForEvent('filechooser');
    await this.menu('File', 'Open…');
    await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  }

  /** Opens an RLE body with its top left at a cell, and waits until it is there. The rule's suffix gives the edges. */
  async load(body: string, rule = 'B3/S23', [x, y] = [0, 0]) {
    const name = `Pattern ${++this.loads}`;
    await this.open(`#CXRLE Pos=${x},${y}\n#N ${name}\nx = 0, y = 0, rule = ${rule}\n${body}\n`);
    await expect(this.page).toHaveTitle(`${name} – Vivarium`);
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async counter(name: 'generation' | 'population') {
    return BigInt((await this.page.getByTestId(name).textContent())!.replaceAll(',', ''));
  }

  async expectCounters(generation: number | bigint, population: number | bigint) {
    const counters = async () => [await this.counter('generation'), await this.counter('population')];
    await eventually(counters).toEqual([BigInt(generation), BigInt(population)]);
  }

  /** Waits for a run to get beyond a generation. */
  async passes(generation: number | bigint) {
    await eventually(() => this.counter('generation')).toBeGreaterThan(generation);
  }

  /** The generation, after checking that it stays the same for long enough to tell. */
  restingGeneration() {
    return restingValue(this.page, () => this.counter('generation'));
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async goTo(generation: string | number) {
    await this.keys('g');
    await this.apply({ Generation: generation });
  }

  async setRate(rate: number, generationsPerStep: string | number = 1) {
    await this.menu('Simulation', 'Rate…');
    await this.apply({ 'Generations per second': rate, 'Generations per step': generationsPerStep });
  }

  /** Where a fitted grid lies in the window. Beside a panel it keeps the shape of the whole area, with margins. */
  async gridBox() {
    const canvas = (await this.grid.boundingBox())!;
    const whole = (await this.page.locator('main').boundingBox())!;
    const scale = Math.min(canvas.width / whole.width, canvas.height / whole.height);
    const width = whole.width * scale;
    const height = whole.height * scale;
    return { x: canvas.x + (canvas.width - width) / 2, y: canvas.y + (canvas.height - height) / 2, width, height };
  }

  /** The live cells of a fitted grid as `[column, row]`, in row order, read from the middle pixel of each. */
  async cellsOnCanvas(columns: number, rows: number, creature = '#17663f') {
    return this.grid.evaluate(
      (canvas: HTMLCanvasElement, { columns, rows, color, box }) => {
        const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        const shown = canvas.getBoundingClientRect();
        const cells: [number, number][] = [];
        for (let row = 0; row < rows; row++) {
          for (let column = 0; column < columns; column++) {
            const x = ((box.x - shown.x + ((column + 0.5) * box.width) / columns) * width) / shown.width;
            const y = ((box.y - shown.y + ((row + 0.5) * box.height) / rows) * canvas.height) / shown.height;
            const at = 4 * (Math.floor(y) * width + Math.floor(x));
            if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === color) cells.push([column, row]);
          }
        }
        return cells;
      },
      { columns, rows, color: parseInt(creature.slice(1), 16), box: await this.gridBox() },
    );
  }

  /** The middle of a cell of a fitted grid, in the window's coordinates. */
  async pointOf(column: number, row: number, columns: number, rows: number) {
    const box = await this.gridBox();
    return { x: box.x + ((column + 0.5) * box.width) / columns, y: box.y + ((row + 0.5) * box.height) / rows };
  }

  /** The RLE body that Copy puts on the clipboard: of the selection, or else of the whole pattern. */
  async copiedCells() {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.grid.press('Control+c');
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await eventually(read).toContain('!');
    return (await read()).replace(/^(#|x =).*$/gm, '').replace(/\s/g, '');
  }
}

/** Collects what a page's console and runtime complain of. */
export function watchConsole(page: Page, complaints: string[] = []) {
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => {
    // Reading pixels back is the tests' own doing.
    const isOurs = /willReadFrequently|Service Worker registration blocked/.test(message.text());
    if (['error', 'warning'].includes(message.type()) && !isOurs) complaints.push(message.text());
  });
  return complaints;
}

/** Journeys run on the built application, served by the built command. Each fails on any console error. */
export const test = base.extend<{ app: App }, { serverUrl: string }>({
  serverUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    ({}, use) => whileServing(process.execPath, [BUILT_COMMAND, '--port', '0'], use),
    { scope: 'worker' },
  ],
  baseURL: ({ serverUrl }, use) => use(serverUrl),
  permissions: ['clipboard-read', 'clipboard-write'],
  app: async ({ page }, use) => {
    const complaints = watchConsole(page);
    const app = new App(page);
    await app.visit();
    await use(app);
    expect(complaints).toEqual([]);
  },
});
