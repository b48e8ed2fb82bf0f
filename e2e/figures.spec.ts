// Exported pictures, as the browser decodes them.
import { type App, expect, test } from './app';
import { Board, cellsOf } from './board';
import { GLIDER, GOSPER_GUN } from '../src/testing/known-patterns';
import { DEFAULT_COLORS } from './pixels';
import { answer, downloaded, exportAs } from './transfers';

const TYPES: Record<string, string> = { png: 'image/png', svg: 'image/svg+xml', gif: 'image/gif' };

/** Each frame's pixels, as rows of `#rrggbb`. */
async function exported(app: App, ...how: [string, Record<string, number>?, ...string[]]) {
  const [format, fields, ...choices] = how;
  const { name, bytes, text } = await downloaded(app, () => exportAs(app, format, fields, ...choices));
  const frames = await app.page.evaluate(
    async ({ base64, type }) => {
      const images: [CanvasImageSource, number, number][] = [];
      if (type === 'image/gif') {
        const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        while (images.length < decoder.tracks.selectedTrack!.frameCount) {
          const { image } = await decoder.decode({ frameIndex: images.length });
          images.push([image, image.displayWidth, image.displayHeight]);
        }
      } else {
        const image = Object.assign(new Image(), { src: `data:${type};base64,${base64}` });
        await image.decode();
        images.push([image, image.width, image.height]);
      }
      return images.map(([image, width, height]) => {
        const context = new OffscreenCanvas(width, height).getContext('2d')!;
        context.drawImage(image, 0, 0);
        const view = new DataView(context.getImageData(0, 0, width, height).data.buffer);
        const colorAt = (at: number) => `#${(view.getUint32(4 * at) >>> 8).toString(16).padStart(6, '0')}`;
        return Array.from({ length: height }, (_, y) =>
          Array.from({ length: width }, (_, x) => colorAt(y * width + x)).join(),
        );
      });
    },
    { base64: bytes.toString('base64'), type: TYPES[name.slice(-3)] },
  );
  return { name, text, frames: frames.map((rows) => rows.map((row) => row.split(','))) };
}

/** The cells of one color, read from the middle pixel of each. */
function cellsIn(pixels: string[][], size: number, color = DEFAULT_COLORS.creature) {
  const middles = <Item>(items: Item[]) => items.filter((_, at) => at % size === size >> 1);
  return middles(pixels).flatMap((row, y) => middles(row).flatMap((each, x) => (each === color ? [[x, y]] : [])));
}

test("PNG, SVG and GIF show the view or the selection, at the size asked for and in the user's colors", async ({
  app,
}) => {
  const board = await Board.torus(app, 10, GLIDER, [1, 1]);
  await app.menu('View', 'Colors…');
  await app.apply({ Background: '#102040', Creature: '#ffc800' });
  for (const format of ['PNG', 'SVG']) {
    const { name, frames } = await exported(app, format, { 'Cell size': 6 }, 'View');
    expect([name, frames[0].length, frames[0][3][3]]).toEqual([`Pattern-1.${format.toLowerCase()}`, 61, '#102040']);
    expect(cellsIn(frames[0], 6, '#ffc800')).toEqual(cellsOf(GLIDER, [1, 1]));
  }
  await board.withShift(() => board.drag([1, 0], [6, 7]));
  const { frames } = await exported(
    app,
    'Animated GIF',
    { 'Cell size': 4, Frames: 3, 'Generations each': 4 },
    'Grid lines',
  );
  expect([frames[0][0].length, frames[0].length]).toEqual([24, 32]);
  expect(frames.map((pixels) => cellsIn(pixels, 4, '#ffc800'))).toEqual(
    [0, 1, 2].map((by) => cellsOf(GLIDER, [by, 1 + by])),
  );
  await app.expectCounters(0, 5);
});

test('a strip has generations side by side in one frame of reference, each labelled', async ({ app }) => {
  await app.load(GLIDER);
  for (const format of ['PNG', 'SVG']) {
    const {
      frames: [pixels],
      text,
    } = await exported(app, format, { 'Cell size': 12, Generations: 3, 'Generations each': 4 });
    // Each panel is 9×9 cells, and begins where its top line does.
    const top = pixels.findIndex((row) => row.includes(DEFAULT_COLORS.grid));
    const lefts = pixels[top].flatMap((color, x) =>
      color === DEFAULT_COLORS.grid && pixels[top][x - 1] !== color ? x : [],
    );
    const part = (left: number, from: number, to?: number) =>
      pixels.slice(from, to).map((row) => row.slice(left, left + 109));
    expect(lefts.map((left) => cellsIn(part(left, top, top + 109), 12))).toEqual(
      [2, 3, 4].map((at) => cellsOf(GLIDER, [at, at])),
    );
    const labels = lefts.map((left) => part(left, top + 109).join());
    expect([new Set(labels).size, labels.every((label) => /#[0-4]/.test(label))]).toEqual([3, true]);
    if (format === 'SVG')
      expect(text.match(/Generation \d+/g)).toEqual(['Generation 0', 'Generation 4', 'Generation 8']);
  }
  const [marked] = (await exported(app, 'PNG', { 'Cell size': 12 }, 'Coming births and deaths')).frames;
  expect(cellsIn(marked, 12)).toEqual(cellsOf('$2bo$b2o!', [2, 2]));
});

test("the gun's GIF is one period long, keeps to the gun, and its last frame leads to its first", async ({ app }) => {
  await app.load(GOSPER_GUN);
  await app.menu('File', 'Export…');
  await app.dialog.getByRole('radio', { name: 'Animated GIF' }).check();
  await expect(app.dialog.getByLabel('Frames')).toHaveValue('30');
  await expect(app.dialog.getByRole('img', { name: 'Preview' })).toBeVisible();
  await app.fill('Cell size', 99);
  await expect(app.dialog.getByRole('status')).toContainText('Use a cell size of at most');
  await answer(app, 'Cancel');

  const { frames } = await exported(app, 'Animated GIF', { 'Cell size': 2 });
  expect([frames.length, frames[0][0].length < 140]).toEqual([30, true]);
  const [first, last] = [frames[0], frames[29]].map((pixels) => cellsIn(pixels, 2));
  const columns = frames[0][0].length / 2;
  const rows = frames[0].length / 2;
  const inner = cellsOf(`${columns - 2}o$`.repeat(rows - 2), [1, 1]);
  const near = (cells: number[][], [x, y]: number[], reach: number) =>
    cells.filter(([a, b]) => Math.max(Math.abs(a - x), Math.abs(b - y)) === reach).length;
  const next = inner.filter((cell) => near(last, cell, 1) === 3 || (near(last, cell, 1) === 2 && near(last, cell, 0)));
  expect(next).toEqual(inner.filter((cell) => near(first, cell, 0)));
  expect(next.length).toBeGreaterThanOrEqual(36 + 2 * 5);
});
