import { type App, expect, test } from './app';
import { GLIDER, rleFile } from '../src/testing/known-patterns';
import { expectMessage } from './messages';
import { downloaded, drop, patternInfo } from './transfers';

// prettier-ignore
const GLIDER_ON_GRID = [[2, 1], [3, 2], [1, 3], [2, 3], [3, 3]];
const GLIDER_FILE = rleFile(GLIDER, 'B36/S23:T10,8', '#CXRLE Pos=-4,-3 Gen=40', '#N Walker', '#O Guy', '#C It walks.');

async function exportAs(app: App, format: string, fields: Record<string, number> = {}) {
  await app.menu('File', 'Export…');
  await app.dialog.getByRole('radio', { name: new RegExp(`^${format}`) }).check();
  await app.apply(fields);
}

/** For each frame of a picture of a whole grid, the color in the middle of each cell, as the browser decodes it. */
function framesOf({ page }: App, bytes: Buffer, type: string, columns: number, rows: number) {
  return page.evaluate(
    async ({ base64, type, columns, rows }) => {
      const frames: (HTMLImageElement | VideoFrame)[] = [];
      if (type === 'image/gif') {
        const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const count = decoder.tracks.selectedTrack!.frameCount;
        while (frames.length < count) frames.push((await decoder.decode({ frameIndex: frames.length })).image);
      } else {
        const image = Object.assign(new Image(), { src: `data:${type};base64,${base64}` });
        await image.decode();
        frames.push(image);
      }
      return frames.map((frame) => {
        const context = new OffscreenCanvas(columns * 9, rows * 9).getContext('2d')!;
        context.drawImage(frame, 0, 0, columns * 9, rows * 9);
        const colorAt = (column: number, row: number) =>
          context
            .getImageData(column * 9 + 4, row * 9 + 4, 1, 1)
            .data.subarray(0, 3)
            .join();
        return Array.from({ length: columns * rows }, (_, i) => colorAt(i % columns, Math.floor(i / columns)));
      });
    },
    { base64: bytes.toString('base64'), type, columns, rows },
  );
}

test('the title marks unsaved work until Save, whose file opens the same, frozen border and all', async ({
  app,
  page,
}) => {
  await expect(page).toHaveTitle(/^[^*]*Vivarium$/);
  await app.open(GLIDER_FILE);
  await expect(page).toHaveTitle('Walker – Vivarium');
  await app.menu('World', 'Size and edges…');
  await app.apply({ Edges: 'Frozen border' });
  await expect(page).toHaveTitle('* Walker – Vivarium');
  await app.menu('File', 'Pattern info…');
  await app.dialog.getByRole('button', { name: 'Edit' }).click();
  await app.apply({ Name: 'Fenced in', Comments: 'One\nTwo' });
  await expect(page).toHaveTitle('* Fenced in – Vivarium');

  const saved = await downloaded(app, () => app.keys('Control+s'));
  await expect(page).toHaveTitle('Fenced in – Vivarium');
  expect(saved.name).toMatch(/^fenced.in\.rle$/i);
  expect(saved.text).toContain(GLIDER);
  await app.keys('x');
  await expect(page).toHaveTitle('* Fenced in – Vivarium');
  await app.keys('Control+z');
  await expect(page).toHaveTitle('Fenced in – Vivarium');

  await app.open('3o!');
  await app.expectCounters(0, 3);
  await app.open(saved.bytes);
  await app.expectCounters(40, 5);
  await expect.poll(() => app.cellsOnCanvas(10, 8)).toEqual(GLIDER_ON_GRID);
  expect(await patternInfo(app)).toMatchObject({
    Name: 'Fenced in',
    Author: 'Guy',
    Comments: 'One\nTwo',
    Rule: expect.stringMatching(/^B36\/S23/),
    Edges: 'frozen',
  });
});

test('each exported format opens the same, and one too small for the pattern is refused', async ({ app }) => {
  await app.open(GLIDER_FILE);
  const formats: [format: string, name: string, content: RegExp][] = [
    ['RLE', 'Walker.rle', /^x = 3, y = 3, rule = B36\/S23:T10,8\nbo\$2bo\$3o!$/m],
    ['Plaintext', 'Walker.cells', /^\.O\.\n\.\.O\nOOO$/m],
    ['Life 1.06', 'Walker.lif', /^#Life 1\.06\n[^]*\n-3 -3\n-2 -2\n-4 -1\n-3 -1\n-2 -1\n$/],
    ['Macrocell', 'Walker.mc', /^\[M2\].*\n#R B36\/S23:T10,8\n#G 40\n/],
  ];
  for (const [format, name, content] of formats) {
    await app.expectCounters(40, 5);
    const file = await downloaded(app, () => exportAs(app, format));
    expect(file).toMatchObject({ name, text: expect.stringMatching(content) });
    await drop(app, { texts: { 'text/plain': '3o!' } });
    await app.expectCounters(0, 3);
    await drop(app, { files: { [name]: file.bytes } });
    await app.expectCounters(40, 5);
    await expect.poll(() => app.cellsOnCanvas(10, 8)).toEqual(GLIDER_ON_GRID);
  }
  expect(await patternInfo(app)).toMatchObject({ Author: 'Guy', Comments: 'It walks.', Rule: 'B36/S23:T10,8' });

  await app.open('o1000000$1000000bo!');
  await app.expectCounters(0, 2);
  await exportAs(app, 'Plaintext');
  await expectMessage(app, /too large for plaintext.*RLE/i);

  // These two cells are further apart than a file may list them.
  await app.open(
    ['[M2]', '*$', ...Array.from({ length: 37 }, (_, i) => `${i + 4} ${i + 1} 0 0 ${i < 36 ? 0 : i + 1}`), ''].join(
      '\n',
    ),
    'far.mc',
  );
  await expect(app.page).toHaveTitle('far – Vivarium');
  const far = await downloaded(app, () => app.menu('File', 'Save'));
  expect(far.name).toBe('far.mc');
  await drop(app, { texts: { 'text/plain': '3o!' } });
  await app.expectCounters(0, 3);
  await drop(app, { files: { 'far.mc': far.bytes } });
  await app.expectCounters(0, 2);
});

test("PNG, SVG and an animated GIF show the cells in the user's colors", async ({ app }) => {
  await app.open(GLIDER_FILE);
  await app.expectCounters(40, 5);
  await app.menu('View', 'Colors…');
  await app.apply({ Background: '#102040', Creature: '#ffc800' });
  const gliderMovedBy = (shift: number) => {
    const live = GLIDER_ON_GRID.map(([column, row]) => (row + shift) * 10 + column + shift);
    return Array.from({ length: 80 }, (_, i) => (live.includes(i) ? '255,200,0' : '16,32,64'));
  };

  const png = await downloaded(app, () => exportAs(app, 'PNG'));
  expect(await framesOf(app, png.bytes, 'image/png', 10, 8)).toEqual([gliderMovedBy(0)]);
  const svg = await downloaded(app, () => exportAs(app, 'SVG'));
  expect(await framesOf(app, svg.bytes, 'image/svg+xml', 10, 8)).toEqual([gliderMovedBy(0)]);
  const gif = await downloaded(app, () => exportAs(app, 'Animated GIF', { Frames: 3, 'Generations each': 4 }));
  expect(await framesOf(app, gif.bytes, 'image/gif', 10, 8)).toEqual([0, 1, 2].map(gliderMovedBy));

  expect([png.name, svg.name, gif.name]).toEqual(['Walker.png', 'Walker.svg', 'Walker.gif']);
  await app.expectCounters(40, 5);
});
