import binary from '../grid.wasm';
import type { Grid } from '../../rules/surface';
import { doesNotFit, type ModuleExports, WasmModule } from '../wasm-module';
import { gridKernel } from './kernel';

/** See assembly/grid. A bitmap is the address of its top left cell. */
export interface GridExports extends ModuleExports {
  heapBase(): number;
  setShape(columns: number, rows: number, stride: number): void;
  wrapColumns(bitmap: number): void;
  wrapRows(bitmap: number): void;
  copyCells(bitmap: number, pairs: number, count: number): void;
  copyRing(from: number, to: number): void;
  clearHalo(bitmap: number): void;
  step(from: number, to: number): void;
  countCells(bitmap: number): number;
  countOnlyIn(bitmap: number, other: number): number;
  mergeRows(bitmap: number, merged: number): void;
  expandRow(row: number, column: number, count: number, shades: number): void;
  shadeRow(top: number, height: number, rowShare: number, samples: number, count: number, shades: number): void;
}

export interface Block {
  readonly start: number;
  readonly end: number;
}

const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;
/** Addresses stay below this, so that they come back from the module as positive numbers. */
const MAX_BYTES = 2 ** 31;

/** The bounded engine's module, whose memory all grids share. */
export class GridMemory extends WasmModule<GridExports> {
  /** In order of address. */
  private readonly blocks: Block[] = [];

  constructor(readonly capBytes: number) {
    super(binary, gridKernel);
  }

  /** Zeroed memory for a grid, which must fit under the cap. */
  allocateGrid(bytes: number): Block {
    if (bytes > this.capBytes) throw doesNotFit('The grid', this.capBytes);
    return this.allocate(bytes);
  }

  /** Lends zeroed memory for the length of a call. */
  withScratch<T>(bytes: number, use: (address: number) => T): T {
    const block = this.allocate(bytes);
    try {
      return use(block.start);
    } finally {
      this.free(block);
    }
  }

  free(block: Block): void {
    const index = this.blocks.indexOf(block);
    if (index >= 0) this.blocks.splice(index, 1);
  }

  /** Takes the first gap that is large enough. */
  private allocate(bytes: number): Block {
    const size = Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    let start = this.wasm.heapBase();
    let index = 0;
    while (index < this.blocks.length && this.blocks[index].start - start < size) start = this.blocks[index++].end;
    const block = { start, end: start + size };
    new Uint8Array(this.buffer).fill(0, block.start, block.end);
    this.growTo(block.end);
    this.blocks.splice(index, 0, block);
    return block;
  }

  private growTo(bytes: number): void {
    const pages = Math.ceil((bytes - this.buffer.byteLength) / PAGE_BYTES);
    if (bytes > MAX_BYTES) throw doesNotFit('The grid', MAX_BYTES);
    try {
      if (pages > 0) this.wasm.memory.grow(pages);
    } catch {
      throw doesNotFit('The grid', this.buffer.byteLength);
    }
  }
}

const VECTOR_BYTES = 16;
/** A row also holds the halo cell after it, and a byte for the halo cell before the next. */
const HALO_BITS = 9;
/** The kernels read a little before and after a bitmap's halo rows. */
const MARGIN_BYTES = 64;

/** Where a grid's cells lie in memory. */
export interface Layout {
  /** Bytes from one row to the next. */
  readonly stride: number;
  /** Bytes from the start of a bitmap's space to its top left cell. */
  readonly lead: number;
  /** The space of one bitmap, halo and margins included. */
  readonly bitmapBytes: number;
}

export function layoutOf({ columns, rows }: Grid): Layout {
  const vectors = Math.ceil((columns + HALO_BITS) / (8 * VECTOR_BYTES));
  // Rows a large power of two apart would compete for a few sets of the cache.
  const stride = (vectors % 16 === 0 ? vectors + 1 : vectors) * VECTOR_BYTES;
  return { stride, lead: MARGIN_BYTES + stride, bitmapBytes: (rows + 2) * stride + 2 * MARGIN_BYTES };
}
