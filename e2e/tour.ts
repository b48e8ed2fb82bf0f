// A walk past everything that the window can show, for checks that must hold everywhere.
import { strToU8, zipSync } from 'fflate';
import { type App, expect } from './app';
import { GLIDER, R_PENTOMINO, rleFile } from '../src/testing/known-patterns';

/** Called with each sight in view. */
export type Look = (sight: string) => Promise<void>;

const MENUS = ['File', 'Edit', 'Simulation', 'World', 'View', 'Analyze', 'Help'];
const FILE = rleFile(R_PENTOMINO, 'B3/S23', '#N R-pentomino', '#O John Conway', '#C It settles late.');

export const TOURS = {
  menus,
  forms,
  'other dialogs': otherDialogs,
  boards,
  searches,
  panels,
  'tour and showpieces': lessons,
  'challenges and the solver': challenges,
};

async function menus(app: App, look: Look) {
  await look('first start');
  const folded = app.button('Menu');
  const paths = [...MENUS.map((menu) => [menu]), ['Edit', 'Tool']];
  for (const [top, ...rest] of (await folded.isVisible()) ? [['Menu'], ...paths] : paths) {
    await (top === 'Menu' ? folded.click() : app.menu(top, ...rest));
    await expect(app.page.getByRole('menu', { name: rest[0] ?? top })).toBeVisible();
    await look(`${rest[0] ?? top} menu`);
    await closeMenus(app);
  }
}

async function forms(app: App, look: Look) {
  const visit = dialogVisitor(app, look);
  await visit(['World', 'Size and edges…'], async () => {
    await app.dialog.getByRole('combobox', { name: 'Edges' }).click();
    await look('list of edges');
    await app.page.getByRole('option', { name: 'Klein bottle' }).click();
    await app.fill('Columns', 1);
    await expect(app.dialog.getByRole('status')).toContainText('cuts off');
    await look('Klein bottle that cuts cells off');
  });
  await visit(['World', 'Rule…'], async () => {
    await app.fill('BMIN', 5);
    await expect(app.dialog.locator('mat-error')).toBeVisible();
    await look('wrong rule');
    await app.fill('Family', 'Larger than Life');
    await look('rule of a wide neighborhood');
  });
  await visit(['Simulation', 'Rate…']);
  await visit(['Simulation', 'Go to generation…']);
  await visit(['View', 'Colors…']);
  await visit(['View', 'Go to cell…']);
  await visit(['Edit', 'Random fill with options…']);
  await visit(['File', 'Export…'], async () => {
    await app.dialog.getByRole('radio', { name: 'Animated GIF' }).check();
    await expect(app.dialog.getByLabel('Frames')).toBeVisible();
    await look('GIF options');
  });
}

async function otherDialogs(app: App, look: Look) {
  const visit = dialogVisitor(app, look);
  await visit(['Help', 'Instructions']);
  await visit(['Help', 'About']);
  await visit(['File', 'Library…'], async () => {
    await app.button('Classics').click();
    await look('classics');
    await app.fill('Search by name or discoverer', 'no such thing');
    await expect(app.dialog).toContainText('No pattern matches');
    await look('library with no match');
  });

  await app.keys('x');
  await app.open(Buffer.from(zipSync({ 'a.rle': strToU8(FILE), 'b.rle': strToU8(FILE) })), 'two.zip');
  await app.dialog.getByRole('radio', { name: 'b.rle' }).check();
  await look('choice of a pattern in a zip');
  await app.dialog.getByRole('button', { name: 'Open' }).click();
  await app.expectCounters(0, 5);

  await visit(['File', 'Restore previous work…']);
  await visit(['File', 'Pattern info…'], async () => {
    await app.dialog.getByRole('button', { name: 'Edit' }).click();
    await expect(app.dialog.getByLabel('Name')).toBeFocused();
    await look('pattern info being edited');
  });
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), rleFile(GLIDER, 'B36/S23'));
  await visit(['Edit', 'Paste']);
}

async function lessons(app: App, look: Look) {
  await app.menu('Help', 'Take the tour');
  for (let step = 1; step < 5; step++) await app.button('Next').click();
  await expect(app.button('Upright')).toBeVisible();
  await look('a question of the tour');
  await app.button('Upright').click();
  await expect(app.button('Once more')).toBeVisible();
  await look('its answer');
  await app.button('Leave the tour').click();
  await app.menu('Edit', 'Tool', 'Rectangle');
  await app.keys('l');
  await app.dialog.getByRole('option', { name: 'Pulsar' }).dblclick();
  await app.button('Stop').click();
  await expect(app.page.getByTestId('caption')).toBeVisible();
  await look('a caption, and a tool in hand');
  await app.keys('i');
  await expect(app.page.getByRole('table', { name: 'Facts' })).toBeVisible();
  await look('facts');
  await app.menu('File', 'Keep');
  await expect(app.message).toContainText('Kept');
  await dialogVisitor(app, look)(['File', 'Library…'], async () => {
    await app.button('Kept').click();
    await look('the kept list');
  });
  await app.menu('View', 'Present');
  await app.keys('PageDown');
  await expect(app.page.getByRole('group', { name: 'Slides' })).toContainText('1 of 1');
  await look('presenting');
}

