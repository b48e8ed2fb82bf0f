import type { Palette } from './palette';
import { type Axis, type Viewport, coveredPixels, sampleEdges } from './viewport';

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

/** Fills `pixels`, which has the viewport's size. A grid line is the first row and column of pixels in each cell. */
export function paint(pixels: Uint32Array, picture: Picture, palette: Palette, gridLines: boolean): void {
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

function colorRow(colors: Uint32Array, { shades, tints }: Picture, palette: Palette, at: number, count: number): void {
  for (let i = 0; i < count; i++) colors[i] = palette.shades[shades[at + i]];
  if (!tints) return;
  for (let i = 0; i < count; i++) if (tints[at + i]) colors[i] = palette.tints[tints[at + i]];
}
