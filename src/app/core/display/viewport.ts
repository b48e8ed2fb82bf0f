import { type Point, type Raster, type Rect, type Span, floorDiv } from '../geometry';

/** One axis of the view, on which `cells` cells take `pixels` device pixels. */
export interface Axis {
  /** The length of the view in device pixels. */
  readonly size: number;
  readonly pixels: bigint;
  readonly cells: bigint;
  /** The cell whose leading edge is `scroll` pixels before the view's. */
  readonly origin: bigint;
  readonly scroll: bigint;
  /** Whether those cells are all that there is, and leave the view blank on both sides. */
  readonly hasMargins?: boolean;
}

/** Says at which device pixel each cell edge lies: for cells, lines and the pointer alike. */
export interface Viewport {
  readonly x: Axis;
  readonly y: Axis;
}

/** A position in the view, in device pixels. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export interface PixelRect extends Pixel {
  readonly width: number;
  readonly height: number;
}

/** Far enough outside any view, and small enough for a canvas to draw to. */
const FAR_OUTSIDE = 100_000;

/** The pixel at which a cell begins. */
function edgeOf(axis: Axis, cell: bigint): number {
  const edge = Number(floorDiv((cell - axis.origin) * axis.pixels, axis.cells) - axis.scroll);
  return Math.max(-FAR_OUTSIDE, Math.min(edge, FAR_OUTSIDE));
}

/** The last cell that begins at or before a pixel. */
function cellOn(axis: Axis, pixel: number): bigint {
  return axis.origin + floorDiv((BigInt(Math.floor(pixel)) + 1n + axis.scroll) * axis.cells - 1n, axis.pixels);
}

export function cellAt(viewport: Viewport, pixel: Pixel): Point {
  return { x: cellOn(viewport.x, pixel.x), y: cellOn(viewport.y, pixel.y) };
}

/** The pixels that a rectangle of cells covers, at least one. */
export function pixelsOf(viewport: Viewport, rect: Rect): PixelRect {
  const x = edgeOf(viewport.x, rect.x);
  const y = edgeOf(viewport.y, rect.y);
  const width = Math.max(1, edgeOf(viewport.x, rect.x + rect.width) - x);
  return { x, y, width, height: Math.max(1, edgeOf(viewport.y, rect.y + rect.height) - y) };
}

/** The shorter side of a cell in whole pixels: 0 when cells are merged. */
export function cellSize({ x, y }: Viewport): number {
  return Math.min(Number(x.pixels / x.cells), Number(y.pixels / y.cells));
}

const merges = (axis: Axis): boolean => axis.pixels < axis.cells;

/** The first pixel that has cells, and the one after the last. */
export function coveredPixels({ size, pixels, scroll, hasMargins }: Axis): [start: number, end: number] {
  return hasMargins ? [Number(-scroll), Number(pixels - scroll)] : [0, size];
}

function spanOf(axis: Axis): Span {
  const [first, end] = coveredPixels(axis);
  const start = merges(axis) ? cellOn(axis, first - 1) + 1n : cellOn(axis, first);
  const cells = cellOn(axis, end - 1) + 1n - start;
  return { start, cells, samples: merges(axis) ? end - first : Number(cells) };
}

/** What to ask the engine for: one sample a cell, or one a pixel where cells are smaller. */
export function rasterOf(viewport: Viewport): Raster {
  return { x: spanOf(viewport.x), y: spanOf(viewport.y) };
}

export function visibleCells(viewport: Viewport): Rect {
  const { x, y } = rasterOf(viewport);
  return { x: x.start, y: y.start, width: x.cells, height: y.cells };
}

/** The pixel at which each sample begins, and one more for the end. The outer two may lie outside the view. */
export function sampleEdges(axis: Axis): Int32Array {
  const { start, samples } = spanOf(axis);
  const [first] = coveredPixels(axis);
  return Int32Array.from({ length: samples + 1 }, (_, i) =>
    merges(axis) ? first + i : edgeOf(axis, start + BigInt(i)),
  );
}

/** The pixel in the middle of a cell. */
export function middlePixelOf(viewport: Viewport, cell: Point): Pixel {
  const { x, y, width, height } = pixelsOf(viewport, { ...cell, width: 1n, height: 1n });
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

export function distance(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
