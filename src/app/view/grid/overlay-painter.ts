import { hexagonIn, parallelogramOf } from '../../core/display/hexagons';
import { NO_COUNT } from '../../core/display/neighbor-counts';
import type { Picture } from '../../core/display/paint';
import type { accentsOn } from '../../core/display/palette';
import { Tint } from '../../core/display/tints';
import {
  type PixelRect,
  type Viewport,
  cellSize,
  pixelsOf,
  rasterOf,
  sampleBoxes,
  visibleCells,
} from '../../core/display/viewport';
import { grown, intersection, type Point, type Rect } from '../../core/geometry';
import type { Pattern } from '../../core/pattern/pattern';
import { renderPattern } from '../../core/pattern/render';

const SMALLEST_OUTLINED_CELL = 6;
/** In CSS pixels. */
const LEGIBLE_DIGIT = 11;

/** Draws what points at cells without being cells: the crosshair, the cursor, the selection, explanations and a challenge's marks. */
export class OverlayPainter {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly viewport: Viewport,
    private readonly accents: ReturnType<typeof accentsOn>,
    /** One CSS pixel. */
    private readonly unit: number,
  ) {}

  crosshair(cell: Point): void {
    const { y, height } = this.boxOf(cell);
    const opacity = cellSize(this.viewport) > 2 ? 0.08 : 0.35;
    const visible = grown(visibleCells(this.viewport), BigInt(this.viewport.y.size));
    this.fillCells({ x: cell.x, y: visible.y, width: 1n, height: visible.height }, this.accents.focus, opacity);
    this.fill({ x: 0, y, width: this.viewport.x.size, height }, this.accents.focus, opacity);
    this.outlineCells(rectOf(cell), this.accents.focus, 1);
  }

  /** Around a tiny cell, it keeps its distance. */
  cursor(cell: Point): void {
    const { x, y, width, height } = this.boxOf(cell);
    const gap = 4 * this.unit - width;
    if (gap <= 0) return this.outlineCells(rectOf(cell), this.accents.focus, 2);
    this.outline({ x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap }, this.accents.focus, 2);
  }

  /** Large enough to be seen from the back of a room. */
  ring(cell: Point): void {
    const { x, y, width, height } = this.boxOf(cell);
    Object.assign(this.context, { strokeStyle: this.accents.highlight, lineWidth: 6 * this.unit });
    this.context.beginPath();
    this.context.arc(x + width / 2, y + height / 2, Math.max(width, height, 32 * this.unit), 0, 2 * Math.PI);
    this.context.stroke();
  }

  selection(rect: Rect): void {
    this.fillCells(rect, this.accents.focus, 0.14);
    this.outlineCells(rect, this.accents.focus, 1);
  }

  neighbor(cell: Point): void {
    this.fillCells(rectOf(cell), this.accents.highlight, 0.1);
    this.outlineCells(rectOf(cell), this.accents.highlight, cellSize(this.viewport) < SMALLEST_OUTLINED_CELL ? 1 : 2);
  }

  /** A plus for each coming birth and a cross for each coming death, so that color is not the only sign. */
  comingChanges({ viewport, tints }: Picture): void {
    if (!tints || cellSize(viewport) < SMALLEST_OUTLINED_CELL) return;
    const boxOf = sampleBoxes(viewport);
    const births = new Path2D();
    const deaths = new Path2D();
    const arm = cellSize(viewport) / 4;
    tints.forEach((tint, sample) => {
      if (tint !== Tint.comingBirth && tint !== Tint.comingDeath) return;
      const box = boxOf(sample);
      const x = box.x + (box.width + 1) / 2;
      const y = box.y + (box.height + 1) / 2;
      if (tint === Tint.comingBirth) addCross(births, x, y, arm, 0);
      else addCross(deaths, x, y, arm, arm);
    });
    this.context.lineWidth = Math.max(1, arm / 2);
    this.context.strokeStyle = this.accents.birth;
    this.context.stroke(births);
    this.context.strokeStyle = this.accents.paper;
    this.context.stroke(deaths);
  }

  /** Writes in each cell how many of its neighbors live, unless it is dead and has none. */
  neighborCounts({ viewport, shades }: Picture, counts: Uint8Array): void {
    const size = cellSize(viewport);
    const boxOf = sampleBoxes(viewport);
    const font = `600 ${Math.max(size * 0.45, Math.min(size * 0.8, LEGIBLE_DIGIT * this.unit))}px system-ui`;
    Object.assign(this.context, { font, textAlign: 'center', textBaseline: 'middle' });
    counts.forEach((count, at) => {
      if (count === NO_COUNT) return;
      Object.assign(this.context, {
        fillStyle: shades[at] ? this.accents.paper : this.accents.ink,
        globalAlpha: shades[at] ? 1 : 0.6,
      });
      const box = boxOf(at);
      this.context.fillText(String(count), box.x + box.width / 2, box.y + box.height / 2 + size / 30);
    });
    this.context.globalAlpha = 1;
  }

  /** Where a challenge may be drawn in. All else is dimmed. */
  area(rect: Rect): void {
    const { x, y } = this.viewport;
    this.fill({ x: 0, y: 0, width: x.size, height: y.size }, this.accents.ink, 0.08);
    this.context.globalCompositeOperation = 'destination-out';
    this.fillCells(rect, this.accents.ink, 1);
    this.context.globalCompositeOperation = 'source-over';
    this.outlineCells(rect, this.accents.focus, 2);
  }

  /** A challenge's target. */
  faintCells(cells: Pattern): void {
    for (const box of this.boxesOf(cells)) this.fill(box, this.accents.focus, 0.2);
  }

  markedCells(cells: Pattern): void {
    for (const box of this.boxesOf(cells)) this.outline(box, this.accents.highlight, 2);
  }

  /** Each has a keyhole, or where it is too small for that, is only paler. */
  lockedCells(cells: Pattern): void {
    const keyholes = new Path2D();
    for (const box of this.boxesOf(cells)) {
      const radius = box.width / 8;
      const x = box.x + box.width / 2;
      const y = box.y + box.height / 2 - radius / 2;
      this.fill(box, this.accents.paper, 0.3);
      if (radius < this.unit) continue;
      keyholes.moveTo(x, y);
      keyholes.arc(x, y, radius, 0, 2 * Math.PI);
      keyholes.rect(x - radius / 2, y, radius, 2.2 * radius);
    }
    this.context.fillStyle = this.accents.paper;
    this.context.fill(keyholes);
  }

  private boxesOf(cells: Pattern): PixelRect[] {
    const boxOf = sampleBoxes(this.viewport);
    const boxes: PixelRect[] = [];
    renderPattern(cells, rasterOf(this.viewport)).forEach((shade, sample) => shade && boxes.push(boxOf(sample)));
    return boxes;
  }

  private boxOf(cell: Point): PixelRect {
    return pixelsOf(this.viewport, rectOf(cell));
  }

  private fillCells(rect: Rect, color: string, opacity: number): void {
    if (!this.viewport.hexagons) return this.fill(pixelsOf(this.viewport, rect), color, opacity);
    Object.assign(this.context, { fillStyle: color, globalAlpha: opacity });
    this.context.fill(this.pathAroundHexagons(rect));
    this.context.globalAlpha = 1;
  }

  private outlineCells(rect: Rect, color: string, cssWidth: number): void {
    if (!this.viewport.hexagons) return this.outline(pixelsOf(this.viewport, rect), color, cssWidth);
    Object.assign(this.context, { strokeStyle: color, lineWidth: (cssWidth + 0.5) * this.unit });
    this.context.stroke(this.pathAroundHexagons(rect));
  }

  private pathAroundHexagons(rect: Rect): Path2D {
    const path = new Path2D();
    // Corners that are far out of view have no exact pixels, and would bend the sides.
    const near = intersection(rect, grown(visibleCells(this.viewport), 2n));
    if (!near) return path;
    const isOneCell = rect.width === 1n && rect.height === 1n;
    for (const { x, y } of isOneCell ? hexagonIn(this.boxOf(rect)) : parallelogramOf(this.viewport, near))
      path.lineTo(x, y);
    path.closePath();
    return path;
  }

  private fill({ x, y, width, height }: PixelRect, color: string, opacity: number): void {
    Object.assign(this.context, { fillStyle: color, globalAlpha: opacity });
    this.context.fillRect(x, y, width, height);
    this.context.globalAlpha = 1;
  }

  /** Lies on whole pixels, starting from the grid lines on both sides, but inside a side that ends the canvas. */
  private outline({ x, y, width, height }: PixelRect, color: string, cssWidth: number): void {
    const lineWidth = Math.max(1, Math.round(cssWidth * this.unit));
    Object.assign(this.context, { strokeStyle: color, lineWidth });
    const sides = (start: number, length: number, size: number): number[] => [
      start === 0 ? lineWidth / 2 : start + 1 - lineWidth / 2,
      start + length === size ? size - lineWidth / 2 : start + length + lineWidth / 2,
    ];
    const [left, right] = sides(x, width, this.viewport.x.size);
    const [top, bottom] = sides(y, height, this.viewport.y.size);
    this.context.strokeRect(left, top, right - left, bottom - top);
  }
}

function rectOf({ x, y }: Point): Rect {
  return { x, y, width: 1n, height: 1n };
}

/** Two strokes at right angles through a point, one of them reaching `dx`, `dy` from it. */
function addCross(path: Path2D, x: number, y: number, dx: number, dy: number): void {
  path.moveTo(x - dx, y - dy);
  path.lineTo(x + dx, y + dy);
  path.moveTo(x + dy, y - dx);
  path.lineTo(x - dy, y + dx);
}
