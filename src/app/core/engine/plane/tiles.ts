import { TRANSFER_AREA_BYTES, TRANSFER_PLACES, TRANSFERS_AT_ONCE } from '../../../../../assembly/layout';
import type { Point } from '../../geometry';
import type { Tree } from '../../pattern/forest';
import { FIELDS, type Placed } from '../../pattern/placed';
import type { Rule } from '../../rules/rule';
import binary from '../tiles.wasm';
import { isPast, type Turnover } from '../universe';
import { type ModuleExports, WasmModule } from '../wasm-module';
import { padded } from '../tree/framing';
import type { Heap } from '../tree/heap';
import { squaresOf, treeOfSquares } from '../tree/squares';
import { tileKernel } from './tile-kernel';

/** See assembly/tiles. */
interface TileExports extends ModuleExports {
  setLimit(bytes: number): void;
  clear(): void;
  isFull(): number;
  advance(generations: number, work: number): number;
  countChanges(births: boolean): number;
  transfers(): number;
  addTransfers(count: number): void;
  rewind(): number;
  takeTransfers(): number;
}

export const TILE_LEVEL = 5;
/** The module numbers its tiles up to 2^29 either way. */
const HIGHEST_LEVEL = TILE_LEVEL + 28;
/** The cells alone of a tile, which is enough to rule out a tree before it is listed. */
const BYTES_PER_TILE = 256;
/** Tiles to compute between looks at the clock: about a tenth of a millisecond. */
const WORK_AT_ONCE = 4096;
const FIRST_PLACE_WORD = TRANSFER_PLACES / 4;

/**
 * The plane as tiles of 32×32 cells. They are a working copy of one tree, some generations ahead of it, so they can be
 * dropped or given to another universe at any time.
 */
export class Tiles extends WasmModule<TileExports> {
  /** How many generations the tiles are past their tree. */
  ahead = 0;
  private source?: { readonly tree: Tree; readonly rule: Rule };
  /** The top left cell of tile (0, 0). */
  private origin: Point = { x: 0n, y: 0n };

  constructor(
    private readonly heap: Heap,
    private readonly capBytes: number,
  ) {
    super(binary, tileKernel);
    this.wasm.setLimit(capBytes);
  }

  /** Whether they have run out of room, and can go no further. */
  get isFull(): boolean {
    return this.wasm.isFull() !== 0;
  }

  /** Whether they are a working copy of this tree. */
  comeFrom(tree: Tree, rule: Rule): boolean {
    return tree === this.source?.tree && rule === this.source.rule;
  }

  /** Takes the tree's cells, and says whether they fit in `mostTiles` and under the cap. */
  load(tree: Tree, rule: Rule, mostTiles: number): boolean {
    const { heap, wasm } = this;
    if (tree.level > HIGHEST_LEVEL) return false;
    const square = heap.withRoom(() => padded(heap, tree, TILE_LEVEL));
    const placed = squaresOf(heap, square, TILE_LEVEL, Math.min(mostTiles, this.capBytes / BYTES_PER_TILE));
    if (!placed) return false;
    wasm.clear();
    const transfers = heap.transfers();
    for (let start = 0; start < placed.length && !this.isFull; start += TRANSFERS_AT_ONCE * FIELDS) {
      const places = placed.subarray(start, start + TRANSFERS_AT_ONCE * FIELDS);
      const count = places.length / FIELDS;
      transfers.set(places, FIRST_PLACE_WORD);
      heap.wasm.fillTransfers(count);
      this.transfers().set(transfers);
      wasm.addTransfers(count);
    }
    this.origin = square;
    this.source = { tree, rule };
    this.ahead = 0;
    return !this.isFull;
  }

  /** Runs until they are `count` ahead, or the deadline is past, or they are full. */
  run(count: number, deadline: number): void {
    this.useRule(this.source!.rule);
    do this.ahead += this.wasm.advance(count - this.ahead, WORK_AT_ONCE);
    while (this.ahead < count && !this.isFull && !isPast(deadline));
  }

  turnover(): Turnover {
    return { births: BigInt(this.wasm.countChanges(true)), deaths: BigInt(this.wasm.countChanges(false)) };
  }

  /** Their cells as a new tree, of which they are a copy from now on. Nothing holds it yet. */
  save(): Tree {
    const { heap, origin } = this;
    heap.tidyFor(this.wasm.rewind() * NODES_PER_TILE);
    const tree = heap.withRoom(() => treeOfSquares(heap, this.placedTiles(), TILE_LEVEL, origin));
    this.source = { tree, rule: this.source!.rule };
    this.ahead = 0;
    return tree;
  }

  private placedTiles(): Placed {
    const { heap, wasm } = this;
    const placed = new Int32Array(wasm.rewind() * FIELDS);
    const own = this.transfers();
    let length = 0;
    for (let count = wasm.takeTransfers(); count > 0; count = wasm.takeTransfers()) {
      heap.reserve(count * NODES_PER_TILE);
      const transfers = heap.transfers();
      transfers.set(own);
      heap.wasm.joinTransfers(count);
      placed.set(transfers.subarray(FIRST_PLACE_WORD, FIRST_PLACE_WORD + count * FIELDS), length);
      length += count * FIELDS;
    }
    return placed.subarray(0, length);
  }

  private transfers(): Int32Array {
    return new Int32Array(this.buffer, this.wasm.transfers(), TRANSFER_AREA_BYTES / 4);
  }
}

/** Four leaves and their parent. */
const NODES_PER_TILE = 5;
