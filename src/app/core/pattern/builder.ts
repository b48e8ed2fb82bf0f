import type { Point } from '../geometry';
import { LEAF_LEVEL, LEAF_SIDE } from './forest';
import { areScattered, loneNode } from './scattered';
import { NodeStore } from './node-store';
import { EMPTY_PATTERN, layered, type Pattern } from './pattern';
import { assembled, COLUMN, FIELDS, type Joiner, joinerIn, NODE, type Placed, ROW } from './placed';
import { doubled, QuadTable } from './quad-table';

/** Added to a tile's column and row, so that those of any coordinate within ±2^33 are small and positive. */
const TILE_BIAS = 2 ** 29;

/** Gathers runs of live cells into a pattern. Runs may come in any order and may overlap; row order is fastest. */
export class PatternBuilder {
  /** Numbers the leaf-sized tiles that have cells, by column and row. */
  private readonly tiles = new QuadTable();
  private rows = new Uint16Array(2 * LEAF_SIDE);
  private tile = 0;
  private tileColumn = -1;
  private tileRow = -1;

  /** Brings `length` cells to life, from `x`, `y` rightward. Coordinates are within ±2^33. */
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
    if (areScattered(leaves)) return scatteredPattern(leaves, store, origin);
    return { ...assembled(joinerIn(store, leaves), leaves, LEAF_LEVEL, origin), ...store.arrays() };
  }

  private moveTo(column: number, row: number): void {
    this.tile = this.tiles.numberOf(column, row, 0, 0);
    this.tileColumn = column;
    this.tileRow = row;
    if (this.tile * LEAF_SIDE === this.rows.length) this.rows = doubled(this.rows);
  }

  private placedLeaves(store: NodeStore): Placed {
    const { keys, next } = this.tiles;
    const leaves = new Int32Array((next - 1) * FIELDS);
    const rows = new Uint16Array(LEAF_SIDE);
    for (let tile = 1, at = 0; tile < next; tile++, at += FIELDS) {
      for (let y = 0; y < LEAF_SIDE; y++) rows[y] = this.rows[tile * LEAF_SIDE + y];
      leaves[at + COLUMN] = keys[tile * 4] - TILE_BIAS;
      leaves[at + ROW] = keys[tile * 4 + 1] - TILE_BIAS;
      leaves[at + NODE] = store.leaf(rows);
    }
    return leaves;
  }
}

/** Hardly any node of scattered cells repeats, so none is looked for. */
function scatteredPattern(scattered: Placed, store: NodeStore, origin: Point): Pattern {
  const nodes = new QuadTable();
  const joiner: Joiner = {
    join: (nw, ne, sw, se) => 2 * nodes.addUnlisted(nw, ne, sw, se),
    around: (at, depth) => loneNode(scattered, at, depth),
  };
  const tree = assembled(joiner, scattered, LEAF_LEVEL, origin);
  return { ...tree, nodes: nodes.keys.slice(0, nodes.next * 4), leaves: store.arrays().leaves, scattered };
}

/** Gathers runs of any states, which must not overlap. */
export class StateBuilder {
  private readonly cells = new PatternBuilder();
  private readonly layers: PatternBuilder[] = [];

  addRun(x: number, y: number, length: number, state: number): void {
    this.cells.addRun(x, y, length);
    for (let bits = state - 1, layer = 0; bits > 0; bits >>= 1, layer++) {
      const builder = (this.layers[layer] ??= new PatternBuilder());
      if (bits & 1) builder.addRun(x, y, length);
    }
  }

  build(origin?: Point): Pattern {
    return layered(
      this.cells.build(origin),
      this.layers.map((layer) => layer.build(origin)),
    );
  }
}
