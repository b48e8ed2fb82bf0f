// Hexagonal cells, which stand on a point. Cell (x, y) lies in column x − y/2 of the screen, so that its six neighbors
// are those of Golly's hexagonal rules: all around it but the northeast and the southwest one.
import { floorDiv, type Raster, type Rect, type Span } from '../geometry';
import { type Axis, edgeOf, merges, type Pixel, type PixelRect, spanOf, type Viewport } from './axis';
import { type Projection, SQUARES } from './projection';

/** Rows lie this share of a cell's width apart, which is within a hundredth of that of regular hexagons. */
export const ROW_PITCH = { rows: 8n, widths: 7n };

/** In pixels. Smaller cells are drawn as offset rows of squares. */
export const SMALLEST_HEXAGON = 4;

/** A hexagon's points reach this share of a row into the next one. */
const TIP = 1 / 6;

/** Where a raster's samples lie, in pixels. Sample (c, r) has its top left at (left + c·width − r·shift, top + r·height). */
export interface Lattice {
  readonly raster: Raster;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly shift: number;
  readonly hasTips: boolean;
}

export const HEXAGONS: Projection = {
  cellAt(viewport, pixel) {
    const lattice = latticeOf(viewport);
    const row = rowAt(lattice, pixel.x, pixel.y);
    const cellOf = ({ start, cells, samples }: Span, sample: number): bigint =>
      start + floorDiv(BigInt(sample) * cells, BigInt(samples));
    return {
      x: cellOf(lattice.raster.x, Math.floor(columnAt(lattice, pixel.x, row))),
      y: cellOf(lattice.raster.y, row),
    };
  },

  pixelsOf(viewport, { x, y, width, height }) {
    const inHalves = { x: 2n * x - (y + height - 1n), y, width: 2n * width + height - 1n, height };
    return SQUARES.pixelsOf({ x: halved(viewport.x), y: viewport.y }, inHalves);
  },

  rasterOf(viewport) {
    const columns = spanOf(viewport.x);
    const visible = spanOf(viewport.y);
    const rows = merges(viewport.y)
      ? visible
      : { start: visible.start - 1n, cells: visible.cells + 2n, samples: visible.samples + 2 };
    const cells = columns.cells + rows.cells / 2n + 3n;
    const samples = Number((BigInt(columns.samples) * cells) / columns.cells);
    return { x: { start: columns.start + floorDiv(rows.start, 2n) - 1n, cells, samples }, y: rows };
  },

  sampleBoxes(viewport) {
    const { raster, left, top, width, height, shift } = latticeOf(viewport);
    return (sample) => {
      const row = Math.floor(sample / raster.x.samples);
      return { x: left + (sample % raster.x.samples) * width - row * shift, y: top + row * height, width, height };
    };
  },
};

export function latticeOf(viewport: Viewport): Lattice {
  const raster = HEXAGONS.rasterOf(viewport);
  const across = halved(viewport.x);
  const down = viewport.y;
  const lengthOf = ({ cells, samples }: Span, axis: Axis): number =>
    quotient(cells * axis.pixels, BigInt(samples) * axis.cells);
  const placeOf = (cell: bigint, axis: Axis): number =>
    quotient((cell - axis.origin) * axis.pixels - axis.scroll * axis.cells, axis.cells);
  const width = lengthOf(raster.x, viewport.x);
  return {
    raster,
    left: placeOf(2n * raster.x.start - raster.y.start, across),
    top: placeOf(raster.y.start, down),
    width,
    height: lengthOf(raster.y, down),
    shift: lengthOf(raster.y, across),
    hasTips: width >= SMALLEST_HEXAGON,
  };
}

/** Whether all pixels of a line lie in one row of samples. The others are shared by the tips of two rows. */
export function isWithinRow({ top, height, hasTips }: Lattice, y: number): boolean {
  return !hasTips || distanceToWhole((y + 0.5 - top) / height) >= TIP;
}

/** The row of samples that has a pixel. */
export function rowAt(lattice: Lattice, x: number, y: number): number {
  const down = (y + 0.5 - lattice.top) / lattice.height;
  const row = Math.floor(down);
  // The border between two rows is a zigzag, which is deepest in a row where two of its cells meet.
  const depth = TIP - 4 * TIP * distanceToWhole(columnAt(lattice, x, row));
  if (!lattice.hasTips || distanceToWhole(down) >= depth) return row;
  return down - row < 0.5 ? row - 1 : row + 1;
}

/** How far along a row of samples a pixel lies. */
export function columnAt({ left, width, shift }: Lattice, x: number, row: number): number {
  return (x + 0.5 - left + row * shift) / width;
}

/** The corners of the hexagon in a cell's box. */
export function hexagonIn({ x, y, width, height }: PixelRect): Pixel[] {
  const middle = x + width / 2;
  const tip = TIP * height;
  return [
    { x: middle, y: y - tip },
    { x: x + width, y: y + tip },
    { x: x + width, y: y + height - tip },
    { x: middle, y: y + height + tip },
    { x, y: y + height - tip },
    { x, y: y + tip },
  ];
}

/** The corners of a rectangle of cells, which is a parallelogram on the screen. */
export function parallelogramOf(viewport: Viewport, { x, y, width, height }: Rect): Pixel[] {
  const quarters = halved(halved(viewport.x));
  const cornerAt = (column: bigint, row: bigint): Pixel => ({
    x: edgeOf(quarters, 4n * column - 2n * row + 1n),
    y: edgeOf(viewport.y, row),
  });
  return [cornerAt(x, y), cornerAt(x + width, y), cornerAt(x + width, y + height), cornerAt(x, y + height)];
}

/** The columns and rows of the screen that a rectangle of cells takes up. */
export function slanted({ x, y, width, height }: Rect): Rect {
  const left = floorDiv(2n * x - (y + height - 1n), 2n);
  return { x: left, y, width: x + width - floorDiv(y, 2n) - left, height };
}

/** The same axis, counted in half cells. */
function halved(axis: Axis): Axis {
  return { ...axis, cells: 2n * axis.cells, origin: 2n * axis.origin };
}

function distanceToWhole(value: number): number {
  return Math.abs(value - Math.round(value));
}

/** Either may be far too large for a number. */
function quotient(dividend: bigint, divisor: bigint): number {
  return Number((dividend << 32n) / divisor) / 2 ** 32;
}
