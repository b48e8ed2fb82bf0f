import { TRANSFER_BYTES, TRANSFERS_AT_ONCE, PLACE } from '../../../../../assembly/layout';
import type { Point } from '../../geometry';
import { EMPTY, type Tree } from '../../pattern/forest';
import { assembled, FIELDS, joinerIn, type Placed, placedSquares } from '../../pattern/placed';
import type { Rule } from '../../rules/rule';
import binary from '../tiles.wasm';
import { isPast, type Turnover } from '../universe';
import { type ModuleExports, WasmModule } from '../wasm-module';
import { padded } from '../tree/framing';
import type { Heap } from '../tree/heap';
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

const TILE_LEVEL = 5;
/** The module numbers its tiles up to 2^29 either way. */
const HIGHEST_LEVEL = TILE_LEVEL + 28;
/** The cells alone of a tile, which is enough to rule out a tree before it is listed. */
const BYTES_PER_TILE = 256;
/** Tiles to compute between looks at the clock: about a tenth of a millisecond. */
const WORK_AT_ONCE = 4096;
const TRANSFER_WORDS = TRANSFER_BYTES / 4;
const PLACE_WORD = PLACE / 4;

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
    const placed = placedSquares(heap, square, TILE_LEVEL, Math.min(mostTiles, this.capBytes / BYTES_PER_TILE));
    if (!placed) return false;
    wasm.clear();
    const transfers = heap.transfers();
    for (let start = 0; start < placed.length && !this.isFull; start += TRANSFERS_AT_ONCE * FIELDS) {
      const count = Math.min(TRANSFERS_AT_ONCE, (placed.length - start) / FIELDS);
      for (let i = 0; i < count * FIELDS; i++) transfers[wordOfField(i)] = placed[start + i];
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
    const tree = heap.withRoom(() => {
      const placed = this.placedTiles();
      if (placed.length === 0) return { root: EMPTY, level: TILE_LEVEL, x: origin.x, y: origin.y };
      return assembled(joinerIn(heap, placed), placed, TILE_LEVEL, origin);
    });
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
      for (let i = 0; i < count * FIELDS; i++) placed[length++] = transfers[wordOfField(i)];
    }
    return placed.subarray(0, length);
  }

  private transfers(): Int32Array {
    return new Int32Array(this.buffer, this.wasm.transfers(), TRANSFERS_AT_ONCE * TRANSFER_WORDS);
  }
}

/** Four leaves and their parent. */
const NODES_PER_TILE = 5;

/** Where among the transfer records a field of their placed squares lies. */
function wordOfField(field: number): number {
  return ((field / FIELDS) | 0) * TRANSFER_WORDS + PLACE_WORD + (field % FIELDS);
}
