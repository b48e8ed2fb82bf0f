import { paint, SMALLEST_LINED_CELL } from '../../display/paint';
import { paletteOf } from '../../display/palette';
import { rgbOfWord } from '../../display/rgb';
import { rasterOf, type Viewport } from '../../display/viewport';
import { max, type Raster, type Rect } from '../../geometry';
import { range, type Rule } from '../../rules/rule';
import { isGrid, rectOfGrid, type Surface } from '../../rules/surface';
import type { World } from '../../world';
import type { PictureStyle } from './style';

const LARGEST_CELL = 24;

/** A pixel's color number is its shade. Lined pictures merge no cells, so all but the most states leave this one spare. */
const LINE = 254;

/** How large a picture may be, in pixels along its longer side. */
export interface PictureSize {
  /** Cells are enlarged to fill up to this. */
  readonly preferred: number;
  /** Cells are merged to stay within this. */
  readonly most: number;
}

const STILL_SIZE: PictureSize = { preferred: 1600, most: 4096 };

/** How cells become pixels: each sample of the raster is a square of `scale` pixels. */
export interface Layout {
  readonly rule: Rule;
  readonly viewport: Viewport;
  readonly raster: Raster;
  readonly scale: number;
  /** Whether the first row and column of each square are a line. One more line closes the right and the bottom. */
  readonly lined: boolean;
  readonly width: number;
  readonly height: number;
}

/** What a picture shows: a whole grid, or on the plane the live cells with a margin. */
function viewOf(surface: Surface, bounds: Rect | null): Rect {
  if (isGrid(surface)) return rectOfGrid(surface);
  const { x, y, width, height } = bounds ?? { x: 0n, y: 0n, width: 8n, height: 8n };
  const margin = 1n + max(width, height) / 50n;
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}

export function layoutOf(
  { rule, surface }: World,
  bounds: Rect | null,
  { gridLines }: PictureStyle,
  size = STILL_SIZE,
): Layout {
  const view = viewOf(surface, bounds);
  const cellsPerSample = dividedUp(max(view.width, view.height), BigInt(size.most));
  const [columns, rows] = [view.width, view.height].map((cells) => Number(dividedUp(cells, cellsPerSample)));
  const scale = Math.max(1, Math.min(LARGEST_CELL, Math.floor(size.preferred / Math.max(columns, rows))));
  const lined = gridLines && scale >= SMALLEST_LINED_CELL && rule.states <= LINE;
  const [width, height] = [columns * scale + Number(lined), rows * scale + Number(lined)];
  const zoom = { pixels: BigInt(scale), cells: cellsPerSample, scroll: 0n };
  const viewport = { x: { ...zoom, size: width, origin: view.x }, y: { ...zoom, size: height, origin: view.y } };
  return { rule, viewport, raster: rasterOf(viewport), scale, lined, width, height };
}

function dividedUp(dividend: bigint, divisor: bigint): bigint {
  return (dividend + divisor - 1n) / divisor;
}

/** The red, green and blue of each of the 256 color numbers, as the window shows them. */
export function colorTable(style: PictureStyle, { rule, lined }: Layout): number[][] {
  const { shades, line } = paletteOf(style, rule);
  if (lined) shades[LINE] = line;
  return Array.from(shades, rgbOfWord);
}

/** One color number a pixel, row by row, from one shade a sample. */
export function pixelsOf(
  shades: Uint8Array<ArrayBuffer>,
  { viewport, scale, lined, width, height }: Layout,
): Uint8Array {
  if (scale === 1) return shades;
  const numbers = { shades: Uint32Array.from(range(0, 255)), tints: new Uint32Array(), line: LINE, margin: 0 };
  const pixels = new Uint32Array(width * height);
  paint(pixels, { viewport, shades, tints: null }, numbers, lined);
  return new Uint8Array(pixels);
}
