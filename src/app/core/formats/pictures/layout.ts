import { SMALLEST_LINED_CELL } from '../../display/paint';
import { max, type Raster, type Rect } from '../../geometry';
import { isGrid, rectOfGrid, type Surface } from '../../rules/surface';

const LARGEST_CELL = 24;

/** How large a picture may be, in pixels along its longer side. */
export interface Room {
  /** Cells are enlarged to fill up to this. */
  readonly preferred: number;
  /** Cells are merged to stay within this. */
  readonly most: number;
}

export const STILL_ROOM: Room = { preferred: 1600, most: 4096 };

/** How cells become pixels: each sample of the raster is a square of `scale` pixels. */
export interface Layout {
  readonly raster: Raster;
  readonly scale: number;
  /** Whether the first row and column of each square are a line. One more line closes the right and the bottom. */
  readonly lined: boolean;
  readonly width: number;
  readonly height: number;
}

/** What a picture shows: a whole grid, or on the plane the live cells with a margin. */
export function viewOf(surface: Surface, bounds: Rect | null): Rect {
  if (isGrid(surface)) return rectOfGrid(surface);
  const { x, y, width, height } = bounds ?? { x: 0n, y: 0n, width: 8n, height: 8n };
  const margin = 1n + max(width, height) / 50n;
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}

export function layoutOf(view: Rect, room: Room, gridLines: boolean): Layout {
  const cellsPerSample = dividedUp(max(view.width, view.height), BigInt(room.most));
  const [columns, rows] = [view.width, view.height].map((cells) => Number(dividedUp(cells, cellsPerSample)));
  const scale = Math.max(1, Math.min(LARGEST_CELL, Math.floor(room.preferred / Math.max(columns, rows))));
  const lined = gridLines && scale >= SMALLEST_LINED_CELL;
  const raster = {
    x: { start: view.x, cells: BigInt(columns) * cellsPerSample, samples: columns },
    y: { start: view.y, cells: BigInt(rows) * cellsPerSample, samples: rows },
  };
  return { raster, scale, lined, width: columns * scale + Number(lined), height: rows * scale + Number(lined) };
}

function dividedUp(dividend: bigint, divisor: bigint): bigint {
  return (dividend + divisor - 1n) / divisor;
}
