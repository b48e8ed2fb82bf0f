import uPlot from 'uplot';
import type { Chart, Sample } from '../../../core/history/series';
import { brief } from '../../../core/numbers';

export interface PlotEvents {
  /** The index of the sample under the pointer. */
  point(index: number | null): void;
  pick(index: number): void;
}

/** The chart library's numbers are doubles, so longer ones are divided by a power of ten. */
const MOST_DIGITS = 9;
/** The pixels to the left and right of the axis of generations. The timeline has the same, in dock.scss. */
const INSETS = { left: 72, right: 52 };
const FONT = '11px system-ui';
/** If the first generation is at least this large, the axis counts from it, to keep its labels short. */
const LATE = 10n ** 6n;

/** The generation that the axis counts from. */
export function axisStart(first: bigint): bigint {
  return first < LATE ? 0n : first;
}

/** Draws a chart with uPlot. Its colors come from the CSS of the element that it is put in. */
export class Plot {
  private readonly plot: uPlot;
  private chart: Chart | null = null;
  private now = 0n;
  private start = 0n;
  private units = { x: 1n, y: 1n };

  constructor(
    private readonly element: HTMLElement,
    events: PlotEvents,
  ) {
    const line = (name: string, width: number, dash?: number[]): uPlot.Series => ({
      stroke: () => this.color(name),
      width,
      dash,
      points: { show: false },
      spanGaps: true,
    });
    const options: uPlot.Options = {
      width: element.clientWidth,
      height: element.clientHeight,
      padding: [8, INSETS.right, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false } },
      scales: {
        x: { time: false, range: (_, least, most) => [least, Math.max(most, least + 1)] },
        y: { range: (_, __, most) => [0, Math.max(1, most * 1.1)] },
      },
      axes: [
        this.axis('x', 20),
        { ...this.axis('y', INSETS.left - 18), label: 'Cells', labelSize: 18, labelFont: FONT },
      ],
      series: [{}, line('population', 2), line('births', 1), line('deaths', 1, [4, 3])],
      hooks: {
        drawClear: [() => this.shadeGaps()],
        draw: [() => this.markPeakAndPresent()],
        setCursor: [({ cursor }) => events.point(cursor.idx ?? null)],
      },
    };
    this.plot = new uPlot(options, [[], [], [], []], element);
    this.plot.over.addEventListener('click', ({ offsetX }) => events.pick(this.plot.posToIdx(offsetX)));
  }

  show(chart: Chart, now: bigint): void {
    const { samples, highest } = chart;
    const unitFor = (largest: bigint): bigint => 10n ** BigInt(Math.max(0, String(largest).length - MOST_DIGITS));
    const column = (count: (sample: Sample) => bigint | undefined): (number | null)[] =>
      samples.map(count).map((value) => (value === undefined ? null : this.scaled('y', value)));
    this.chart = chart;
    this.now = now;
    this.start = axisStart(samples[0].generation);
    this.units = { x: unitFor(samples[samples.length - 1].generation - this.start), y: unitFor(highest.population) };
    this.plot.setData([
      samples.map((sample) => this.scaled('x', sample.generation)),
      column((sample) => sample.population),
      column((sample) => sample.turnover?.births),
      column((sample) => sample.turnover?.deaths),
    ]);
  }

  pointAt(sample: Sample | null): void {
    this.plot.setCursor({ left: sample ? this.plot.valToPos(this.scaled('x', sample.generation), 'x') : -10, top: 0 });
  }

  resize(): void {
    this.plot.setSize({ width: this.element.clientWidth, height: this.element.clientHeight });
  }

  destroy(): void {
    this.plot.destroy();
  }

  private axis(key: 'x' | 'y', size: number): uPlot.Axis {
    const steps = Array.from({ length: MOST_DIGITS + 1 }, (_, power) => [1, 2, 5].map((lead) => lead * 10 ** power));
    return {
      size,
      gap: key === 'x' ? 2 : 4,
      font: FONT,
      space: key === 'x' ? 70 : 22,
      incrs: steps.flat(),
      stroke: () => this.color('text'),
      grid: { stroke: () => this.color('rule'), width: 1 },
      ticks: { show: false },
      values: (_, ticks) =>
        ticks.map(
          (tick) =>
            (key === 'x' && this.start > 0n ? '+' : '') +
            brief(BigInt(Math.round(tick)) * this.units[key], key === 'x' ? 7 : 5),
        ),
    };
  }

  private shadeGaps(): void {
    const { ctx, bbox } = this.plot;
    ctx.save();
    Object.assign(ctx, { fillStyle: this.color('text'), globalAlpha: 0.1 });
    for (const { from, to } of this.chart?.gaps ?? []) {
      const left = this.pixel('x', from - 1n);
      ctx.fillRect(left, bbox.top, this.pixel('x', to + 1n) - left, bbox.height);
    }
    ctx.restore();
  }

  private markPeakAndPresent(): void {
    if (!this.chart) return;
    const { ctx, bbox } = this.plot;
    const { generation, population } = this.chart.highest;
    ctx.save();
    ctx.fillStyle = this.color('text');
    ctx.fillRect(this.pixel('x', this.now), bbox.top, devicePixelRatio, bbox.height);
    ctx.beginPath();
    ctx.arc(this.pixel('x', generation), this.pixel('y', population), 4 * devicePixelRatio, 0, 2 * Math.PI);
    ctx.fill();
    ctx.restore();
  }

  private scaled(key: 'x' | 'y', value: bigint): number {
    return Number((key === 'x' ? value - this.start : value) / this.units[key]);
  }

  private pixel(key: 'x' | 'y', value: bigint): number {
    return this.plot.valToPos(this.scaled(key, value), key, true);
  }

  /** A canvas cannot use CSS variables, so the color is set on the element and read back. */
  private color(name: string): string {
    this.element.style.color = `var(--graph-${name})`;
    return getComputedStyle(this.element).color;
  }
}
