// Reads the grid's canvas. Colors are `#rrggbb`.
import type { App } from './app';

export const DEFAULT_COLORS = { background: '#ffffff', creature: '#17663f', grid: '#e1e7e3' };

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The colors at some points of the window. */
export function colorsAt(app: App, spots: Spot[]) {
  return app.grid.evaluate((canvas: HTMLCanvasElement, spots) => {
    const box = canvas.getBoundingClientRect();
    return spots.map(({ x, y }) => {
      const left = ((x - box.x) * canvas.width) / box.width;
      const top = ((y - box.y) * canvas.height) / box.height;
      const [red, green, blue] = canvas.getContext('2d')!.getImageData(Math.floor(left), Math.floor(top), 1, 1).data;
      return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
    });
  }, spots);
}

/** The device pixels of one color: how many there are, and the box around them. */
export interface Patch {
  count: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Every color on the canvas, and where it is. */
export function patches(app: App) {
  return app.grid.evaluate((canvas: HTMLCanvasElement) => {
    const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const found = new Map<number, Patch>();
    for (let at = 0; at < data.length; at += 4) {
      const color = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
      const x = (at / 4) % width;
      const y = Math.floor(at / 4 / width);
      const patch = found.get(color) ?? { count: 0, left: x, top: y, right: x, bottom: y };
      if (patch.count++ === 0) found.set(color, patch);
      patch.left = Math.min(patch.left, x);
      patch.right = Math.max(patch.right, x + 1);
      patch.bottom = y + 1;
    }
    return Object.fromEntries([...found].map(([color, patch]) => [`#${color.toString(16).padStart(6, '0')}`, patch]));
  });
}

/** The box around whatever is neither background nor line, in device pixels. Null if there is nothing. */
export async function inkedBox(app: App) {
  const blank = [DEFAULT_COLORS.background, DEFAULT_COLORS.grid];
  const inked = Object.entries(await patches(app)).flatMap(([color, patch]) => (blank.includes(color) ? [] : patch));
  if (inked.length === 0) return null;
  const [left, top] = (['left', 'top'] as const).map((side) => Math.min(...inked.map((patch) => patch[side])));
  const [right, bottom] = (['right', 'bottom'] as const).map((side) => Math.max(...inked.map((patch) => patch[side])));
  return { left, top, width: right - left, height: bottom - top };
}

/** The lengths of the stretches of one color along a row or a column of device pixels. */
export function stretches(app: App, along: { row: number } | { column: number }) {
  return app.grid.evaluate((canvas: HTMLCanvasElement, along) => {
    const [x, y, width, height] =
      'row' in along ? [0, along.row, canvas.width, 1] : [along.column, 0, 1, canvas.height];
    const pixels = new Uint32Array(canvas.getContext('2d')!.getImageData(x, y, width, height).data.buffer);
    const lengths: number[] = [];
    pixels.forEach((pixel, at) => (pixel === pixels[at - 1] ? lengths[lengths.length - 1]++ : lengths.push(1)));
    return lengths;
  }, along);
}

/** A digest of the whole canvas, for telling whether two pictures are the same. */
export function fingerprint(app: App) {
  return app.grid.evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).reduce((hash, pixel) => Math.imul(hash ^ (hash >>> 15) ^ pixel, 0x2c1b3c6d), 1);
  });
}
