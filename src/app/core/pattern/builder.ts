import type { Point } from '../geometry';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, levelFor, type NodeId } from './forest';
import { NodeStore } from './node-store';
import { EMPTY_PATTERN, type Pattern } from './pattern';
import { doubled, QuadTable } from './quad-table';

/** Added to a tile's column and row, so that those of any coordinate within ±2^31 are small and positive. */
const TILE_BIAS = 2 ** 28;

/** Gathers runs of live cells into a pattern. Runs may come in any order and may overlap; row order is fastest. */
export class PatternBuilder {
  /** Numbers the leaf-sized tiles that have cells, by column and row. */
  private readonly tiles = new QuadTable();
  private rows = new Uint16Array(2 * LEAF_SIDE);
  private tile = 0;
  private tileColumn = -1;
  private tileRow = -1;

  /** Brings `length` cells to life, from `x`, `y` rightward. Coordinates are within ±2^31. */
  addRun(x: number, y: number, length: number): void {
    const tileRow = Math.floor(y / LEAF_SIDE) + TILE_BIAS;
    let tileColumn = Math.floor(x / LEAF_SIDE) + TILE_BIAS;
    for (let skip = x & 15; length > 0; skip = 0, tileColumn++) {
      if (tileColumn !== this.tileColumn || tileRow !== this.tileRow) this.moveTo(tileColumn, tileRow);
      const taken = Math.min(length, LEAF_SIDE - skip);
      this.rows[this.tile * LEAF_SIDE + (y & 15)] |= ((1 << taken) - 1) << skip;
      length -= taken;
    }
  }

  /** The cells so far, with the builder's (0, 0) at `origin`. */
  build(origin: Point = { x: 0n, y: 0n }): Pattern {
    if (this.tiles.next === 1) return EMPTY_PATTERN;
    const store = new NodeStore();
    const leaves = this.placedLeaves(store);
    const [left, columns] = rebase(leaves, COLUMN);
    const [top, rows] = rebase(leaves, ROW);
    const level = levelFor(BigInt(Math.max(columns, rows) * LEAF_SIDE));
    return {
      root: assemble(store, leaves, 0, leaves.length, level),
      level,
      x: origin.x + BigInt((left - TILE_BIAS) * LEAF_SIDE),
      y: origin.y + BigInt((top - TILE_BIAS) * LEAF_SIDE),
      ...store.arrays(),
    };
  }

  private moveTo(column: number, row: number): void {
    this.tile = this.tiles.numberOf(column, row, 0, 0);
    this.tileColumn = column;
    this.tileRow = row;
    if (this.tile * LEAF_SIDE === this.rows.length) this.rows = doubled(this.rows);
  }

  private placedLeaves(store: NodeStore): PlacedLeaves {
    const { keys, next } = this.tiles;
    const leaves = new Uint32Array((next - 1) * FIELDS);
    const rows = new Uint16Array(LEAF_SIDE);
    for (let tile = 1, at = 0; tile < next; tile++, at += FIELDS) {
      for (let y = 0; y < LEAF_SIDE; y++) rows[y] = this.rows[tile * LEAF_SIDE + y];
      leaves[at + COLUMN] = keys[tile * 4];
      leaves[at + ROW] = keys[tile * 4 + 1];
      leaves[at + LEAF] = store.leaf(rows);
    }
    return leaves;
  }
}

/** Records of a column, a row and the leaf that lies there. */
type PlacedLeaves = Uint32Array;
const COLUMN = 0;
const ROW = 1;
const LEAF = 2;
const FIELDS = 3;

/** Makes one field count from 0, and gives its least value before that, and its span. */
function rebase(leaves: PlacedLeaves, field: number): [least: number, span: number] {
  let least = leaves[field];
  let most = least;
  for (let at = field; at < leaves.length; at += FIELDS) {
    least = Math.min(least, leaves[at]);
    most = Math.max(most, leaves[at]);
  }
  for (let at = field; at < leaves.length; at += FIELDS) leaves[at] -= least;
  return [least, most - least + 1];
}

/** The node for the records from `start` to `end`, which lie in one square. It sorts them into quadrants in place. */
function assemble(store: NodeStore, leaves: PlacedLeaves, start: number, end: number, level: number): NodeId {
  if (start === end) return EMPTY;
  if (level === LEAF_LEVEL) return leaves[start + LEAF];
  if (end - start === FIELDS) return aroundLoneLeaf(store, leaves, start, level);
  const half = 1 << (level - 1 - LEAF_LEVEL);
  const south = partition(leaves, start, end, ROW, half);
  const northEast = partition(leaves, start, south, COLUMN, half);
  const southEast = partition(leaves, south, end, COLUMN, half);
  return store.join(
    assemble(store, leaves, start, northEast, level - 1),
    assemble(store, leaves, northEast, south, level - 1),
    assemble(store, leaves, south, southEast, level - 1),
    assemble(store, leaves, southEast, end, level - 1),
  );
}

/** The node that holds one record and nothing else. Scattered cells are mostly such chains. */
function aroundLoneLeaf(store: NodeStore, leaves: PlacedLeaves, at: number, level: number): NodeId {
  let node = leaves[at + LEAF];
  for (let bit = 0; bit < level - LEAF_LEVEL; bit++) {
    const east = (leaves[at + COLUMN] >> bit) & 1;
    const south = (leaves[at + ROW] >> bit) & 1;
    const [left, right] = [east ? EMPTY : node, east ? node : EMPTY];
    node = south ? store.join(EMPTY, EMPTY, left, right) : store.join(left, right, EMPTY, EMPTY);
  }
  return node;
}

/** Moves the records whose field lacks the bit to the front, and says where the others start. */
function partition(leaves: PlacedLeaves, start: number, end: number, field: number, bit: number): number {
  let boundary = start;
  for (let at = start; at < end; at += FIELDS) {
    if (leaves[at + field] & bit) continue;
    for (let offset = 0; offset < FIELDS; offset++) {
      const moved = leaves[at + offset];
      leaves[at + offset] = leaves[boundary + offset];
      leaves[boundary + offset] = moved;
    }
    boundary += FIELDS;
  }
  return boundary;
}
