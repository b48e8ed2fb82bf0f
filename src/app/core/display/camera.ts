import { type Cell, type Point, type Rect, centerOf, clamp, floorDiv, grown, max, rectBetween } from '../geometry';
import type { Rule } from '../rules/rule';
import { type Surface, isGrid, rectOfGrid } from '../rules/surface';
import { type Axis, coveredPixels } from './axis';
import { ROW_PITCH, slanted, SMALLEST_HEXAGON } from './hexagons';
import { type Pixel, type Viewport, pixelsOf } from './viewport';

/** The canvas in device pixels, and how many of those make a CSS pixel. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** What a camera looks at, and through. */
export interface Stage {
  readonly surface: Surface;
  readonly screen: Screen;
  readonly hasHexagons?: boolean;
  /** The width over the height of a fitted grid's cells. Without one they stretch until the grid fills the screen. */
  readonly cellShape?: number;
  /** The most CSS pixels that zooming in gives a cell. */
  readonly largestCell?: number;
}

/** Zoom level 0 is a whole grid, or a pixel a cell on the plane. */
export interface Camera {
  readonly zoom: number;
  /** The middle of the screen, in `SUBCELLS` of a cell so that it is exact at any distance. */
  readonly center: Point;
}

/**
 * What is on screen, in `SUBCELLS` of a cell. Unlike a camera, it means the same on any screen. Among hexagons it has
 * the middle and the size of what is on screen.
 */
export type View = Rect;

const SUBCELLS = 1n << 24n;
const HEXAGON_HEIGHT = Number(ROW_PITCH.widths) / Number(ROW_PITCH.rows);
const MAX_CELL_CSS_PIXELS = 64;
/** Fit enlarges a small pattern to this, and an empty plane to the next. */
const FITTED_CELL_CSS_PIXELS = 48;
const DRAWING_CELL_CSS_PIXELS = 16;
const FITTED_SHARE_OF_SCREEN = 0.8;
/** The plane zooms out this far even when the pattern is small. */
const FAR_ZOOM = -64;

export const HOME: Camera = { zoom: 0, center: { x: 0n, y: 0n } };

export function hasHexagons({ neighborhood }: Rule): boolean {
  return neighborhood === 'hexagonal';
}

export function viewportOf(camera: Camera, stage: Stage): Viewport {
  const { surface } = stage;
  const center = onScreen(camera.center, stage);
  const area = isGrid(surface) ? rectOfGrid(surface) : null;
  const axes = area ? gridAxes({ ...camera, center }, stage, area) : planeAxes({ ...camera, center }, stage);
  return stage.hasHexagons ? { ...axes, hexagons: { area } } : axes;
}

function planeAxes({ zoom, center }: Camera, stage: Stage): Viewport {
  const { pixels, cells } = planeScale(zoom, largestCell(stage));
  const isPitched = stage.hasHexagons && pixels >= SMALLEST_HEXAGON;
  const rows = isPitched ? { pixels: pixels * ROW_PITCH.widths, cells: ROW_PITCH.rows } : { pixels, cells };
  return {
    x: scrolledTo({ size: stage.screen.width, pixels, cells, origin: 0n, scroll: 0n }, center.x),
    y: scrolledTo({ size: stage.screen.height, ...rows, origin: 0n, scroll: 0n }, center.y),
  };
}

function gridAxes({ zoom, center }: Camera, stage: Stage, area: Rect): Viewport {
  const { x, y, width, height } = extentOf(area, stage);
  const side = zoom === 0 ? 0 : Math.min(unzoomedSide(area, stage) * magnification(zoom), largestCell(stage));
  const cell = fittedCell(area, stage);
  const rowSide = stage.hasHexagons ? side * HEXAGON_HEIGHT : side;
  return {
    x: gridAxis(stage.screen.width, center.x, Math.max(side, cell.width), x, width),
    y: gridAxis(stage.screen.height, center.y, Math.max(rowSide, cell.height), y, height),
  };
}

/** The columns and rows of the screen that some cells take up. Hexagons need room for their tips. */
function extentOf(cells: Rect, stage: Pick<Stage, 'hasHexagons'>): Rect {
  return stage.hasHexagons ? grown(slanted(cells), 1n) : cells;
}

/** From a position among the cells to one along the screen's axes. Both are in `SUBCELLS`. */
function onScreen({ x, y }: Point, stage: Stage): Point {
  return { x: x - slantAt(y, stage), y };
}

function amongCells({ x, y }: Point, stage: Stage): Point {
  return { x: x + slantAt(y, stage), y };
}

function slantAt(y: bigint, stage: Stage): bigint {
  return stage.hasHexagons ? (y - SUBCELLS / 2n) / 2n : 0n;
}

/** Moves the view by some pixels, as far as a grid allows. */
export function panned(camera: Camera, stage: Stage, by: Pixel): Camera {
  const { x, y } = viewportOf(camera, stage);
  const center = { x: positionAt(x, middleOf(x) + by.x), y: positionAt(y, middleOf(y) + by.y) };
  return { ...camera, center: amongCells(center, stage) };
}

