import { Directive, ElementRef, computed, effect, inject, untracked } from '@angular/core';
import type { Picture } from '../../core/display/paint';
import { accentsOn } from '../../core/display/palette';
import { Tint } from '../../core/display/tints';
import { type PixelRect, type Viewport, cellSize, pixelsOf, sampleEdges } from '../../core/display/viewport';
import { piecesOf } from '../../core/editing/areas';
import type { Point, Rect } from '../../core/geometry';
import { baseOf } from '../../core/rules/families';
import { CONWAY, neighborMask, range } from '../../core/rules/rule';
import { EditorModel } from '../../model/editor.model';
import { PanelsModel } from '../../model/panels.model';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { ViewportModel } from '../../model/viewport.model';
import { WorkbenchPainter } from './workbench-painter';

const SMALLEST_OUTLINED_CELL = 6;
const SMALLEST_NUMBERED_CELL = 16;

/**
 * Draws the crosshair, cursor, selection and lanes on a second canvas above the grid, so that moving the pointer
 * repaints no cells.
 */
@Directive({ selector: 'canvas[appOverlay]' })
export class OverlayDirective {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly editor = inject(EditorModel);
  private readonly view = inject(ViewportModel);
  private readonly settings = inject(SettingsModel);
  private readonly panels = inject(PanelsModel);
  private readonly frame = inject(SimulationModel).frame;
  private readonly status = inject(SimulationModel).status;
  private readonly explained = computed(() => (this.panels.isOpen('explain') ? this.frame() : undefined));

  /** Frames without lanes need no new overlay. */
  private readonly lanes = computed(() => this.frame()?.lanes ?? [], { equal: (a, b) => a.length + b.length === 0 });

  constructor() {
    effect(() => this.draw());
  }

  private draw(): void {
    const { width, height, pixelRatio } = this.view.screen();
    const context = this.canvas.getContext('2d');
    if (!context) return;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    context.clearRect(0, 0, width, height);

    const accents = accentsOn(this.settings.colors().background);
    const workbench = new WorkbenchPainter(context, this.view.viewport(), accents, pixelRatio);
    const ending = this.editor.prospect()?.cells;
    if (ending) workbench.ending(ending);
    for (const lane of this.lanes()) workbench.lane(lane);

    const painter = new OverlayPainter(context, this.view.viewport(), accents, pixelRatio);
    const selection = this.editor.selection();
    const pointed = this.editor.pointed();
    const explained = this.explained();
    const counted = this.panels.tour()?.step.showsCounts && this.frame();
    if (counted) painter.neighborCounts(counted, neighborMask(baseOf(untracked(this.status).rule) ?? CONWAY));
    for (const { rect } of selection ? piecesOf(selection, this.view.stage().surface) : []) painter.selection(rect);
    if (pointed && this.settings.values().crosshair && !this.panels.talk()) painter.crosshair(pointed);
    if (explained) painter.comingChanges(explained);
    for (const neighbor of explained?.inspection?.neighbors ?? []) painter.neighbor(neighbor);
    if (this.editor.cursorVisible()) painter[this.panels.talk() ? 'ring' : 'cursor'](this.editor.cursor());
  }
}

/** Draws what points at cells without being cells: the crosshair, the cursor, the selection and explanations. */
class OverlayPainter {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly viewport: Viewport,
    private readonly accents: ReturnType<typeof accentsOn>,
    /** One CSS pixel. */
    private readonly unit: number,
  ) {}

  crosshair(cell: Point): void {
    const { x, y, width, height } = this.boxOf(cell);
    const opacity = cellSize(this.viewport) > 2 ? 0.08 : 0.35;
    this.fill({ x, y: 0, width, height: this.viewport.y.size }, this.accents.focus, opacity);
    this.fill({ x: 0, y, width: this.viewport.x.size, height }, this.accents.focus, opacity);
    this.outline(this.boxOf(cell), this.accents.focus, 1);
  }

  cursor(cell: Point): void {
    const box = this.boxOf(cell);
    const gap = Math.max(0, 4 * this.unit - box.width);
    this.outline(
      { x: box.x - gap, y: box.y - gap, width: box.width + 2 * gap, height: box.height + 2 * gap },
      this.accents.focus,
      2,
    );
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
    const box = pixelsOf(this.viewport, rect);
    this.fill(box, this.accents.focus, 0.14);
    this.outline(box, this.accents.focus, 1);
  }

  neighbor(cell: Point): void {
    this.fill(this.boxOf(cell), this.accents.highlight, 0.1);
    this.outline(this.boxOf(cell), this.accents.highlight, cellSize(this.viewport) < SMALLEST_OUTLINED_CELL ? 1 : 2);
  }

  /** A plus for each coming birth and a cross for each coming death, so that color is not the only sign. */
  comingChanges({ viewport, tints }: Picture): void {
    if (!tints || cellSize(viewport) < SMALLEST_OUTLINED_CELL) return;
    const columns = sampleEdges(viewport.x);
    const rows = sampleEdges(viewport.y);
    const births = new Path2D();
    const deaths = new Path2D();
    const arm = cellSize(viewport) / 4;
    tints.forEach((tint, sample) => {
      if (tint !== Tint.comingBirth && tint !== Tint.comingDeath) return;
      const column = sample % (columns.length - 1);
      const row = Math.floor(sample / (columns.length - 1));
      const x = (columns[column] + columns[column + 1] + 1) / 2;
      const y = (rows[row] + rows[row + 1] + 1) / 2;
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
  neighborCounts({ viewport, shades }: Picture, mask: number): void {
    const size = cellSize(viewport);
    if (size < SMALLEST_NUMBERED_CELL * this.unit) return;
    const columns = sampleEdges(viewport.x);
    const rows = sampleEdges(viewport.y);
    const width = columns.length - 1;
    const places = range(0, 8).filter((place) => mask & (256 >> place));
    Object.assign(this.context, {
      font: `600 ${size * 0.45}px system-ui`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    // The outermost cells have neighbors that are out of view.
    for (const row of range(1, rows.length - 3)) {
      for (const column of range(1, width - 2)) {
        const at = row * width + column;
        const count = places.filter(
          (place) => shades[at + (Math.floor(place / 3) - 1) * width + (place % 3) - 1],
        ).length;
        if (count === 0 && !shades[at]) continue;
        Object.assign(this.context, {
          fillStyle: shades[at] ? this.accents.paper : this.accents.ink,
          globalAlpha: shades[at] ? 1 : 0.6,
        });
        this.context.fillText(
          String(count),
          (columns[column] + columns[column + 1]) / 2,
          (rows[row] + rows[row + 1]) / 2 + size / 30,
        );
      }
    }
    this.context.globalAlpha = 1;
  }

  private boxOf(cell: Point): PixelRect {
    return pixelsOf(this.viewport, { ...cell, width: 1n, height: 1n });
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

/** Two strokes at right angles through a point, one of them reaching `dx`, `dy` from it. */
function addCross(path: Path2D, x: number, y: number, dx: number, dy: number): void {
  path.moveTo(x - dx, y - dy);
  path.lineTo(x + dx, y + dy);
  path.moveTo(x + dy, y - dx);
  path.lineTo(x - dy, y + dx);
}
