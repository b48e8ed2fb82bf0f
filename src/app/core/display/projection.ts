import type { Point, Raster, Rect } from '../geometry';
import { cellOn, edgeOf, type Pixel, type PixelRect, sampleEdges, spanOf, type Viewport } from './axis';

/** From cells to pixels and back. Squares and hexagons are its two cases. */
export interface Projection {
  cellAt(viewport: Viewport, pixel: Pixel): Point;
  /** The pixels that a rectangle of cells covers, at least one. */
  pixelsOf(viewport: Viewport, rect: Rect): PixelRect;
  /** What to ask the engine for: one sample a cell, or one a pixel where cells are smaller. */
  rasterOf(viewport: Viewport): Raster;
  /** Gives the box of each sample of that raster, by its index. */
  sampleBoxes(viewport: Viewport): (sample: number) => PixelRect;
}

export const SQUARES: Projection = {
  cellAt: (viewport, pixel) => ({ x: cellOn(viewport.x, pixel.x), y: cellOn(viewport.y, pixel.y) }),

  pixelsOf(viewport, rect) {
    const x = edgeOf(viewport.x, rect.x);
    const y = edgeOf(viewport.y, rect.y);
    const width = Math.max(1, edgeOf(viewport.x, rect.x + rect.width) - x);
    return { x, y, width, height: Math.max(1, edgeOf(viewport.y, rect.y + rect.height) - y) };
  },

  rasterOf: (viewport) => ({ x: spanOf(viewport.x), y: spanOf(viewport.y) }),

  sampleBoxes(viewport) {
    const columns = sampleEdges(viewport.x);
    const rows = sampleEdges(viewport.y);
    return (sample) => {
      const column = sample % (columns.length - 1);
      const row = Math.floor(sample / (columns.length - 1));
      return {
        x: columns[column],
        y: rows[row],
        width: columns[column + 1] - columns[column],
        height: rows[row + 1] - rows[row],
      };
    };
  },
};
