import {
  type Camera,
  fitted,
  following,
  panned,
  type Screen,
  showing,
  type Stage,
  type View,
  viewOf,
  viewOfCells,
  viewportOf,
  zoomed,
} from '../core/display/camera';
import type { Pixel, Viewport } from '../core/display/viewport';
import { around, type Rect } from '../core/geometry';
import { isGrid } from '../core/rules/surface';
import { UNCOUNTED, type PlayOptions } from './attributes';
import type { Opened } from './element.worker';

/** A small pattern is enlarged no further than this, in CSS pixels, which leaves it room to move. */
const FITTED_CELL = 16;

/**
 * What an element shows: the view that the visitor has moved to, or else the one in its attributes, or else the
 * pattern as it moves.
 */
export class ElementCamera {
  private screen: Screen | null = null;
  private camera: Camera | null = null;
  private chosen: View | null = null;
  private bounds: Rect | null;

  constructor(
    private readonly opened: Opened,
    private readonly options: PlayOptions,
  ) {
    this.bounds = opened.bounds;
  }

  aim(screen: Screen): Viewport {
    if (screen !== this.screen) this.camera = null;
    this.screen = screen;
    return viewportOf((this.camera ??= this.firstCamera()), this.stage());
  }

  /** Takes the pattern's latest bounds, and says whether the camera has moved for them. */
  follow(bounds: Rect | null): boolean {
    const { camera, opened, options } = this;
    if (isGrid(opened.world.surface) || options.zoom || options.loop === UNCOUNTED || opened.view) return false;
    // A loop keeps room for all that it has shown, so that it starts again without a jump.
    this.bounds = options.loop ? around(this.bounds, bounds) : bounds;
    if (!camera || this.chosen) return false;
    this.camera = following(camera, this.stage(), this.bounds);
    return this.camera !== camera;
  }

  /** About the middle, unless a pixel is given. */
  zoom(levels: number, about?: Pixel): void {
    this.move((camera, stage) => {
      const middle = { x: stage.screen.width / 2, y: stage.screen.height / 2 };
      return zoomed(camera, stage, levels, about ?? middle, this.bounds);
    });
  }

  pan(by: Pixel): void {
    this.move((camera, stage) => panned(camera, stage, by));
  }

  /** Forgets the visitor's moves. */
  release(): void {
    this.camera = this.chosen = null;
  }

  private move(change: (camera: Camera, stage: Stage) => Camera): void {
    if (!this.camera) return;
    // Once the visitor has moved the view, cells may be zoomed as large as in the application.
    this.chosen ??= viewOf(this.camera, this.stage());
    const stage = this.stage();
    this.camera = change(showing(stage, this.chosen), stage);
    this.chosen = viewOf(this.camera, stage);
  }

  private stage(): Stage {
    const { world, view } = this.opened;
    const largestCell = this.chosen ? undefined : (this.options.zoom ?? (view ? undefined : FITTED_CELL));
    return { surface: world.surface, screen: this.screen!, cellShape: 1, largestCell };
  }

  private firstCamera(): Camera {
    const stage = this.stage();
    const { view } = this.opened;
    const { zoom } = this.options;
    if (this.chosen) return showing(stage, this.chosen);
    if (zoom) return showing(stage, atZoom(view ?? viewOfCells(this.bounds ?? ONE_CELL), stage.screen, zoom));
    return view ? showing(stage, view) : fitted(stage, this.bounds);
  }
}

const ONE_CELL: Rect = { x: 0n, y: 0n, width: 1n, height: 1n };

/** What the screen holds around the middle of a view, at so many CSS pixels a cell. */
function atZoom(view: View, screen: Screen, zoom: number): View {
  const cell =
    Number(viewOfCells(ONE_CELL).width) / Math.max(zoom * screen.pixelRatio, Math.round(zoom * screen.pixelRatio));
  const [width, height] = [screen.width, screen.height].map((pixels) => BigInt(Math.floor(pixels * cell)));
  return { x: view.x + (view.width - width) / 2n, y: view.y + (view.height - height) / 2n, width, height };
}