/** A camera's center or a view, after it has moved at some cells a generation. */
export function drifted<Place extends Point>(place: Place, velocity: Cell, generations: bigint): Place {
  return {
    ...place,
    x: place.x + inSubcells(velocity.x) * generations,
    y: place.y + inSubcells(velocity.y) * generations,
  };
}

export function inSubcells(cells: number): bigint {
  return BigInt(Math.round(cells * Number(SUBCELLS)));
}

export function inCells(subcells: bigint): number {
  return Number(subcells) / Number(SUBCELLS);
}

/** Zooms by some levels, keeping what is under `about` there. It goes out at least as far as `bounds` needs. */
export function zoomed(camera: Camera, stage: Stage, levels: number, about: Pixel, bounds: Rect | null): Camera {
  const farthest = isGrid(stage.surface) ? 0 : Math.min(FAR_ZOOM, camera.zoom, fitted(stage, bounds).zoom - 2);
  const zoom = Math.max(farthest, Math.min(camera.zoom + levels, closestZoom(stage)));
  const before = viewportOf(camera, stage);
  const after = viewportOf({ ...camera, zoom }, stage);
  const centerOn = (key: 'x' | 'y'): bigint =>
    positionAt(before[key], about[key]) - subcellsIn(after[key], about[key] - middleOf(after[key]));
  return { zoom, center: amongCells({ x: centerOn('x'), y: centerOn('y') }, stage) };
}

/** A whole grid; or on the plane, the bounds with a margin. */
export function fitted(stage: Stage, bounds: Rect | null): Camera {
  const { surface, screen } = stage;
  if (isGrid(surface)) return HOME;
  const cells = bounds ?? { x: 0n, y: 0n, width: 1n, height: 1n };
  const { width, height } = stage.hasHexagons ? slanted(cells) : cells;
  const fits = (zoom: number): boolean => {
    const scale = planeScale(zoom, Infinity);
    const room = (size: number): bigint => BigInt(Math.ceil(size * FITTED_SHARE_OF_SCREEN)) * scale.cells;
    return width * scale.pixels <= room(screen.width) && height * scale.pixels <= room(screen.height);
  };
  let zoom = zoomReaching((bounds ? FITTED_CELL_CSS_PIXELS : DRAWING_CELL_CSS_PIXELS) * screen.pixelRatio);
  // The bit length skips the thousands of levels that an astronomical pattern would need.
  const bitsOver = max(width, height).toString(2).length - 16;
  if (bitsOver > 0) zoom = -bitsOver;
  while (!fits(zoom)) zoom--;
  return { zoom, center: centerOf(viewOfCells(cells)) };
}

/** The view that shows these cells. */
export function viewOfCells({ x, y, width, height }: Rect): View {
  return { x: x * SUBCELLS, y: y * SUBCELLS, width: width * SUBCELLS, height: height * SUBCELLS };
}

/** The view that shows these cells on a stage, where hexagons need a wider one. */
export function viewAround(cells: Rect, stage: Stage): View {
  const { width, height } = viewOfCells(extentOf(cells, stage));
  return viewAbout(centerOf(viewOfCells(cells)), width, height);
}

/** What the screen holds around a middle, at so many CSS pixels a cell. */
export function viewAtZoom(middle: Point, { width, height, pixelRatio }: Screen, zoom: number): View {
  const cell = Math.max(zoom * pixelRatio, Math.round(zoom * pixelRatio));
  const [columns, rows] = [width, height].map((pixels) =>
    max(1n, BigInt(Math.floor((pixels * Number(SUBCELLS)) / cell))),
  );
  return viewAbout(middle, columns, rows);
}

export function viewAbout({ x, y }: Point, width: bigint, height: bigint): View {
  return { x: x - width / 2n, y: y - height / 2n, width, height };
}

/** The cells that a view touches. */
export function cellsOfView({ x, y, width, height }: View): Rect {
  const cellAt = (subcells: bigint): bigint => floorDiv(subcells, SUBCELLS);
  return rectBetween({ x: cellAt(x), y: cellAt(y) }, { x: cellAt(x + width - 1n), y: cellAt(y + height - 1n) });
}

/** What a camera shows, less any margins around a grid. */
export function viewOf(camera: Camera, stage: Stage): View {
  const viewport = viewportOf(camera, stage);
  const [[x, width], [y, height]] = [viewport.x, viewport.y].map((axis) => {
    const [start, end] = coveredPixels(axis);
    return [positionAt(axis, start), max(1n, subcellsIn(axis, end - start))];
  });
  return { x: x + slantAt(y + height / 2n, stage), y, width, height };
}

/** The closest camera that shows all of a view. On the screen that it came from, that is the one it came from. */
export function showing(stage: Stage, view: View): Camera {
  const center = { x: view.x + view.width / 2n, y: view.y + view.height / 2n };
  const shows = (zoom: number): boolean => {
    const { width, height } = viewOf({ zoom, center }, stage);
    return 50n * width >= 49n * view.width && 50n * height >= 49n * view.height;
  };
  const bitsOver = (max(view.width, view.height) / SUBCELLS).toString(2).length - 16;
  let zoom = bitsOver > 0 ? -bitsOver : closestZoom(stage);
  while (!shows(zoom) && (zoom > 0 || !isGrid(stage.surface))) zoom--;
  return { zoom: isGrid(stage.surface) ? Math.max(0, zoom) : zoom, center };
}

