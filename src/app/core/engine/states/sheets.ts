import { TRANSFER_LEVEL, TRANSFER_SIDE } from '../../../../../assembly/states/layout';
import { EMPTY, type NodeId, type Tree } from '../../pattern/forest';
import type { Rule } from '../../rules/rule';
import binary from '../sheets.wasm';
import { doesNotFit, instanceOf } from '../wasm-module';
import { type ProgramExports, KernelRuleLoader } from './kernel-rule';
import type { StateHeap } from './state-heap';

/** See assembly/sheets. Every parameter is an address, a size or a count. */
type SheetExports = ProgramExports &
  Record<'copyRect' | 'copySpans' | 'stepBand' | 'surroundTile', (...parameters: number[]) => void> &
  Record<'heapBase' | 'reachOf', (...parameters: number[]) => number>;

/** A rectangle of cells, a byte each. */
export interface Sheet {
  readonly address: number;
  readonly stride: number;
  readonly width: number;
  readonly height: number;
}

/** A tree's cells, laid out to go a generation at a time. */
export interface SheetRunner {
  /**
   * Computes a generation, and yields about once a millisecond. Until it returns, the runner's cells are those of the
   * generation before. So they are whole if it refuses, because they outgrow the memory.
   */
  step(phase: number): Generator<void, void>;
  /** The generations after which the cells come back, once that is known. */
  readonly period?: bigint;
  /** Only within the heap's `withRoom`. */
  save(): Tree;
  /** How many cells it goes through in a step. */
  readonly area: number;
}

const PAGE_BYTES = 65_536;

/** Addresses stay below this, so that they come back from the module as positive numbers. */
const MAX_BYTES = 2 ** 31;

/** Kernels read and write a little past a sheet. */
const MARGIN_BYTES = 64;

/** About a millisecond of work, in cells times the spans that each of them sums. */
const WORK_AT_ONCE = 1 << 21;

/** How many rows of this width are computed between two looks at the clock. */
export function bandRowsFor(rule: Rule, width: number): number {
  const spans = rule.kind === 'range' && rule.neighborhood === 'circular' ? 2 * rule.range + 1 : 1;
  return Math.ceil(WORK_AT_ONCE / (width * spans));
}

/** The whole vectors that stand beside a sheet's cells, for a rule of this range. */
export function marginFor(range: number): number {
  return Math.ceil(range / 16) * 16;
}

/** The memory of one runner at a time. */
export class Sheets {
  readonly wasm = instanceOf<SheetExports>(binary);
  readonly programs = new KernelRuleLoader(this.wasm);
  private readonly transfer = this.wasm.heapBase();
  private top = 0;
  private limit = 0;

  constructor(
    readonly heap: StateHeap,
    private readonly capBytes: number,
  ) {}

  get buffer(): ArrayBuffer {
    return this.wasm.memory.buffer;
  }

  /** Frees everything, for a runner that may take this share of the cap. */
  reset(share: number): void {
    this.top = this.transfer;
    this.limit = Math.min(MAX_BYTES, this.top + this.capBytes * share);
    this.allocate(TRANSFER_SIDE ** 2);
  }

  /** Zeroed memory. */
  allocate(bytes: number): number {
    const start = this.top;
    const end = this.top + Math.ceil(bytes / MARGIN_BYTES + 1) * MARGIN_BYTES;
    if (end > this.limit) throw doesNotFit('The pattern', this.capBytes);
    new Uint8Array(this.buffer).fill(0, start, end);
    const { byteLength } = this.buffer;
    try {
      // Growing the memory is slow, so it grows by more than is needed.
      const wanted = Math.min(this.limit, end + (end - this.transfer) / 4);
      if (end > byteLength) this.wasm.memory.grow(Math.ceil((wanted - byteLength) / PAGE_BYTES));
    } catch {
      throw doesNotFit('The pattern', byteLength);
    }
    this.top = end;
    return start;
  }

  /** What a wide neighborhood's sums need, for a sheet of this stride. */
  allocateWork(range: number, stride: number): number {
    return this.allocate((2 * range + 7) * 4 * (stride + 48));
  }

  /** Puts a node's cells on an empty sheet, from its top left. */
  spread(node: NodeId, level: number, sheet: Sheet): void {
    if (node === EMPTY) return;
    if (level > TRANSFER_LEVEL) {
      return quadrantsOf(sheet, level).forEach((part, at) => this.spread(this.heap.child(node, at), level - 1, part));
    }
    this.transferCells().set(this.heap.unpacked(node, level));
    this.wasm.copyRect(sheet.address, sheet.stride, this.transfer, TRANSFER_SIDE, sheet.width, sheet.height);
  }

  /** The node that has a sheet at its top left. Only within the heap's `withRoom`. */
  gather(level: number, sheet: Sheet): NodeId {
    if (sheet.width <= 0 || sheet.height <= 0) return EMPTY;
    if (level > TRANSFER_LEVEL) {
      const [nw, ne, sw, se] = quadrantsOf(sheet, level).map((part) => this.gather(level - 1, part));
      return this.heap.join(nw, ne, sw, se);
    }
    const cells = this.transferCells().fill(0);
    this.wasm.copyRect(this.transfer, TRANSFER_SIDE, sheet.address, sheet.stride, sheet.width, sheet.height);
    return this.heap.packed(cells);
  }

  private transferCells(): Uint8Array {
    return new Uint8Array(this.buffer, this.transfer, TRANSFER_SIDE ** 2);
  }
}

function quadrantsOf({ address, stride, width, height }: Sheet, level: number): Sheet[] {
  const half = 1 << (level - 1);
  return [0, 1, 2, 3].map((quadrant) => {
    const x = (quadrant & 1) * half;
    const y = (quadrant >> 1) * half;
    const size = { width: Math.min(half, width - x), height: Math.min(half, height - y) };
    return { address: address + y * stride + x, stride, ...size };
  });
}
