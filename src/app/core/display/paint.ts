import { clamp, floorDiv, type Span } from '../geometry';
import { type Axis, type Viewport, coveredPixels, sampleEdges } from './axis';
import { columnAt, isWithinRow, latticeOf, rowAt } from './hexagons';
import type { Palette } from './palette';

/** The cells in a viewport, one byte a sample. */
export interface Picture {
  readonly viewport: Viewport;
  readonly shades: Uint8Array<ArrayBuffer>;
  readonly tints: Uint8Array<ArrayBuffer> | null;
}

/** In pixels. Grid lines give way on smaller cells. */
export const SMALLEST_LINED_CELL = 3;

/** Whether there is room for lines between the cells along an axis. */
export function hasRoomForLines({ pixels, cells }: Axis): boolean {
  return pixels / cells >= SMALLEST_LINED_CELL;
}

/** Fills `pixels`, which has the viewport's size. */
export function paint(pixels: Uint32Array, picture: Picture, palette: Palette, gridLines: boolean): void {
  (picture.viewport.hexagons ? paintHexagons : paintSquares)(pixels, picture, palette, gridLines);
}

/** A grid line is the first row and column of pixels in each cell. */
function paintSquares(pixels: Uint32Array, picture: Picture, palette: Palette, gridLines: boolean): void {
  const { viewport } = picture;
  const width = viewport.x.size;
  const linesRows = gridLines && hasRoomForLines(viewport.y);
  const columnEdges = sampleEdges(viewport.x);
  const rowEdges = sampleEdges(viewport.y);
  const columns = columnEdges.length - 1;
  const sampleOfPixel = samplesByPixel(columnEdges, width, gridLines && hasRoomForLines(viewport.x));
  // After the columns come the colors of the lines and of the margins.
  const colors = new Uint32Array(columns + 2).fill(palette.line).fill(palette.margin, -1);
  const [left, right] = coveredPixels(viewport.x);
  if (viewport.x.hasMargins || viewport.y.hasMargins) pixels.fill(palette.margin);

  for (let row = 0; row + 1 < rowEdges.length; row++) {
    let top = Math.max(0, rowEdges[row]);
    const bottom = Math.min(viewport.y.size, rowEdges[row + 1]);
    if (linesRows && rowEdges[row] >= 0) pixels.fill(palette.line, top * width + left, top++ * width + right);
    if (top >= bottom) continue;
    colorRow(colors, picture, palette, row * columns, columns);
    const start = top * width;
    for (let x = 0; x < width; x++) pixels[start + x] = colors[sampleOfPixel[x]];
    for (let y = top + 1; y < bottom; y++) pixels.copyWithin(y * width, start, start + width);
  }
}

function samplesByPixel(edges: Int32Array, size: number, lined: boolean): Int32Array {
  const samples = new Int32Array(size).fill(edges.length);
  const line = edges.length - 1;
  for (let sample = 0; sample < line; sample++) {
    samples.fill(sample, Math.max(0, edges[sample]), edges[sample + 1]);
    if (lined && edges[sample] >= 0) samples[edges[sample]] = line;
  }
  return samples;
}

/** A grid line is each pixel that lies in another cell than the one to its left or above it. */
function paintHexagons(pixels: Uint32Array, picture: Picture, palette: Palette, gridLines: boolean): void {
  const { viewport, shades } = picture;
  const width = viewport.x.size;
  const lattice = latticeOf(viewport);
  const { raster } = lattice;
  const isLined = gridLines && lattice.hasTips;
  const colors = new Uint32Array(shades.length);
  colorRow(colors, picture, palette, 0, shades.length);
  const area = viewport.hexagons?.area;
  const [left, right] = samplesWithin(raster.x, area && [area.x, area.width]);
  const [top, bottom] = samplesWithin(raster.y, area && [area.y, area.height]);
  const samplesAbove = new Int32Array(width);
  // Most lines of pixels lie in one row. From its third line on, each is the same as the one above.
  let sameLines = 0;
  for (let y = 0; y < viewport.y.size; y++) {
    const continues =
      isWithinRow(lattice, y - 1) && isWithinRow(lattice, y) && rowAt(lattice, 0, y) === rowAt(lattice, 0, y - 1);
    sameLines = continues && y > 0 ? sameLines + 1 : 0;
    if (sameLines > 1) {
      pixels.copyWithin(y * width, (y - 1) * width, y * width);
      continue;
    }
    for (let x = 0, sampleBefore = 0; x < width; x++) {
      const row = rowAt(lattice, x, y);
      const column = Math.floor(columnAt(lattice, x, row));
      const sample =
        column >= left && column < right && row >= top && row < bottom ? row * raster.x.samples + column : -1;
      const isBorder = (x > 0 && sample !== sampleBefore) || (y > 0 && sample !== samplesAbove[x]);
      const color = sample < 0 ? palette.margin : colors[sample];
      pixels[y * width + x] = isLined && isBorder ? palette.line : color;
      samplesAbove[x] = sampleBefore = sample;
    }
  }
}

/** The first of a span's samples that lie on a grid, and the one after the last. */
function samplesWithin({ start, cells, samples }: Span, side?: [first: bigint, length: bigint] | null): number[] {
  if (!side) return [0, samples];
  const sampleOf = (cell: bigint): number => Number(floorDiv(clamp(cell - start, 0n, cells) * BigInt(samples), cells));
  return [sampleOf(side[0]), sampleOf(side[0] + side[1])];
}

function colorRow(colors: Uint32Array, { shades, tints }: Picture, palette: Palette, at: number, count: number): void {
  for (let i = 0; i < count; i++) colors[i] = palette.shades[shades[at + i]];
  if (!tints) return;
  for (let i = 0; i < count; i++) if (tints[at + i]) colors[i] = palette.tints[tints[at + i]];
}