/** Keeps a changing pattern in view, but moves only when it has left the screen or become much smaller. */
export function following(camera: Camera, stage: Stage, bounds: Rect | null): Camera {
  if (!bounds) return camera;
  const { x, y, width, height } = pixelsOf(viewportOf(camera, stage), bounds);
  const inView = x >= 0 && y >= 0 && x + width <= stage.screen.width && y + height <= stage.screen.height;
  const best = fitted(stage, bounds);
  return inView && best.zoom < camera.zoom + 3 ? camera : best;
}

export function centeredOn(camera: Camera, cell: Point): Camera {
  const half = SUBCELLS / 2n;
  return { ...camera, center: { x: cell.x * SUBCELLS + half, y: cell.y * SUBCELLS + half } };
}

/** Pans just enough to show a cell, or centers on it when it is far away. */
export function revealing(camera: Camera, stage: Stage, cell: Point): Camera {
  const { x, y, width, height } = pixelsOf(viewportOf(camera, stage), { ...cell, width: 1n, height: 1n });
  const overhang = (start: number, length: number, size: number): number =>
    start < 0 ? start : Math.max(0, start + length - size);
  const by = { x: overhang(x, width, stage.screen.width), y: overhang(y, height, stage.screen.height) };
  if (by.x === 0 && by.y === 0) return camera;
  return Math.abs(by.x) > 2 * width || Math.abs(by.y) > 2 * height
    ? centeredOn(camera, cell)
    : panned(camera, stage, by);
}

/** 1, 2, 3, 4, 6, 8, 12, 16…: whole numbers, so that the plane's cells are all one size. */
function magnification(zoom: number): number {
  return zoom === 0 ? 1 : (zoom % 2 === 1 ? 2 : 3) * 2 ** ((zoom - 1) >> 1);
}

function zoomReaching(factor: number): number {
  let zoom = 0;
  while (magnification(zoom) < factor) zoom++;
  return zoom;
}

function largestCell({ screen, largestCell = MAX_CELL_CSS_PIXELS }: Stage): number {
  return Math.max(1, Math.round(largestCell * screen.pixelRatio));
}

function closestZoom(stage: Stage): number {
  return zoomReaching(
    largestCell(stage) / (isGrid(stage.surface) ? unzoomedSide(rectOfGrid(stage.surface), stage) : 1),
  );
}

/** In pixels, at zoom level 0. */
function fittedCell(area: Rect, stage: Stage): { width: number; height: number } {
  const extent = extentOf(area, stage);
  const width = stage.screen.width / Number(extent.width);
  const height = stage.screen.height / Number(extent.height);
  const cellShape = stage.hasHexagons ? 1 / HEXAGON_HEIGHT : stage.cellShape;
  if (cellShape === undefined) return { width, height };
  return { width: Math.min(width, height * cellShape), height: Math.min(height, width / cellShape) };
}

/** Zooming in on a grid magnifies a square that lies between its stretched cells' width and height. */
function unzoomedSide(area: Rect, stage: Stage): number {
  const { width, height } = fittedCell(area, stage);
  return Math.min(Math.sqrt(width * height), 2 * Math.min(width, height));
}

function planeScale(zoom: number, largest: number): Pick<Axis, 'pixels' | 'cells'> {
  if (zoom < 0) return { pixels: 1n, cells: 1n << BigInt(-zoom) };
  return { pixels: BigInt(Math.min(magnification(zoom), largest)), cells: 1n };
}

/** A grid that is shorter than the screen lies in its middle. */
function gridAxis(size: number, center: bigint, side: number, origin: bigint, cells: bigint): Axis {
  const pixels = BigInt(Math.max(1, Math.round(side * Number(cells))));
  const axis = scrolledTo({ size, pixels, cells, origin, scroll: 0n }, center);
  const spare = pixels - BigInt(size);
  return spare < 0n
    ? { ...axis, scroll: spare / 2n, hasMargins: true }
    : { ...axis, scroll: clamp(axis.scroll, 0n, spare) };
}

function scrolledTo(axis: Axis, center: bigint): Axis {
  const unit = axis.cells * SUBCELLS;
  const nearestPixel = floorDiv((center - axis.origin * SUBCELLS) * axis.pixels + unit / 2n, unit);
  return { ...axis, scroll: nearestPixel - BigInt(middleOf(axis)) };
}

function middleOf(axis: Axis): number {
  return axis.size >> 1;
}

function subcellsIn(axis: Axis, pixels: number | bigint): bigint {
  const whole = typeof pixels === 'number' ? BigInt(Math.round(pixels)) : pixels;
  return floorDiv(whole * axis.cells * SUBCELLS, axis.pixels);
}

function positionAt(axis: Axis, pixel: number): bigint {
  return axis.origin * SUBCELLS + subcellsIn(axis, axis.scroll + BigInt(Math.round(pixel)));
}
