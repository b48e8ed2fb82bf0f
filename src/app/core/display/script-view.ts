// Between a script's X, Y and ZOOM, and a view.
import { centerOf, type Point, type Rect } from '../geometry';
import { isGrid, type Surface } from '../rules/surface';
import type { Playback } from '../script/playback';
import {
  drifted,
  fitted,
  inSubcells,
  type Stage,
  type View,
  viewAbout,
  viewAtZoom,
  viewOf,
  viewOfCells,
} from './camera';

const ONE_CELL: Rect = { x: 0n, y: 0n, width: 1n, height: 1n };

/** Where X and Y count from, in subcells. */
export function scriptOrigin(surface: Surface, bounds: Rect | null): Point {
  if (isGrid(surface) || !bounds) return { x: 0n, y: 0n };
  return viewOfCells({ ...bounds, x: bounds.width / 2n, y: bounds.height / 2n });
}

/** The view that a script asks for, if it does. What it leaves out is as in a view of the whole pattern. */
export function scriptedView(playback: Playback, stage: Stage, bounds: Rect | null, generation: bigint): View | null {
  const { x, y, zoom, track } = playback;
  if (x === null && y === null && zoom === null) return null;
  const origin = drifted(scriptOrigin(stage.surface, bounds), track ?? { x: 0, y: 0 }, generation);
  const usual = centerOf(viewOfCells(bounds ?? ONE_CELL));
  const middle = {
    x: x === null ? usual.x : origin.x + inSubcells(x),
    y: y === null ? usual.y : origin.y + inSubcells(y),
  };
  if (zoom !== null) return viewAtZoom(middle, stage.screen, zoom);
  const { width, height } = viewOf(fitted(stage, bounds), stage);
  return viewAbout(middle, width, height);
}
