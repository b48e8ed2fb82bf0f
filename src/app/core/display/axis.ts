// One axis of the view. Among hexagons, the x axis counts columns of the screen, which are not those of the cells.
import { type Rect, type Span, floorDiv } from '../geometry';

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
  /** Each row of hexagons lies half a cell to the left of the one above. `area` is the grid, if there is one. */
  readonly hexagons?: { readonly area: Rect | null };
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
export function edgeOf(axis: Axis, cell: bigint): number {
  const edge = Number(floorDiv((cell - axis.origin) * axis.pixels, axis.cells) - axis.scroll);
  return Math.max(-FAR_OUTSIDE, Math.min(edge, FAR_OUTSIDE));
}

/** The last cell that begins at or before a pixel. */
export function cellOn(axis: Axis, pixel: number): bigint {
  return axis.origin + floorDiv((BigInt(Math.floor(pixel)) + 1n + axis.scroll) * axis.cells - 1n, axis.pixels);
}

export function merges(axis: Axis): boolean {
  return axis.pixels < axis.cells;
}

/** The first pixel that has cells, and the one after the last. */
export function coveredPixels({ size, pixels, scroll, hasMargins }: Axis): [start: number, end: number] {
  return hasMargins ? [Number(-scroll), Number(pixels - scroll)] : [0, size];
}

export function spanOf(axis: Axis): Span {
  const [first, end] = coveredPixels(axis);
  const start = merges(axis) ? cellOn(axis, first - 1) + 1n : cellOn(axis, first);
  const cells = cellOn(axis, end - 1) + 1n - start;
  return { start, cells, samples: merges(axis) ? end - first : Number(cells) };
}

/** The pixel at which each sample begins, and one more for the end. The outer two may lie outside the view. */
export function sampleEdges(axis: Axis): Int32Array {
  const { start, samples } = spanOf(axis);
  const [first] = coveredPixels(axis);
  return Int32Array.from({ length: samples + 1 }, (_, i) =>
    merges(axis) ? first + i : edgeOf(axis, start + BigInt(i)),
  );
}
