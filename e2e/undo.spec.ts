// Undo, redo and the timeline: one history, seen three ways.
import { type App, eventually, expect, test } from './app';
import { Board } from './board';
import { GLIDER } from '../src/testing/known-patterns';
import { fingerprint, inkedBox } from './pixels';
import { paste } from './transfers';

async function expectEditItem(app: App, name: string) {
  await app.menu('Edit');
  await expect(app.menuItem(name)).toBeEnabled();
  await app.keys('Escape');
  await expect(app.grid).toBeFocused();
}

/** All that shows of the world. */
async function stateOf(app: App) {
  return [await app.counter('generation'), await app.counter('population'), await fingerprint(app)];
}

test('the menu names each change, and undo and redo retrace them all without a question', async ({ app }) => {
  await app.menu('Edit');
  await expect(app.menuItem('Undo')).toBeDisabled();
  await expect(app.menuItem('Redo')).toBeDisabled();
  await app.keys('Escape');

  const board = new Board(app, 16, 16);
  const changes: Record<string, () => Promise<unknown>> = {
    open: () => Board.torus(app, 16, GLIDER, [2, 2]),
    drawing: () => board.drag([10, 12], [11, 12], [12, 12]),
    paste: async () => {
      await board.hover([12, 4]);
      await paste(app, '2o$2o!');
      await board.expectTinted('2o$2o!', [11, 3]);
      await app.keys('Enter');
    },
    run: async () => {
      await app.keys('Enter');
      await app.passes(2);
      await app.keys('Enter');
      await app.restingGeneration();
    },
    flip: () => app.keys('h'),
    'size and edges': async () => {
      await app.menu('World', 'Size and edges…');
      await app.apply({ Columns: 30 });
    },
    'random fill': () => app.keys('n'),
    clear: () => app.keys('Delete'),
  };

  await eventually(() => inkedBox(app)).not.toBeNull();
  const states = [await stateOf(app)];
  for (const [name, change] of Object.entries(changes)) {
    await change();
    await expectEditItem(app, `Undo ${name}`);
    await eventually(() => fingerprint(app)).not.toBe(states.at(-1)![2]);
    states.push(await stateOf(app));
  }
  for (const state of states.toReversed().slice(1)) {
    // Undoing a paste puts its ghost back in hand, and Escape drops that.
    await app.keys('Control+z', 'Escape');
    await eventually(() => stateOf(app)).toEqual(state);
  }
  await expectEditItem(app, 'Redo open');
  for (const [i, state] of states.slice(1).entries()) {
    await app.keys(i % 2 ? 'Control+y' : 'Control+Shift+z');
    await eventually(() => stateOf(app)).toEqual(state);
  }
});

test('a change of rule is undone', async ({ app }) => {
  const board = await Board.torus(app, 16, GLIDER, [2, 2]);
  await app.menu('World', 'Rule…');
  await app.apply({ 'Rule string': 'B/S' });
  await app.keys('Space');
  await app.expectCounters(1, 0);
  await app.menu('Edit', 'Undo step');
  await app.menu('Edit', 'Undo rule');
  await app.keys('Space', 'Space', 'Space', 'Space');
  await board.expectCells(GLIDER, [3, 3]);
});

test('the grid follows a drag along the timeline; an edit in the past starts a new future, and undo brings back the old', async ({
  app,
  page,
}) => {
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const board = await Board.torus(app, 16, GLIDER);
  await app.goTo(40);
  await app.keys('b', 'b', 'b', 'b');
  await app.expectCounters(36, 5);
  await board.expectCells(GLIDER, [9, 9]);

  await app.menu('View', 'Timeline');
  await expect(timeline).toHaveValue('36');
  const { x, y, width, height } = (await timeline.boundingBox())!;
  await page.mouse.move(x + width * 0.9, y + height / 2);
  await page.mouse.down();
  for (const generation of [0, 40, 20]) {
    await page.mouse.move(x + (width * generation) / 40, y + height / 2, { steps: 5 });
    await app.expectCounters(generation, 5);
    await board.expectCells(GLIDER, [generation / 4, generation / 4]);
  }
  await page.mouse.up();

  await board.click([14, 2]);
  await app.expectCounters(20, 6);
  await expect(timeline).toHaveAttribute('min', '20');
  await expect(timeline).toHaveAttribute('max', '20');

  await app.keys('Control+z');
  await app.expectCounters(20, 5);
  await expect(timeline).toHaveAttribute('max', '40');
  await app.keys('Control+z');
  await app.expectCounters(36, 5);
  await app.goTo('-32');
  await board.expectCells(GLIDER, [1, 1]);
});
