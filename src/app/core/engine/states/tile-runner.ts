import { TRANSFER_LEVEL } from '../../../../../assembly/states/layout';
import { lowestBit } from '../../pattern/bits';
import type { Tree } from '../../pattern/forest';
import { COLUMN, FIELDS, NODE, ROW } from '../../pattern/placed';
import { QuadTable } from '../../pattern/quad-table';
import { OutOfMemory } from '../../refusal';
import type { Rule } from '../../rules/rule';
import { padded } from '../tree/framing';
import { squaresOf, treeOfSquares } from '../tree/squares';
import { bandRowsFor, marginFor, type SheetRunner, type Sheet, type Sheets } from './sheets';

interface Tile {
  readonly column: number;
  readonly row: number;
  readonly address: number;
  /** A bit for each of the nine tiles around it, row by row, that its cells are in reach of. */
  readonly reach: number;
}

/** The part of the cap that is kept for tiles. */
export const TILE_SHARE = 1 / 4;

/** Tiles are numbered within a square of this level, counted in tiles. */
const MOST_LEVELS = 28;

/** Added to a column or row, so that it is a key. */
const BIAS = 2 ** 29;

const ALL_NINE = 0o777;

/** The plane as the square tiles that have cells, each at least twice as wide as the rule reaches. */
export class TileRunner implements SheetRunner {
  private readonly level: number;
  private readonly side: number;
  private readonly corner: Tree;
  private readonly stride: number;
  private readonly space: Record<'empty' | 'nine' | 'sheet' | 'work', number>;
  private readonly free: number[] = [];
  private tiles: Tile[] = [];
  /** The places that the generation under way computes. */
  private readonly places = new QuadTable();
  /** For each place, the addresses of the nine tiles that it needs. 0 stands for an empty one. */
  private around = new Int32Array();
  /** A view of the nine addresses that the module reads. It goes empty when the memory grows. */
  private addresses = new Int32Array();

  /** It refuses a tree of more than `mostTiles`. */
  constructor(
    private readonly sheets: Sheets,
    tree: Tree,
    private readonly rule: Rule,
    mostTiles: number,
  ) {
    const { range } = rule;
    const { heap } = sheets;
    const level = (this.level = Math.max(TRANSFER_LEVEL, Math.ceil(Math.log2(2 * range))));
    const side = (this.side = 1 << level);
    const square = (this.corner = heap.withRoom(() => padded(heap, tree, level)));
    const placed = square.level - level <= MOST_LEVELS && squaresOf(heap, square, level, mostTiles);
    if (!placed) throw new OutOfMemory('The cells are too many, or lie too far apart, to run under this rule.');
    const stride = (this.stride = side + 2 * marginFor(range));
    sheets.reset(TILE_SHARE);
    const [empty, nine, sheet] = [side * side, 9 * 4, stride * stride].map((bytes) => sheets.allocate(bytes));
    this.space = { empty, nine, sheet, work: sheets.allocateWork(range, stride) };
    for (let at = 0; at < placed.length; at += FIELDS) {
      const address = sheets.allocate(side * side);
      sheets.spread(placed[at + NODE], level, this.sheetAt(address));
      this.tiles.push({ column: placed[at + COLUMN], row: placed[at + ROW], address, reach: ALL_NINE });
    }
  }

  get area(): number {
    return this.tiles.length * this.side ** 2;
  }

  /** Empty space stays empty. */
  get period(): bigint | undefined {
    return this.tiles.length === 0 ? 1n : undefined;
  }

  *step(phase: number): Generator<void, void> {
    const { sheets, side, free, places } = this;
    this.listPlacesInReach();
    while (free.length < places.next) {
      free.push(sheets.allocate(side * side));
      yield;
    }
    const tiles: Tile[] = [];
    const bandRows = Math.min(side, bandRowsFor(this.rule, side));
    const placesAtOnce = Math.ceil(bandRowsFor(this.rule, side) / side);
    for (let place = 1; place < places.next; place++) {
      this.surround(place);
      for (let top = 0; top < side; top += bandRows) {
        this.stepBand(top, Math.min(top + bandRows, side), phase);
        if (place % placesAtOnce === 0) yield;
      }
      this.keepIfAlive(place, tiles);
    }
    for (const { address } of this.tiles) free.push(address);
    this.tiles = tiles;
  }

  save(): Tree {
    const { sheets, level, corner } = this;

    const placed = Int32Array.from(
      this.tiles.flatMap(({ column, row, address }) => [column, row, sheets.gather(level, this.sheetAt(address))]),
    );
    return treeOfSquares(sheets.heap, placed, level, corner);
  }

  /** Puts a place's cells and their surroundings on the sheet. */
  private surround(place: number): void {
    const { sheets, around } = this;
    const { empty, nine, sheet } = this.space;
    if (this.addresses.length === 0) this.addresses = new Int32Array(sheets.buffer, nine, 9);
    for (let at = 0; at < 9; at++) this.addresses[at] = around[9 * place + at] || empty;
    sheets.wasm.surroundTile(nine, this.side, this.rule.range, sheet, this.stride);
  }

  /** Computes rows from the sheet into the last free tile. */
  private stepBand(top: number, bottom: number, phase: number): void {
    const { side, stride, free } = this;
    const { range } = this.rule;
    const corner = this.space.sheet + range * stride + marginFor(range);
    this.sheets.wasm.stepBand(corner, stride, free[free.length - 1], side, side, top, bottom, phase, this.space.work);
  }

  private keepIfAlive(place: number, tiles: Tile[]): void {
    const { free, places } = this;
    const reach = this.sheets.wasm.reachOf(free[free.length - 1], this.side, this.rule.range);
    if (reach === 0) return;
    tiles.push({
      column: places.keys[4 * place] - BIAS,
      row: places.keys[4 * place + 1] - BIAS,
      address: free.pop()!,
      reach,
    });
  }

  /** Numbers the places that cells are in reach of, and notes the tiles around each. */
  private listPlacesInReach(): void {
    const { places } = this;
    this.around.fill(0, 0, 9 * places.next);
    places.clear();
    const length = 9 * (9 * this.tiles.length + 1);
    if (this.around.length < length) this.around = new Int32Array(2 * length);
    const { around } = this;
    for (const { column, row, address, reach } of this.tiles) {
      for (let left = reach; left !== 0; left &= left - 1) {
        const at = lowestBit(left);
        const place = places.numberOf(BIAS + column + (at % 3) - 1, BIAS + row + ((at / 3) | 0) - 1, 0, 0);
        around[9 * place + 8 - at] = address;
      }
    }
  }

  private sheetAt(address: number): Sheet {
    return { address, stride: this.side, width: this.side, height: this.side };
  }
}
