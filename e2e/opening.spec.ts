import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from './app';
import { GLIDER, LWSS, PULSAR, R_PENTOMINO, rleFile } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { answer, downloaded, exportAs, drop, paste, patternInfo } from './transfers';

test('Open tells formats by their content, takes position, generation and edges, and fits the view', async ({
  app,
}) => {
  await app.open(rleFile(GLIDER, '23/36:T10,8', '#CXRLE Pos=-4,-3 Gen=1200'), 'glider.png');
  await app.expectCounters(1200, 5);
  // prettier-ignore
  await expect.poll(() => app.cellsOnCanvas(10, 8)).toEqual([[2, 1], [3, 2], [1, 3], [2, 3], [3, 3]]);
  expect(await patternInfo(app)).toMatchObject({ Rule: 'B36/S23:T10,8', Edges: 'torus' });

  const files: [content: string | Buffer, cells: string, population: number][] = [
    [Buffer.from('\ufeff!Name: LWSS\r\n.O..O\r\nO\r\nO...O\r\nOOOO\r\n', 'utf16le'), LWSS, 9],
    ['#Life 1.05\n#N\n#P -1 -1\n.**\n**.\n.*.\n', R_PENTOMINO, 5],
    ['#Life 1.06\n0 0\n1 0\n2 0\n', '3o!', 3],
    ['[M2] (golly 3.3)\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n', GLIDER, 5],
    ['xs4_33', '2o$2o!', 4],
  ];
  for (const [content, cells, population] of files) {
    await app.open(content, 'mislabeled.rle');
    await app.expectCounters(0, population);
    expect(await app.copiedCells()).toBe(cells);
  }
  expect(await patternInfo(app)).toMatchObject({ Rule: 'B3/S23', Edges: 'unbounded' });

  await app.open(rleFile('2o$2o!', 'B3/S23', '#CXRLE Pos=5000000000000,-7000000 Gen=3'));
  await app.expectCounters(3, 4);
  await expect.poll(async () => (await app.cellsOnCanvas(101, 51)).length).toBeGreaterThan(0);

  await app.open(rleFile('12o!', 'B3/S23:P8,8'));
  await app.expectCounters(0, 8);
  await expectMessage(app, /\b4 (live )?cells\b/);
});

test('a name, an author and comments full of HTML show as text, in SVG too', async ({ app, page }) => {
  const name = '<img src=x onerror="document.title=1">';
  const author = '</title><script>document.title=2</script>';
  const comments = ['<b>Tom & Jerry</b> ]]> {{ 1 + 1 }}', '</desc><a href="x">Conway’s</a>'];
  await app.open(rleFile(GLIDER, 'B3/S23', `#N ${name}`, `#O ${author}`, ...comments.map((line) => `#C ${line}`)));
  await expect(page).toHaveTitle(`${name} – Vivarium`);
  expect(await patternInfo(app)).toMatchObject({ Name: name, Author: author, Comments: comments.join('\n') });

  const svg = await downloaded(app, () => exportAs(app, 'SVG'));
  expect(svg.name).toMatch(/^[^<>"/]+\.svg$/);
  const elements = await page.evaluate((text) => {
    const drawing = new DOMParser().parseFromString(text, 'image/svg+xml');
    return [...drawing.querySelectorAll('svg *:not(svg, g, rect, path)')].map((node) => [
      node.tagName,
      node.textContent,
    ]);
  }, svg.text);
  expect(elements).toEqual([
    ['title', name],
    ['desc', [author, ...comments].join('\n')],
  ]);

  await drop(app, { files: { 'two.zip': zipSync({ [`${name}.rle`]: strToU8(LWSS), 'b.rle': strToU8(PULSAR) }) } });
  await expect(app.dialog.getByRole('radio', { name: `${name}.rle` })).toBeVisible();
  await answer(app, 'Cancel');
});

test('bad input is refused with its cause, and the grid stays as it was', async ({ app, page }) => {
  await app.open(rleFile(GLIDER, 'B3/S23:T8,8', '#N Mine'));
  await expect(page).toHaveTitle('Mine – Vivarium');
  await app.keys('Space');
  await app.expectCounters(1, 5);

  const zip = zipSync({ 'pulsar.rle': strToU8(PULSAR) });
  const megabyte = gzipSync(Buffer.alloc(2 ** 20, 'b'));
  const refusals: [content: string | Uint8Array, cause: string | RegExp][] = [
    [await page.screenshot(), 'not a pattern but a PNG image'],
    ['<!DOCTYPE html><html><body><h1>404 Not Found</h1></body></html>', 'perhaps an error page'],
    [zip.subarray(0, zip.length / 2), 'zip archive is damaged or cut off'],
    [gzipSync(PULSAR).subarray(0, 40), /gzip.*cut off/],
    [Buffer.concat(Array(2048).fill(megabyte)), 'the limit is 64 MB'],
    ['', 'empty'],
    ['x = 3, y = 1, rule = B3/S23:T20000,5\n3o!', '16,384'],
    ['x = 60000000, y = 1\n60000000o!', /50(,000,000| million)/],
    ['#N Wire\nx = 3, y = 1, rule = JvN29\nABC!', /Line 2.*JvN29/],
  ];
  for (const [content, cause] of refusals) {
    await drop(app, { files: { 'bad.rle': content } });
    await expectMessage(app, cause);
  }
  await app.open('Dear reader,\nthere is no pattern in this letter.\n');
  await expectMessage(app, 'No pattern was found');
  await paste(app, '<html><body>Access denied</body></html>');
  await expectMessage(app, 'web page');

  // prettier-ignore
  expect(await app.cellsOnCanvas(8, 8)).toEqual([[3, 4], [5, 4], [4, 5], [5, 5], [4, 6]]);
  expect(await patternInfo(app)).toMatchObject({ Name: 'Mine', Rule: 'B3/S23:T8,8', Generation: '1' });
  await app.keys('Control+z');
  await app.expectCounters(0, 5);
});
