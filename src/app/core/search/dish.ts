import { CLUSTER_HEAD_WORDS, LIST_WORDS } from '../../../../assembly/soups/list';
import { tileKernel } from '../engine/plane/tile-kernel';
import binary from '../engine/soups.wasm';
import { type ModuleExports, WasmModule } from '../engine/wasm-module';
import type { Cell } from '../geometry';
import { MEGABYTE } from '../limits';
import type { Rule } from '../rules/rule';

/** See assembly/soups. */
interface SoupExports extends ModuleExports {
  setLimit(bytes: number): void;
  advance(generations: number, work: number): number;
  cellList(): number;
  startFromList(count: number): void;
  matchesList(count: number): number;
  population(): number;
  beginTrace(): void;
  trace(): void;
  listClusters(): number;
}

/** Cells that kept out of reach of all others. */
export interface Cluster {
  readonly left: number;
  readonly top: number;
  /** The same for the same cells anywhere: two characters for each, its x and y from the cluster's corner. */
  readonly shape: string;
}

/** Enough for a soup at its bound on population to have every cell in a tile of its own, with all its neighbors. */
const MEMORY_BYTES = 128 * MEGABYTE;
const ENDLESS_WORK = 2 ** 31 - 1;
/** A function takes only so many arguments. */
const MAX_CLUSTER_CELLS = 2 ** 14;

/** Where one soup after another is run, on tiles that are used again and again. */
export class Dish extends WasmModule<SoupExports> {
  generation = 0;
  private words = new Int32Array(0);

  constructor(rule: Rule) {
    super(binary, tileKernel);
    this.wasm.setLimit(MEMORY_BYTES);
    this.useRule(rule);
  }

  start(cells: readonly Cell[]): void {
    this.wasm.startFromList(this.write(cells));
    this.generation = 0;
  }

  advance(count: number): void {
    this.wasm.advance(count, ENDLESS_WORK);
    this.generation += count;
  }

  population(): number {
    return this.wasm.population();
  }

  /** Whether these are the live cells, and there are no others. */
  holds(cells: readonly Cell[]): boolean {
    return this.wasm.matchesList(this.write(cells)) !== 0;
  }

  /** Starts to note where cells have been. `advanceTracing` goes on with it. */
  beginTrace(): void {
    this.wasm.beginTrace();
  }

  advanceTracing(count: number): void {
    for (let done = 0; done < count; done++) {
      this.advance(1);
      this.wasm.trace();
    }
  }

  /** The cells at the beginning of the trace, in the groups that stayed apart through it. Null if they are too large. */
  clusters(): Cluster[] | null {
    const length = this.wasm.listClusters();
    const list = this.list();
    const clusters: Cluster[] = [];
    for (let head = 0; head < length; head += CLUSTER_HEAD_WORDS + list[head + 2]) {
      const [first, count] = [head + CLUSTER_HEAD_WORDS, list[head + 2]];
      if (count > MAX_CLUSTER_CELLS) return null;
      const codes: number[] = [];
      for (let at = first; at < first + count; at++) codes.push(list[at] & 0xffff, list[at] >> 16);
      clusters.push({ left: list[head], top: list[head + 1], shape: String.fromCharCode(...codes) });
    }
    return length < 0 ? null : clusters;
  }

  private write(cells: readonly Cell[]): number {
    const list = this.list();
    const count = Math.min(cells.length, LIST_WORDS / 2);
    for (let index = 0; index < count; index++) {
      list[2 * index] = cells[index].x;
      list[2 * index + 1] = cells[index].y;
    }
    return count;
  }

  private list(): Int32Array {
    if (this.words.length === 0) this.words = new Int32Array(this.buffer, this.wasm.cellList(), LIST_WORDS);
    return this.words;
  }
}

export function cellsOfShape(shape: string): Cell[] {
  const cellAt = (at: number): Cell => ({ x: shape.charCodeAt(at), y: shape.charCodeAt(at + 1) });
  return Array.from({ length: shape.length / 2 }, (_, index) => cellAt(2 * index));
}