async function challenges(app: App, look: Look) {
  const visit = dialogVisitor(app, look);
  await visit(['Simulation', 'Run backward…']);
  await visit(['Edit', 'Text or picture…']);
  await app.load(GLIDER);
  await visit(['File', 'Make a challenge…']);
  await visit(['Analyze', 'Find…'], async () => {
    await app.button('Spaceship').click();
    await app.button('Find').click();
    await expect(app.button('More')).toBeAttached();
    await look('a find');
  });
  await app.menu('Help', 'Challenges…');
  await look('the list of challenges');
  await app.dialog.getByRole('button', { name: 'Spoil a block' }).click();
  await app.button('Hint').click();
  await expect(app.page.getByTestId('challenge')).toContainText('Hint:');
  await look('a hint');
  await app.page.mouse.move(0, 0);
  await app.keys('ArrowRight', 'x');
  await app.button('Check').click();
  await expect(app.button('Next')).toBeVisible();
  await look('a solved challenge');
}

async function searches(app: App, look: Look) {
  const visit = dialogVisitor(app, look);
  await visit(['Analyze', 'Search soups…'], async () => {
    await app.fill('Seed', 'k_test');
    await app.fill('Soups', 20);
    await app.button('Start').click();
    await expect(app.button('Search more')).toBeVisible();
    await look('finds of a search');
  });
  await visit(['World', 'Explore rules…']);
}

async function boards(app: App, look: Look) {
  await app.open('XXXXX\nXXOXX\nXXXOX\nXOOOX\nXXXXX');
  await expect(app.dialog.getByRole('radio', { checked: true })).toBeFocused();
  await look('choice of the live symbol');
  await app.keys('Enter');
  await app.expectCounters(0, 5);

  await dialogVisitor(app, look)(['Analyze', 'Check answers…'], async () => {
    const chooser = app.page.waitForEvent('filechooser');
    await app.button('Choose files…').click();
    const answers = { 'ada.txt': '.....\n..#..\n...#.\n.###.\n.....', 'ben.txt': 'Segmentation fault' };
    const files = Object.entries(answers).map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) }));
    await (await chooser).setFiles(files);
    await expect(app.dialog).toContainText('2 files chosen');
    await app.button('Check').click();
    await expect(app.dialog.getByRole('radio', { name: 'The pattern on screen' })).toBeFocused();
    await look('question for the start board');
    await app.button('Check').click();
    await expect(app.button('Show on the grid')).toBeAttached();
    await look('marks');
  });
}

async function panels(app: App, look: Look) {
  const { page } = app;
  const lookAt = async (sight: string, text: string | RegExp) => {
    await expect(page.getByRole('main').getByText(text).first()).toBeVisible();
    await look(sight);
  };

  await app.load(R_PENTOMINO);
  await app.keys('Control+a');
  await lookAt('selection', '3 × 3 selected');
  await app.keys('m');
  await lookAt('ghost', 'ghost');
  await app.keys('Escape', 'Escape', 'ArrowUp');
  await app.menu('Analyze', 'Explain cell');
  await lookAt('explanation', /neighbor/);
  await app.menu('Analyze', 'Explain cell');

  await app.keys('i');
  await lookAt('verdict', '1103');
  await app.menu('Analyze', 'Census');
  await lookAt('census', 'beehive');
  await app.goTo('200');
  for (const panel of ['Graph', 'Timeline', 'Statistics']) await app.menu('View', panel);
  await lookAt('all panels', 'Peak');
  await app.button('Close the analysis').click();
  await app.goTo('1e100');
  await app.expectCounters(10n ** 100n, 116);
  await lookAt('long counters', /skipped generations/);

  await app.open('not a pattern');
  await expect(app.button('Dismiss')).toBeVisible();
  await look('message');
  await app.message.getByRole('button').click();
  await app.load('ABC!', 'WireWorld');
  await lookAt('state palette', 'Draw in');

  await app.load(R_PENTOMINO, 'B2/S:T2000,2000');
  await app.goTo('1e12');
  await lookAt('long work', 'Cancel');
  await app.keys('Escape');
}

/** Opens a dialog from a menu, looks at it, does whatever else, and leaves it. */
function dialogVisitor(app: App, look: Look) {
  return async ([menu, item]: [string, string], explore?: () => Promise<void>) => {
    await app.menu(menu, item);
    await expect(app.dialog.and(app.page.locator(':focus-within'))).toBeVisible();
    await look(item);
    await explore?.();
    // A list of options that is still fading would take the Escape.
    await expect(app.page.locator('.mat-mdc-select-panel')).toHaveCount(0);
    await app.dismiss();
  };
}

/** Escape closes one menu at a time, from the innermost. */
export async function closeMenus(app: App) {
  const menus = app.page.locator('.mat-mdc-menu-panel');
  for (let open = await menus.count(); open > 0; open--) {
    await app.keys('Escape');
    await expect(menus).toHaveCount(open - 1);
  }
  await expect(app.grid).toBeFocused();
}
