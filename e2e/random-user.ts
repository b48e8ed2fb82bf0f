import type { CDPSession, Page } from '@playwright/test';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { seededRandom } from '../src/app/core/random';
import type { App } from './app';
import { DIEHARD, GLIDER, GOSPER_GUN, PULSAR, REPLICATOR, R_PENTOMINO, rleFile } from '../src/testing/known-patterns';
import { type Cargo, drop } from './transfers';

const KEYS = `Enter Enter Enter Space Space Space b r + - n Delete Escape Escape x x m i f ] [ > < h v w a s d
  ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowDown Shift+ArrowRight Shift+Enter
  Control+z Control+z Control+y Control+a Control+c Control+x Control+v Control+v`.split(/\s+/);
const RARE_KEYS = ['g', 'j', 'l', '?', 'Control+o', 'Control+s'];
const TYPED = ['', 'nonsense', '-3', '0', '1', '2', '3', '5', '8', '17', '40', '64', '100', '+500', '2^40', '<b>'];
const RULES = ['B3/S23', 'B36/S23', 'B2/S', 'B0123478/S34678', 'B2/S34H', 'B2-a/S12', 'B9', 'Star Wars', 'LifeHistory'];
const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 900, height: 600 },
  { width: 701, height: 503 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];
const TEXTS = [
  GOSPER_GUN,
  R_PENTOMINO,
  rleFile(REPLICATOR, 'B36/S23'),
  rleFile(DIEHARD, 'B3/S23:K30*,20'),
  rleFile(PULSAR, 'B3/S23:T64,33', '#CXRLE Gen=1000'),
  rleFile(GLIDER, 'B3/S23', '#CXRLE Pos=100000000000000000000,-5'),
  rleFile(GLIDER, 'B0123478/S34678:P21,21'),
  rleFile(GLIDER, 'B2/S34H:S12'),
  rleFile('o!', 'B3/S23:T1,1'),
  'https://life.example/lexicon/acorn',
  'https://life.example/wiki/Nothing',
  'x = 3, y = 1, rule = WireWorld\nABC!',
  'No cells here.',
];
const ZIP = zipSync({ 'a.rle': strToU8(GLIDER), 'b.rle': strToU8(PULSAR) });
const FILES = [ZIP, ZIP.subarray(0, 50), gzipSync(strToU8(GOSPER_GUN))];

/** What can be clicked in the topmost layer. Links lead away, and a color well opens the system's own picker. */
const CONTROLS = 'button, input:not([type=color]), textarea, [role=option], [role=combobox], [role=slider]';
const POPUPS = '.mat-mdc-menu-panel, .mat-mdc-select-panel';
const DIALOG = 'mat-dialog-container';

/** Someone who does anything at any moment, and never waits for it to finish. */
export class RandomUser {
  private readonly page: Page;
  private readonly seeds: () => number;
  private random = seededRandom(0);
  private size: { width: number; height: number };
  private devTools?: CDPSession;
  /** What has been done, for finding the cause of a failure. */
  readonly actions: string[] = [];

  constructor(
    private readonly app: App,
    seed: number,
  ) {
    this.page = app.page;
    this.size = this.page.viewportSize()!;
    this.seeds = seededRandom(seed);
    this.page.on('filechooser', (chooser) => {
      const buffer = Buffer.from(this.oneOf([...TEXTS, ...FILES]));
      void chooser.setFiles({ name: 'chosen.rle', mimeType: 'text/plain', buffer });
    });
  }

  async act() {
    // Each action has a stream of its own, so that what the window happened to show does not shift the later ones.
    this.random = seededRandom(this.seeds());
    const layer = await this.page.evaluate(
      (layers) => layers.find((layer) => document.querySelector(layer)),
      [POPUPS, DIALOG],
    );
    const outsideMenus = () => (layer === DIALOG ? this.inDialog() : this.inWindow());
    const choices = layer === POPUPS ? this.inMenu() : outsideMenus();
    const action = this.oneOf(choices.flatMap(([weight, action]) => Array(weight).fill(action)));
    this.actions.push(await action());
  }

  private inWindow(): Choices {
    return [
      [44, () => this.press(KEYS)],
      [2, () => this.press(RARE_KEYS)],
      [16, () => this.click('app-toolbar')],
      [6, () => this.click('main')],
      [12, () => this.drag()],
      [4, () => this.turnWheel()],
      [5, () => this.drop()],
      [2, () => this.resize()],
      [1, () => this.cancelLongRun()],
    ];
  }

