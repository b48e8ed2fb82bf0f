// The menus hold what they should, and every item does something.
import { type App, FIRST_POPULATIONS, eventually, expect, test } from './app';
import { Board } from './board';
import { GLIDER } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { inkedBox } from './pixels';
import { closeMenus } from './tour';
import { downloaded } from './transfers';

/** Each item as it reads, with its key. */
const MENUS = {
  File: [
    'Open… Ctrl+O',
    'Open clipboard',
    'Library… L',
    'Save Ctrl+S',
    'Keep',
    'Export…',
    'Copy link',
    'Copy as post',
    'Copy embed code',
    'Make a challenge…',
    'Pattern info…',
    'Restore previous work…',
  ],
  Edit: [
    'Undo Ctrl+Z',
    'Redo Ctrl+Y',
    'Tool',
    'Cut Ctrl+X',
    'Copy Ctrl+C',
    'Paste Ctrl+V',
    'Text or picture…',
    'Select all Ctrl+A',
    'Move selection M',
    'Rotate right >',
    'Rotate left <',
    'Flip horizontally H',
    'Flip vertically V',
    'Invert',
    'Random fill N',
    'Random fill with options…',
    'Clear Delete',
  ],
  Simulation: [
    'Start Enter',
    'Stop Enter',
    'Step Space',
    'Step back B',
    'Reset R',
    'Start from here',
    'Go to generation… G',
    'Run backward…',
    'Rate…',
    'Faster +',
    'Slower -',
    'Full speed',
    'Stop when settled',
  ],
  World: ['Size and edges…', 'Rule…', 'Explore rules…'],
  View: [
    'Colors…',
    'Grid lines',
    'Square cells',
    'Crosshair',
    'Trails',
    'Neighbor counts',
    'Lanes',
    'Labels',
    'Fit F',
    'Zoom in ]',
    'Zoom out [',
    'Go to cell… J',
    'Statistics',
    'Graph',
    'Timeline',
    'Present',
  ],
  Analyze: ['Identify I', 'Census', 'Explain cell', 'Find…', 'Search soups…', 'Check answers…'],
  Help: ['Instructions ?', 'Take the tour', 'Challenges…', 'About'],
};

const CHECKED_AT_FIRST = {
  Simulation: { 'Full speed': false, 'Stop when settled': false },
  View: {
    'Grid lines': true,
    'Square cells': false,
    Crosshair: true,
    Trails: false,
    'Neighbor counts': false,
    Lanes: false,
    Labels: true,
    Statistics: false,
    Graph: false,
    Timeline: false,
  },
  Analyze: { 'Explain cell': false },
};

function itemsShown({ page }: App) {
  return page
    .locator('[role^=menuitem]')
    .evaluateAll((items: HTMLElement[]) => items.map((item) => item.innerText.trim().replace(/\s+/g, ' ')));
}

test('the menus list their items with their keys, and each item with an ellipsis opens a dialog', async ({ app }) => {
  for (const [menu, items] of Object.entries(MENUS)) {
    await app.menu(menu);
    await eventually(() => itemsShown(app)).toEqual(items);
    await app.keys('Escape');
    const openers = items.flatMap((item) => /^(?!Open).*…|^Instructions|^About/.exec(item) ?? []);
    for (const item of openers) {
      await app.menu(menu, item);
      await expect(app.dialog.getByRole('heading').first()).toContainText(new RegExp(item.slice(0, 4), 'i'));
      await app.dismiss();
    }
  }
  await app.expectCounters(0, FIRST_POPULATIONS[0]);
});

for (const width of [1280, 390]) {
  test(`no menu needs scrolling in a window of ${width}×700`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 700 });
    await expect(app.button(width > 1000 ? 'File' : 'Menu')).toBeVisible();
    for (const name of Object.keys(MENUS)) {
      await app.menu(name);
      const menu = page.getByRole('menu', { name });
      await expect(menu.locator('[role^=menuitem]').last()).toBeInViewport({ ratio: 1 });
      expect(await menu.evaluate((panel) => panel.scrollHeight - panel.clientHeight), name).toBe(0);
      await closeMenus(app);
    }
  });
}

