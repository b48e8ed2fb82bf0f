import { boundsOfAnnotations } from '../core/display/annotation-layout';
import {
  type Camera,
  fitted,
  following,
  hasHexagons,
  panned,
  type Screen,
  showing,
  type Stage,
  type View,
  viewAtZoom,
  viewOf,
  viewOfCells,
  viewportOf,
  zoomed,
} from '../core/display/camera';
import { scriptedView } from '../core/display/script-view';
import type { Pixel, Viewport } from '../core/display/viewport';
import { around, centerOf, type Rect } from '../core/geometry';
import { isGrid } from '../core/rules/surface';
import type { Tally } from '../player/worlds';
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
    this.bounds = around(opened.bounds, boundsOfAnnotations(opened.annotations, opened.world.generation));
  }

  aim(screen: Screen): Viewport {
    if (screen !== this.screen) this.camera = null;
    this.screen = screen;
    return viewportOf((this.camera ??= this.firstCamera()), this.stage());
  }

  /** Takes the pattern's latest bounds, and says whether the camera has moved for them. */
  follow({ bounds: cells, generation }: Tally): boolean {
    const { camera, opened, options } = this;
    const isHeld = options.zoom || options.loop === UNCOUNTED || opened.playback.track || this.hasGivenView();
    if (isGrid(opened.world.surface) || isHeld) return false;
    const bounds = around(cells, boundsOfAnnotations(opened.annotations, generation));
    // A loop keeps room for all that it has shown, so that it starts again without a jump.
    this.bounds = (options.loop ?? opened.playback.loop) ? around(this.bounds, bounds) : bounds;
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

  private hasGivenView(): boolean {
    const { view, playback } = this.opened;
    return [view, playback.x, playback.y, playback.zoom].some((part) => part !== null);
  }

  private stage(): Stage {
    const { surface, rule } = this.opened.world;
    const largestCell = this.chosen
      ? undefined
      : (this.options.zoom ?? (this.hasGivenView() ? undefined : FITTED_CELL));
    return { surface, screen: this.screen!, cellShape: 1, largestCell, hasHexagons: hasHexagons(rule) };
  }

  private firstCamera(): Camera {
    const stage = this.stage();
    const { playback, bounds, world } = this.opened;
    const view = this.opened.view ?? scriptedView(playback, stage, bounds, world.generation);
    const { zoom } = this.options;
    if (this.chosen) return showing(stage, this.chosen);
    if (zoom)
      return showing(stage, viewAtZoom(centerOf(view ?? viewOfCells(this.bounds ?? ONE_CELL)), stage.screen, zoom));
    return view ? showing(stage, view) : fitted(stage, this.bounds);
  }
}

const ONE_CELL: Rect = { x: 0n, y: 0n, width: 1n, height: 1n };
