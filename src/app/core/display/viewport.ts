import type { Cell, Point, Raster, Rect } from '../geometry';
import type { Axis, Pixel, PixelRect, Viewport } from './axis';
import { HEXAGONS } from './hexagons';
import { type Projection, SQUARES } from './projection';

export type { Pixel, PixelRect, Viewport } from './axis';

/** A view that moves with the generations, and the one in which it is where its viewport says. */
export interface Tracking {
  readonly velocity: Cell;
  readonly generation: bigint;
}

function projectionOf({ hexagons }: Viewport): Projection {
  return hexagons ? HEXAGONS : SQUARES;
}

export function cellAt(viewport: Viewport, pixel: Pixel): Point {
  return projectionOf(viewport).cellAt(viewport, pixel);
}

export function pixelsOf(viewport: Viewport, rect: Rect): PixelRect {
  return projectionOf(viewport).pixelsOf(viewport, rect);
}

export function rasterOf(viewport: Viewport): Raster {
  return projectionOf(viewport).rasterOf(viewport);
}

export function sampleBoxes(viewport: Viewport): (sample: number) => PixelRect {
  return projectionOf(viewport).sampleBoxes(viewport);
}

export function sameViewport(a: Viewport, b: Viewport): boolean {
  const fields = ['size', 'pixels', 'cells', 'origin', 'scroll'] as const;
  return !a.hexagons === !b.hexagons && fields.every((field) => a.x[field] === b.x[field] && a.y[field] === b.y[field]);
}

/** The shorter side of a cell in whole pixels: 0 when cells are merged. */
export function cellSize({ x, y }: Viewport): number {
  return Math.min(Number(x.pixels / x.cells), Number(y.pixels / y.cells));
}

/** A rectangle that holds them all. Among hexagons, two of its corners are out of view. */
export function visibleCells(viewport: Viewport): Rect {
  const { x, y } = rasterOf(viewport);
  return { x: x.start, y: y.start, width: x.cells, height: y.cells };
}

/** The pixel in the middle of a cell. */
export function middlePixelOf(viewport: Viewport, cell: Point): Pixel {
  const { x, y, width, height } = pixelsOf(viewport, { ...cell, width: 1n, height: 1n });
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

/** How far on the screen a step of so many cells goes. */
export function vectorOf(viewport: Viewport, { x, y }: Cell): Pixel {
  const scaleOf = ({ pixels, cells }: Axis): number => Number(pixels) / Number(cells);
  return { x: (viewport.hexagons ? x - y / 2 : x) * scaleOf(viewport.x), y: y * scaleOf(viewport.y) };
}

/** Where the middle of a cell lies. Its coordinates need not be whole. */
export function pixelAt(viewport: Viewport, place: Cell): Pixel {
  const fromOrigin = vectorOf(viewport, place);
  const along = ({ origin, pixels, cells, scroll }: Axis): number =>
    ((0.5 - Number(origin)) * Number(pixels)) / Number(cells) - Number(scroll);
  return { x: fromOrigin.x + along(viewport.x), y: fromOrigin.y + along(viewport.y) };
}

/** Where a moving view is in some generation, to the pixel. */
export function tracked(viewport: Viewport, tracking: Tracking | null | undefined, generation: bigint): Viewport {
  if (!tracking) return viewport;
  const step = vectorOf(viewport, tracking.velocity);
  const moved = (axis: Axis, pixels: number): Axis => {
    const scroll = (BigInt(Math.round(pixels * 2 ** 32)) * (generation - tracking.generation) + 2n ** 31n) >> 32n;
    return { ...axis, scroll: axis.scroll + scroll };
  };
  return { ...viewport, x: moved(viewport.x, step.x), y: moved(viewport.y, step.y) };
}

export function distance(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
