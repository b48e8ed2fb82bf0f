import { boundsOfAnnotations, type DrawnAnnotations, layOut } from '../../display/annotation-layout';
import { hasHexagons } from '../../display/camera';
import { ROW_PITCH, slanted, SMALLEST_HEXAGON } from '../../display/hexagons';
import { type Picture, SMALLEST_LINED_CELL, paint } from '../../display/paint';
import { accentsOn, type Colors, type Palette } from '../../display/palette';
import { tintChanges } from '../../display/tints';
import { type Viewport, rasterOf } from '../../display/viewport';
import type { Engine } from '../../engine/engine';
import { type OnProgress, advanceWithProgress, evolved } from '../../engine/evolve';
import { type Universe, withUniverse, worldOf } from '../../engine/universe';
import { type Rect, around, grown, intersection, max } from '../../geometry';
import { brief, grouped } from '../../numbers';
import { renderPattern } from '../../pattern/render';
import { Refusal } from '../../refusal';
import { type Surface, isGrid, rectOfGrid } from '../../rules/surface';
import type { Annotation } from '../../script/annotations';
import type { World } from '../../world';

/** How some generations of a world are to be pictured. */
export interface Figure {
  /** Null is the live cells of every frame, with a margin. */
  readonly area: Rect | null;
  /** In pixels. Null picks a size, and merges cells where there are too many. */
  readonly cellSize: number | null;
  readonly colors: Colors;
  /** Drawn only where cells are large enough for them. */
  readonly gridLines: boolean;
  /** Whether coming births and deaths are tinted. */
  readonly showsChanges: boolean;
  readonly frames: number;
  /** The generations from one frame to the next. */
  readonly stride: bigint;
  readonly annotations?: readonly Annotation[];
}

/** How large a frame may be, in pixels along its longer side. */
export interface FrameSize {
  /** Cells are enlarged to fill up to this. */
  readonly preferred: number;
  /** Cells are merged to stay within this. */
  readonly most: number;
}

/** How cells become pixels: each sample is a square of `scale` pixels. */
export interface Layout {
  readonly viewport: Viewport;
  readonly scale: number;
  /** Whether the first row and column of each square are a line. One more line closes the right and the bottom. */
  readonly lined: boolean;
  readonly width: number;
  readonly height: number;
}

export const LARGEST_CELL = 200;
const LARGEST_PICKED_CELL = 72;

/** Calls back with the universe of each frame in turn. */
export function play(
  engine: Engine,
  world: World,
  { frames, stride }: Figure,
  onProgress: OnProgress,
  visit: (universe: Universe, frame: number) => void,
): void {
  withUniverse(engine.create(world), (universe) => {
    for (let frame = 0; frame < frames; frame++) {
      if (frame > 0) advanceWithProgress(universe, stride, (share) => onProgress((frame + share) / frames));
      visit(universe, frame);
      onProgress((frame + 1) / frames);
    }
  });
}

/** The box around the live cells and the annotations of every frame. */
export function reachOf(engine: Engine, world: World, figure: Figure, onProgress: OnProgress): Rect | null {
  let reach: Rect | null = null;
  play(engine, world, figure, onProgress, (universe) => {
    reach = [universe.bounds(), annotatedArea(figure, universe.generation)].reduce(around, reach);
  });
  return reach;
}

export function annotatedArea({ annotations = [] }: Figure, generation: bigint): Rect | null {
  return boundsOfAnnotations(annotations, generation);
}

export function annotationsOn(
  viewport: Viewport,
  { annotations = [], colors }: Figure,
  generation: bigint,
): DrawnAnnotations {
  return layOut(annotations, viewport, { generation, ink: accentsOn(colors.background).ink, unit: 1 });
}

/** Adds a margin, as far as a grid has room. */
export function framed(bounds: Rect | null, surface: Surface): Rect {
  const cells = bounds ?? (isGrid(surface) ? rectOfGrid(surface) : { x: 0n, y: 0n, width: 4n, height: 4n });
  const area = grown(cells, 2n + max(cells.width, cells.height) / 50n);
  return isGrid(surface) ? (intersection(area, rectOfGrid(surface)) ?? rectOfGrid(surface)) : area;
}

export function layoutOf(
  shown: Rect,
  { rule, surface }: World,
  figure: Figure,
  { preferred, most }: FrameSize,
): Layout {
  const { cellSize, gridLines } = figure;
  const area = hasHexagons(rule) ? slanted(shown) : shown;
  const longest = max(area.width, area.height);
  if (cellSize && longest * BigInt(cellSize) > most) {
    const fits = BigInt(most) / longest;
    throw new Refusal(
      `${brief(longest)} cells of ${cellSize} px pass the limit of ${grouped(most)} px. ` +
        (fits > 0n ? `Use a cell size of at most ${fits}.` : 'Leave the cell size empty, to merge cells.'),
    );
  }
  const cellsPerSample = dividedUp(longest, BigInt(most));
  const [columns, rows] = [area.width, area.height].map((cells) => Number(dividedUp(cells, cellsPerSample)));
  const scale = cellSize ?? Math.max(1, Math.min(LARGEST_PICKED_CELL, Math.floor(preferred / Math.max(columns, rows))));
  const lined = gridLines && scale >= SMALLEST_LINED_CELL;
  const width = columns * scale + Number(lined);
  const pitch = hasHexagons(rule) && scale >= SMALLEST_HEXAGON ? ROW_PITCH : { rows: 1n, widths: 1n };
  const height = Number(dividedUp(BigInt(rows * scale) * pitch.widths, pitch.rows)) + Number(lined);
  const x = { pixels: BigInt(scale), cells: cellsPerSample, scroll: 0n, size: width, origin: area.x };
  const y = { pixels: x.pixels * pitch.widths, cells: x.cells * pitch.rows, scroll: 0n, size: height, origin: area.y };
  const viewport = hasHexagons(rule)
    ? { x, y, hexagons: { area: isGrid(surface) ? rectOfGrid(surface) : null } }
    : { x, y };
  return { viewport, scale, lined, width, height };
}

export function pictureOf(engine: Engine, universe: Universe, viewport: Viewport, { showsChanges }: Figure): Picture {
  const raster = rasterOf(viewport);
  const shades = universe.render(raster).slice();
  if (!showsChanges) return { viewport, shades, tints: null };
  const tints = new Uint8Array(shades.length);
  const { rule } = universe;
  tintChanges(tints, shades, renderPattern(evolved(engine, worldOf(universe), 1n), raster, rule.states), rule);
  return { viewport, shades, tints };
}

/** The picture as the window would paint it, in the words of an `ImageData`. */
export function painted(picture: Picture, palette: Palette, lined: boolean): Uint32Array<ArrayBuffer> {
  const pixels = new Uint32Array(picture.viewport.x.size * picture.viewport.y.size);
  paint(pixels, picture, palette, lined);
  return pixels;
}

function dividedUp(dividend: bigint, divisor: bigint): bigint {
  return (dividend + divisor - 1n) / divisor;
}
