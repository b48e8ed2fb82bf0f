import { coveredPixels } from '../../core/display/axis';
import type { accentsOn } from '../../core/display/palette';
import {
  cellSize,
  type Pixel,
  pixelsOf,
  rasterOf,
  sampleBoxes,
  vectorOf,
  type Viewport,
} from '../../core/display/viewport';
import type { ShownLane } from '../../core/lane';
import type { Pattern } from '../../core/pattern/pattern';
import { renderPattern } from '../../core/pattern/render';

const ENDING_OPACITY = 0.4;
/** In CSS pixels. */
const ARROW = { spacing: 72, size: 5 };
const DASHES = [6, 4];
/** An input's glider stands about so many cells short of its part. */
const INPUT_LEAD = 4;

/** Draws what helps to aim a ghost: lanes, and the cells that the world would end with. */
export class WorkbenchPainter {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly viewport: Viewport,
    private readonly accents: ReturnType<typeof accentsOn>,
    /** One CSS pixel. */
    private readonly unit: number,
  ) {}

  /** As dots smaller than the cells, so that they are not taken for live ones, and hide none. */
  ending(cells: Pattern): void {
    const { context, viewport } = this;
    const boxOf = sampleBoxes(viewport);
    const inset = Math.floor(cellSize(viewport) / 4);
    const shades = renderPattern(cells, rasterOf(viewport));
    context.save();
    Object.assign(context, { fillStyle: this.accents.highlight, globalAlpha: ENDING_OPACITY });
    for (let sample = 0; sample < shades.length; sample++) {
      if (!shades[sample]) continue;
      const { x, y, width, height } = boxOf(sample);
      context.fillRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
    }
    context.restore();
  }

  /** A line with arrows, from a spaceship on to the edge of the view. An input is dashed, and ends at its part. */
  lane(lane: ShownLane): void {
    const { context, viewport, unit } = this;
    const isInput = lane.of === 'input';
    const { start, direction } = this.inPixels(lane);
    const away = isInput ? -1 : 1;
    const length = Math.hypot(viewport.x.size, viewport.y.size) + Math.hypot(start.x, start.y);
    const [left, right] = coveredPixels(viewport.x);
    const [top, bottom] = coveredPixels(viewport.y);
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.translate(start.x, start.y);
    context.rotate(Math.atan2(direction.y, direction.x));
    const strokeStyle = lane.of === 'world' ? this.accents.death : this.accents.focus;
    Object.assign(context, { strokeStyle, lineWidth: 1.5 * unit, globalAlpha: 0.7 });

    context.beginPath();
    for (let along = ARROW.spacing / 2; along * unit < length; along += ARROW.spacing) {
      const tip = away * along * unit;
      context.moveTo(tip - ARROW.size * unit, -ARROW.size * unit);
      context.lineTo(tip, 0);
      context.lineTo(tip - ARROW.size * unit, ARROW.size * unit);
    }
    context.stroke();
    context.setLineDash(isInput ? DASHES.map((dash) => dash * unit) : []);
    context.beginPath();
    context.moveTo(isInput ? INPUT_LEAD * Math.hypot(direction.x, direction.y) : 0, 0);
    context.lineTo(away * length, 0);
    context.stroke();
    context.restore();
  }

  /** Cells need not be square, so a diagonal need not lie at 45°. */
  private inPixels({ from, offset, dx, dy }: ShownLane): { start: Pixel; direction: Pixel } {
    const { x, y, width, height } = pixelsOf(this.viewport, { ...from, width: 1n, height: 1n });
    const shift = vectorOf(this.viewport, offset);
    return {
      start: { x: x + width / 2 + shift.x, y: y + height / 2 + shift.y },
      direction: vectorOf(this.viewport, { x: dx, y: dy }),
    };
  }
}