test('each checkbox starts as it should and flips', async ({ app, page }) => {
  for (const [menu, boxes] of Object.entries(CHECKED_AT_FIRST)) {
    await app.menu(menu);
    for (const [name, checked] of Object.entries(boxes)) {
      await page.getByRole('menuitemcheckbox', { name, exact: true, checked }).click();
      await app.menu(menu);
      await expect(page.getByRole('menuitemcheckbox', { name, exact: true })).toBeChecked({ checked: !checked });
    }
    await app.keys('Escape');
  }
  for (const name of ['Population graph', 'Timeline']) await expect(page.getByRole('slider', { name })).toBeVisible();
  await expect(page.getByText('will be born', { exact: false }).first()).toBeVisible();
});

test('the items of Edit act on the cells', async ({ app }) => {
  const board = await Board.torus(app, 16, GLIDER, [3, 3]);
  const results = [
    ['Select all', GLIDER],
    ['Rotate right', 'o$obo$2o!'],
    ['Rotate left', GLIDER],
    ['Flip horizontally', 'bo$o$3o!'],
    ['Flip vertically', '3o$o$bo!'],
    ['Cut', '!'],
    ['Undo cut', '3o$o$bo!'],
    ['Clear', '!'],
    ['Undo clear', '3o$o$bo!'],
    ['Redo clear', '!'],
  ];
  for (const [item, cells] of results) {
    await app.menu('Edit', item);
    await board.expectCells(cells, [3, 3]);
  }
  await app.menu('Edit', 'Paste');
  await board.hover([8, 8]);
  await board.expectTinted('3o$o$bo!', [7, 7]);
  await app.keys('Enter', 'Control+a');
  await app.menu('Edit', 'Move selection');
  await app.keys('ArrowDown', 'h', 'Enter');
  await board.expectCells('3o$2bo$bo!', [7, 8]);
  await app.menu('Edit', 'Copy');
  await eventually(() => app.page.evaluate(() => navigator.clipboard.readText())).toContain('3o$2bo$bo!');

  await app.keys('Escape');
  await app.menu('Edit', 'Random fill');
  await eventually(() => app.counter('population')).toBeGreaterThan(50);
});

test('the items of Simulation, View, Analyze and File act', async ({ app, page }) => {
  await app.load(GLIDER);
  await app.menu('Simulation', 'Step');
  await app.expectCounters(1, 5);
  await app.menu('Simulation', 'Step back');
  await app.expectCounters(0, 5);
  for (const [item, rate] of Object.entries({ Faster: '15', Slower: '10' })) {
    await app.menu('Simulation', item);
    await expect(page.getByRole('slider', { name: 'Rate' })).toHaveValue(rate);
  }
  await app.menu('Simulation', 'Start');
  await app.passes(0);
  await app.menu('Simulation', 'Stop');
  await expect(app.button('Run')).toBeVisible();
  await app.menu('Simulation', 'Reset');
  await app.expectCounters(0, 5);

  for (const [item, cellPixels] of [
    ['Zoom in', 64],
    ['Fit', 48],
    ['Zoom out', 32],
  ] as const) {
    await app.menu('View', item);
    await eventually(() => inkedBox(app)).toMatchObject({ width: 3 * cellPixels - 1 });
  }

  await app.menu('Analyze', 'Identify');
  await expect(page.getByTestId('verdict')).toContainText('spaceship');
  await app.menu('Analyze', 'Census');
  await expect(page.getByRole('list', { name: 'Objects' })).toContainText('glider');

  expect((await downloaded(app, () => app.menu('File', 'Save'))).text).toContain(GLIDER);
  await app.menu('File', 'Copy link');
  await expectMessage(app, /link/i);
});
