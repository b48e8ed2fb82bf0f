import { gzipSync, strToU8, zipSync } from 'fflate';
import { type App, test as base, expect } from './app';
import { GLIDER, GOSPER_GUN, LWSS, PULSAR, REPLICATOR, R_PENTOMINO, rleFile } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { type Cargo, answer, dragIn, drop, paste, patternInfo } from './transfers';

/** Every journey here also shows that nothing is asked of another host. Such a request would go no further. */
const test = base.extend({
  context: async ({ context, serverUrl }, use) => {
    const asked: string[] = [];
    await context.route(
      (url) => !url.href.startsWith(serverUrl),
      (route) => {
        asked.push(route.request().url());
        return route.abort();
      },
    );
    await use(context);
    expect(asked).toEqual([]);
  },
});

const SITE = 'https://life.example';
const PICTURE = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');

/** A link as a browser drags it. */
function link(path: string): Cargo {
  const url = SITE + path;
  return { texts: { 'text/uri-list': url, 'text/plain': url, 'text/html': `<a href="${url}">this pattern</a>` } };
}

async function expectOpened(app: App, cells: string, population: number) {
  await app.expectCounters(0, population);
  expect(await app.copiedCells()).toBe(cells);
}

test('rows dragged off the Life Lexicon open on the plane, as text or as HTML', async ({ app, page }) => {
  const text =
    ':R-pentomino: This is the most active small polyomino.\n\t.OO\n\tOO.\n\t.O.\nIt takes 1103 generations.';
  const release = await dragIn(app, { texts: { 'text/plain': text } });
  const zone = page.getByText('Drop to open this pattern');
  await expect(zone).toBeVisible();
  await release();
  await expect(zone).toBeHidden();
  await expectOpened(app, R_PENTOMINO, 5);
  await expectMessage(app, 'was not read as cells');

  // Only on the plane does it do what its name promises.
  await app.goTo(1103);
  await app.expectCounters(1103, 116);

  const html = `<p><b>LWSS</b> Found in 1970. <img src="${SITE}/lwss.png"></p>
    <pre>\t.O..O<br>\tO....<br>\tO...O<br>\tOOOO.</pre><p>See also <a href="${SITE}/mwss">MWSS</a>.</p>`;
  await drop(app, { texts: { 'text/html': html } }, { x: 900, y: 20 });
  await expectOpened(app, LWSS, 9);

  await app.keys('Control+z');
  await app.expectCounters(1103, 116);
});

test('a dragged link of any form is looked up in the library', async ({ app, page }) => {
  await drop(app, link('/lexicon/Gosper_glider_gun'));
  await expectOpened(app, GOSPER_GUN, 36);

  const others: [path: string, name: string, population: number][] = [
    ['/lexicon/Koks_galaxy', "Kok's galaxy", 48],
    ['/lexicon/c;6_spaceship', 'c/6 spaceship', 274],
    ['/lexicon/glider_(2)', 'glider', 5],
    ['/lexicon/cells/cow.cells', 'cow', 172],
    ['/patterns/rpentomino.rle', 'R-pentomino', 5],
    ['/wiki/Kok%27s_galaxy', "Kok's galaxy", 48],
    ['/wiki/Pulsar', 'pulsar', 48],
  ];
  for (const [path, name, population] of others) {
    await drop(app, link(path));
    await expect(page).toHaveTitle(`${name} – Vivarium`);
    await app.expectCounters(0, population);
  }

  await drop(app, link('/wiki/No_such_beast'));
  await expectMessage(app, /no pattern named “No such beast”.*Drag or paste the cells instead/);
  await drop(app, link('/forums/viewtopic.php?t=1'));
  await expectMessage(app, /names no pattern.*Drag or paste the cells instead/);
  await expectOpened(app, PULSAR, 48);

  // A link around a picture is dragged along with the picture's file.
  await drop(app, { ...link('/lexicon/LWSS'), files: { 'lwss.png': PICTURE } });
  await expectOpened(app, LWSS, 9);
});

test('a dropped file brings its rule and edges, and a zip of several offers a choice', async ({ app, page }) => {
  await drop(app, { files: { 'copier.rle.gz': gzipSync(strToU8(rleFile(REPLICATOR, 'B36/S23:P30,20'))) } });
  await expectOpened(app, REPLICATOR, 12);
  expect(await patternInfo(app)).toMatchObject({ Name: 'copier', Rule: 'B36/S23:P30,20', Edges: 'walls' });

  const zip = zipSync({
    'README.txt': strToU8('Two small spaceships.'),
    'ships/glider.rle': strToU8(rleFile(GLIDER, 'B3/S23')),
    'ships/lwss.cells': strToU8('!Name: Small fish\n.O..O\nO\nO...O\nOOOO\n'),
  });
  await drop(app, { files: { 'ships.zip': zip } });
  await expect(app.dialog.locator('mat-radio-button')).toHaveText(['ships/glider.rle', 'ships/lwss.cells']);
  await answer(app, 'Cancel');
  await expectOpened(app, REPLICATOR, 12);

  await drop(app, { files: { 'ships.zip': zip } });
  await app.dialog.getByRole('radio', { name: 'ships/lwss.cells' }).check();
  await answer(app, 'Open');
  await expectOpened(app, LWSS, 9);
  await expect(page).toHaveTitle('Small fish – Vivarium');
  expect(await patternInfo(app)).toMatchObject({ Rule: 'B3/S23', Edges: 'unbounded' });

  await drop(app, { files: { 'first.rle': GLIDER, 'second.rle': PULSAR } });
  await expectMessage(app, 'Only the first of the 2 files was read.');
  await expectOpened(app, GLIDER, 5);
});

test('Ctrl+V adds to the grid, and offers to open what does not fit or names another rule', async ({ app, page }) => {
  const ghost = page.getByRole('group', { name: 'Move the ghost' });
  await app.load('2o$2o!', 'B3/S23:T12,12', [-6, -6]);

  await paste(app, 'Try this one:\n\t.O.\n\t..O\n\tOOO\n');
  await expect(ghost).toBeVisible();
  await app.keys('Enter');
  await app.expectCounters(0, 9);
  // prettier-ignore
  await expect.poll(() => app.cellsOnCanvas(12, 12)).toEqual([
    [0, 0], [1, 0], [0, 1], [1, 1], [6, 5], [7, 6], [5, 7], [6, 7], [7, 7],
  ]);
  await app.keys('Control+z');

  await paste(app, rleFile(REPLICATOR, 'B36/S23'));
  await expect(app.dialog).toContainText('made for the rule B36/S23, and the rule here is B3/S23');
  await answer(app, 'Paste anyway');
  await expect(ghost).toBeVisible();
  await app.keys('Enter');
  await app.expectCounters(0, 16);
  expect(await patternInfo(app)).toMatchObject({ Rule: 'B3/S23:T12,12' });

  await paste(app, GOSPER_GUN);
  await expect(app.dialog).toContainText('It is 36×9 cells, and does not fit');
  await answer(app, 'Cancel');
  await expect(ghost).toBeHidden();
  await app.expectCounters(0, 16);

  await paste(app, `${SITE}/lexicon/Gosper_glider_gun`);
  await answer(app, 'Open it instead');
  await expectOpened(app, GOSPER_GUN, 36);

  await paste(app, rleFile(REPLICATOR, 'B36/S23'));
  await answer(app, 'Open it instead');
  await expectOpened(app, REPLICATOR, 12);
  expect(await patternInfo(app)).toMatchObject({ Rule: 'B36/S23', Edges: 'unbounded' });
});