  private inMenu(): Choices {
    return [
      [16, () => this.click(POPUPS)],
      [3, () => this.press(['Escape', 'ArrowDown', 'ArrowRight', 'Enter'])],
      [1, () => this.resize()],
    ];
  }

  private inDialog(): Choices {
    return [
      [7, () => this.click(DIALOG)],
      [6, () => this.type()],
      [8, () => this.press(['Enter', 'Enter', 'Enter', 'Escape', 'Escape', 'Tab'])],
      [1, () => (this.random() % 2 ? this.drop() : this.resize())],
    ];
  }

  private async press(keys: string[]) {
    const key = this.oneOf(keys);
    await this.page.keyboard.press(key);
    return `press ${key}`;
  }

  private async click(within: string) {
    const target = await this.page.evaluate(
      ({ selector, choice }) => {
        const reachable = [...document.querySelectorAll(selector)].flatMap((control) => {
          const box = control.getBoundingClientRect();
          const x = box.x + box.width / 2;
          const y = box.y + box.height / 2;
          const name = control.ariaLabel ?? (control.textContent || control.tagName).trim();
          return control.contains(document.elementFromPoint(x, y)) ? [{ x, y, name }] : [];
        });
        return reachable.at(choice % reachable.length);
      },
      { selector: `:is(${within}) :is(${CONTROLS})`, choice: this.random() },
    );
    if (!target) return this.drag();
    await this.page.mouse.click(target.x, target.y);
    return `click ${target.name}`;
  }

  private async type() {
    const field = await this.page.evaluate(() => {
      const field = document.activeElement;
      if (!(field instanceof HTMLInputElement) || field.type !== 'text') return null;
      field.select();
      return field.labels?.[0]?.textContent ?? '';
    });
    if (field === null) return this.click(DIALOG);
    const text = this.oneOf(field.includes('Rule') ? RULES : TYPED);
    await this.page.keyboard.insertText(text);
    return `type ${text} in ${field}`;
  }

  private async drag() {
    const { mouse, keyboard } = this.page;
    const button = this.oneOf(['left', 'left', 'left', 'middle', 'right'] as const);
    const from = this.point();
    const selects = this.random() % 4 === 0;
    const to = this.random() % 3 ? this.point() : from;
    if (selects) await keyboard.down('Shift');
    await mouse.move(from.x, from.y);
    await mouse.down({ button });
    await mouse.move(to.x, to.y);
    const meanwhile = this.random() % 6 === 0 ? await this.press(KEYS) : '';
    await mouse.up({ button });
    if (selects) await keyboard.up('Shift');
    return `drag ${selects ? 'Shift+' : ''}${button} from ${from.x},${from.y} to ${to.x},${to.y} ${meanwhile}`;
  }

  private async turnWheel() {
    const distance = this.oneOf([-1200, -300, -40, 40, 300, 1200]);
    await this.page.mouse.wheel(0, distance);
    return `wheel ${distance}`;
  }

  private async drop() {
    const text = this.oneOf(TEXTS);
    const cargo: Cargo = this.random() % 4 ? { texts: { 'text/plain': text } } : { files: { file: this.oneOf(FILES) } };
    await drop(this.app, cargo, this.point());
    return `drop ${cargo.texts ? JSON.stringify(text) : 'a file'}`;
  }

  private async resize() {
    const size = this.oneOf(WINDOWS);
    // `setViewportSize` also moves the window's own edges, which is refused while a talk fills the screen.
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    await this.devTools.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor: 1, mobile: false });
    await this.page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, size);
    this.size = size;
    return `resize to ${size.width}×${size.height}`;
  }

  /** Chance alone seldom gets long work going. Whatever comes next interrupts it, if Escape does not. */
  private async cancelLongRun() {
    await this.app.grid.press('g');
    const field = this.app.dialog.getByLabel('Generation', { exact: true });
    if (
      await field.waitFor({ timeout: 500 }).then(
        () => true,
        () => false,
      )
    ) {
      await this.page.keyboard.insertText('+1000000000');
      await this.page.keyboard.press('Enter');
      await this.page
        .getByRole('progressbar')
        .waitFor({ timeout: 500 })
        .catch(() => undefined);
    }
    return `go far, and ${await this.press(['Escape', 'Escape', 'Enter', 'Control+z'])}`;
  }

  private point() {
    const { width, height } = this.size;
    return { x: this.random() % width, y: 70 + (this.random() % (height - 70)) };
  }

  private oneOf<Item>(items: readonly Item[]): Item {
    return items[this.random() % items.length];
  }
}

type Choices = [weight: number, action: () => Promise<string>][];
