import { computed, Directive, effect, ElementRef, inject } from '@angular/core';
import type { CellsOfPeriod } from '../../core/analysis/cycle-measures';
import { layOut } from '../../core/display/annotation-layout';
import { accentsOn } from '../../core/display/palette';
import { periodColor } from '../../core/display/period-colors';
import { cellSize, rasterOf, sampleBoxes, sameViewport, type Viewport } from '../../core/display/viewport';
import { renderPattern } from '../../core/pattern/render';
import { changesWithTime } from '../../core/script/annotations';
import { AnalysisModel } from '../../model/analysis.model';
import { ScriptModel } from '../../model/script.model';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { ViewportModel } from '../../model/viewport.model';
import { paintAnnotations } from '../../player/annotation-painter';

/** In CSS pixels. A period is written in cells of at least this size. */
const SMALLEST_NUMBERED_CELL = 18;
/** A dot covers this share of its cell's side, which leaves the cell's own color in sight. */
const DOT_SHARE = 0.72;

/** Draws labels, arrows and the periods of cells on a canvas of their own, which a run and the pointer leave alone. */
@Directive({ selector: 'canvas[appAnnotations]' })
export class AnnotationsDirective {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly frame = inject(SimulationModel).frame;
  private readonly annotations = inject(ScriptModel).annotations;
  private readonly periods = inject(AnalysisModel).cellPeriods;
  private readonly colors = inject(SettingsModel).colors;
  private readonly screen = inject(ViewportModel).screen;

  private readonly isBlank = computed(() => this.annotations().length + this.periods().length === 0);
  private readonly areTimed = computed(() => this.annotations().some(changesWithTime));
  /** These two are the frame's, so that labels move together with their cells. */
  private readonly viewport = computed(() => (this.isBlank() ? undefined : this.frame()?.viewport), {
    equal: (a, b) => (a && b ? sameViewport(a, b) : a === b),
  });
  private readonly generation = computed(() => (this.areTimed() ? (this.frame()?.generation ?? 0n) : 0n));

  constructor() {
    effect(() => this.draw());
  }

  private draw(): void {
    const viewport = this.viewport();
    // A canvas without pixels costs nothing to show.
    const size = { width: viewport?.x.size ?? 0, height: viewport?.y.size ?? 0 };
    if (this.canvas.width !== size.width || this.canvas.height !== size.height) Object.assign(this.canvas, size);
    const context = viewport && this.canvas.getContext('2d');
    if (!context) return;
    const unit = this.screen().pixelRatio;
    context.clearRect(0, 0, size.width, size.height);
    paintPeriods(context, viewport, this.periods(), unit);
    const { ink } = accentsOn(this.colors().background);
    paintAnnotations(context, layOut(this.annotations(), viewport, { generation: this.generation(), ink, unit }));
  }
}

function paintPeriods(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  periods: readonly CellsOfPeriod[],
  unit: number,
): void {
  const side = cellSize(viewport);
  const boxOf = sampleBoxes(viewport);
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  periods.forEach(({ period, cells }, index) => {
    const digits = String(period);
    context.font = `600 ${(side * 0.9) / Math.max(2, digits.length)}px system-ui`;
    renderPattern(cells, rasterOf(viewport)).forEach((shade, sample) => {
      if (!shade) return;
      const box = boxOf(sample);
      const x = box.x + (box.width + 1) / 2;
      const y = box.y + (box.height + 1) / 2;
      context.fillStyle = periodColor(periods, index);
      context.beginPath();
      context.arc(x, y, Math.max(1, (side * DOT_SHARE) / 2), 0, 2 * Math.PI);
      context.fill();
      context.fillStyle = '#ffffff';
      if (side >= SMALLEST_NUMBERED_CELL * unit) context.fillText(digits, x, y + side / 30);
    });
  });
}
