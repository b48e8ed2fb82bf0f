import type { Bitmap } from '../../pattern/bitmap';
import type { Tree } from '../../pattern/forest';
import type { Rule } from '../../rules/rule';
import { cellOnGrid, type Grid } from '../../rules/surface';
import { CycleWatch } from '../grid/cycle-watch';
import { bandRowsFor, marginFor, type SheetRunner, type Sheet, type Sheets } from './sheets';

/** A list of spans in the module's memory: see `copySpans`. */
type Spans = readonly [address: number, count: number];

/** A larger grid is not watched for a cycle, which takes three copies of it. */
const MOST_WATCHED_CELLS = 2 ** 24;

const HALO_CELLS_AT_ONCE = 2 ** 15;

/** A bounded grid on two sheets, which swap at each generation. Each has a halo as wide as the rule reaches. */
export class GridRunner implements SheetRunner {
  readonly area: number;
  period?: bigint;
  private readonly stride: number;
  /** From the start of a sheet's halo to its top left cell. */
  private readonly lead: number;
  private edges?: { readonly halo: Spans; readonly frozen: Spans };
  private readonly work: number;
  private readonly watch = new CycleWatch();

  private current: number;
  private next: number;

  constructor(
    private readonly sheets: Sheets,
    private readonly tree: Tree,
    private readonly grid: Grid,
    private readonly rule: Rule,
  ) {
    const { range } = rule;
    this.area = grid.columns * grid.rows;
    // The cells start on a whole vector, and a kernel's overrun stays within the row.
    const margin = marginFor(range);
    const vectors = Math.ceil((margin + grid.columns + range) / 16);
    this.stride = (vectors | 1) * 16;
    this.lead = range * this.stride + margin;
    sheets.reset(1);
    [this.current, this.next] = [0, 1].map(() => sheets.allocate((grid.rows + 2 * range) * this.stride));
    this.work = sheets.allocateWork(range, this.stride);

    sheets.spread(tree.root, tree.level, this.sheet());
  }

  *step(phase: number): Generator<void, void> {
    const { current, next, lead, stride, grid, work } = this;
    const { wasm } = this.sheets;
    const { halo, frozen } = (this.edges ??= yield* this.listEdges());
    wasm.copySpans(current, current, ...halo);
    const bandRows = bandRowsFor(this.rule, grid.columns);
    for (let top = 0; top < grid.rows; top += bandRows) {
      if (top > 0) yield;
      const bottom = Math.min(top + bandRows, grid.rows);
      wasm.stepBand(current + lead, stride, next + lead, stride, grid.columns, top, bottom, phase, work);
    }
    wasm.copySpans(next, current, ...frozen);
    this.current = next;
    this.next = current;
    const period = !this.period && this.area <= MOST_WATCHED_CELLS && this.watch.periodAt(this.bitmap());
    if (period) this.period = BigInt(period);
  }

  save(): Tree {
    return { ...this.tree, root: this.sheets.gather(this.tree.level, this.sheet()) };
  }

  private sheet(): Sheet {
    return { address: this.current + this.lead, stride: this.stride, width: this.grid.columns, height: this.grid.rows };
  }

  /** The cells' bytes as bits. */
  private bitmap(): Bitmap {
    const { address, stride, width, height } = this.sheet();
    const words = new Uint32Array(this.sheets.buffer, address, (height * stride) / 4);
    return { words, wordsPerRow: stride / 4, width: 8 * width, height };
  }

  /** A wide halo around a large grid has millions of cells, so listing them is a part of the first generation. */
  private *listEdges(): Generator<void, { halo: Spans; frozen: Spans }> {
    const { grid } = this;
    const halo = yield* this.spansOfRing(-this.rule.range, 0, (x, y) => cellOnGrid(grid, x, y));
    const frozen: Spans = grid.edges === 'frozen' ? yield* this.spansOfRing(0, 1, (x, y) => [x, y]) : [0, 0];
    return { halo, frozen };
  }

  /** Where the cells come from that lie from `outer` to `inner` cells within the grid's edges. */
  private *spansOfRing(
    outer: number,
    inner: number,
    sourceOf: (x: number, y: number) => number[] | null,
  ): Generator<void, Spans> {
    const { columns, rows } = this.grid;
    const offsetOf = (x: number, y: number): number => this.lead + y * this.stride + x;
    const spans: number[] = [];
    let listed = 0;
    let nextTo = -1;
    let nextFrom = -1;
    for (let y = outer; y < rows - outer; y++) {
      for (let x = outer; x < columns - outer; x++) {
        if (x === inner && y >= inner && y < rows - inner) x = Math.max(x, columns - inner);
        const source = sourceOf(x, y);
        const to = offsetOf(x, y);
        const from = source ? offsetOf(source[0], source[1]) : -1;
        if (to === nextTo && from === nextFrom) spans[spans.length - 1]++;
        else spans.push(to, from, 1);
        nextTo = to + 1;
        nextFrom = source ? from + 1 : -1;
        if (++listed % HALO_CELLS_AT_ONCE === 0) yield;
      }
    }
    const address = this.sheets.allocate(4 * spans.length);
    new Int32Array(this.sheets.buffer, address).set(spans);
    return [address, spans.length / 3];
  }
}
