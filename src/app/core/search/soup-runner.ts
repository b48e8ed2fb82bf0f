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
  clear(): void;
  addList(count: number): void;
  matchesList(count: number): number;
  population(): number;
  isAlive(x: number, y: number): number;
  beginTrace(): void;
  trace(): void;
  listClusters(): number;
  listIsolated(): number;
  clearTileAt(x: number, y: number): void;
  isEmptyAround(left: number, top: number, right: number, bottom: number): number;
}

/** Cells that kept out of reach of all others. */
export interface Cluster {
  readonly left: number;
  readonly top: number;
  /** The same for the same cells anywhere: two characters for each, its x and y from the cluster's corner. */
  readonly key: string;
}

export interface MovedCells {
  readonly cells: readonly Cell[];
  readonly dx: number;
  readonly dy: number;
}

/** Enough for a soup at its bound on population to have every cell in a tile of its own, with all its neighbors. */
const MEMORY_BYTES = 128 * MEGABYTE;
const ENDLESS_WORK = 2 ** 31 - 1;
/** A function takes only so many arguments. */
const MAX_CLUSTER_CELLS = 2 ** 14;

/** Where one soup after another is run, on tiles that are used again and again. */
export class SoupRunner extends WasmModule<SoupExports> {
  generation = 0;
  private words = new Int32Array(0);

  constructor(rule: Rule) {
    super(binary, tileKernel);
    this.wasm.setLimit(MEMORY_BYTES);
    this.useRule(rule);
  }

  start(cells: readonly Cell[]): void {
    this.wasm.clear();
    this.add([{ cells, dx: 0, dy: 0 }]);
    this.generation = 0;
  }

  add(groups: readonly MovedCells[]): void {
    this.wasm.addList(this.write(groups));
  }

  /** Small groups of changing cells with no others within 32 cells. Not all such groups are found. */
  isolatedClusters(): Cluster[] {
    return this.clustersIn(this.wasm.listIsolated())!;
  }

  /** Takes away one of the isolated clusters. */
  remove({ left, top }: Cluster): void {
    this.wasm.clearTileAt(left, top);
  }

  /** True only if a box has no cells. It may be false for cells that lie up to 31 outside it. */
  isEmptyAround(left: number, top: number, right: number, bottom: number): boolean {
    return this.wasm.isEmptyAround(left, top, right, bottom) !== 0;
  }

  advance(count: number): void {
    this.wasm.advance(count, ENDLESS_WORK);
    this.generation += count;
  }

  /** It may be asked for only in even generations. */
  population(): number {
    return this.wasm.population();
  }

  isAlive(x: number, y: number): boolean {
    return this.wasm.isAlive(x, y) !== 0;
  }

  /** Whether these are the live cells, and there are no others. */
  holds(groups: readonly MovedCells[]): boolean {
    return this.wasm.matchesList(this.write(groups)) !== 0;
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
    return this.clustersIn(this.wasm.listClusters());
  }

  private clustersIn(length: number): Cluster[] | null {
    const list = this.list();
    const clusters: Cluster[] = [];
    for (let head = 0; head < length; head += CLUSTER_HEAD_WORDS + list[head + 2]) {
      const first = head + CLUSTER_HEAD_WORDS;
      const count = list[head + 2];
      if (count > MAX_CLUSTER_CELLS) return null;
      const codes: number[] = [];
      for (let at = first; at < first + count; at++) codes.push(list[at] & 0xffff, list[at] >> 16);
      clusters.push({ left: list[head], top: list[head + 1], key: String.fromCharCode(...codes) });
    }
    return length < 0 ? null : clusters;
  }

  private write(groups: readonly MovedCells[]): number {
    const list = this.list();
    let at = 0;
    for (const { cells, dx, dy } of groups) {
      for (let index = 0; index < cells.length && at < LIST_WORDS; index++) {
        list[at++] = cells[index].x + dx;
        list[at++] = cells[index].y + dy;
      }
    }
    return at / 2;
  }

  private list(): Int32Array {
    if (this.words.length === 0) this.words = new Int32Array(this.buffer, this.wasm.cellList(), LIST_WORDS);
    return this.words;
  }
}

/** The key of cells that are in row order, with their corner at (0, 0). */
export function keyOfCells(cells: readonly Cell[]): string {
  return cells.map(({ x, y }) => String.fromCharCode(x, y)).join('');
}

export function cellsOfKey(key: string): Cell[] {
  const cells: Cell[] = [];
  for (let at = 0; at < key.length; at += 2) cells.push({ x: key.charCodeAt(at), y: key.charCodeAt(at + 1) });
  return cells;
}
