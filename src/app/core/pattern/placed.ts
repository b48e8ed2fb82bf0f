// From a list of the live squares of one level to their tree.
import type { Point } from '../geometry';
import { EMPTY, type Forest, type NodeId, sideOf, type Tree } from './forest';

/** Records of a column, a row and the node that lies there. Columns and rows are within ±2^29. */
export type Placed = Int32Array;
export const COLUMN = 0;
export const ROW = 1;
export const NODE = 2;
export const FIELDS = 3;

/** How `assembled` makes a node: of four others, or of the one record that starts at `at`, `depth` levels above it. */
export interface Joiner {
  join: Forest['join'];
  around(at: number, depth: number): NodeId;
}

/** Makes every node in the forest. */
export function joinerIn(forest: Forest, placed: Placed): Joiner {
  return {
    join: forest.join.bind(forest),
    around: (at, depth) => chainOver(forest, placed[at + NODE], placed[at + COLUMN], placed[at + ROW], depth),
  };
}

/**
 * The tree of one or more squares of a level, with column and row 0 at `origin`. The records are sorted, and counted from
 * the tree's corner.
 */
export function assembled(joiner: Joiner, placed: Placed, level: number, origin: Point): Tree {
  const cover = coverOf(extentOf(placed, COLUMN), extentOf(placed, ROW));
  for (let at = 0; at < placed.length; at += FIELDS) {
    placed[at + COLUMN] -= cover.left;
    placed[at + ROW] -= cover.top;
  }
  return treeOver(cover, assemble(joiner, placed, 0, placed.length, cover.depth), level, origin);
}

/** A square that holds some placed ones: its first column and row, and how many levels it lies above them. */
interface Cover {
  readonly left: number;
  readonly top: number;
  readonly depth: number;
}

/**
 * The smallest cover whose quadrants lie on the lattice that starts at column and row 0, so that the same cells make the
 * same nodes whatever lies around them.
 */
export function coverOf(columns: Extent, rows: Extent): Cover {
  let depth = 0;
  const startOf = ({ least }: Extent): number => (depth === 0 ? least : least & (-1 << (depth - 1)));
  while ([columns, rows].some((extent) => extent.most - startOf(extent) >= 2 ** depth)) depth++;
  return { left: startOf(columns), top: startOf(rows), depth };
}

export function treeOver({ left, top, depth }: Cover, root: NodeId, level: number, origin: Point): Tree {
  return {
    root,
    level: level + depth,
    x: origin.x + BigInt(left) * sideOf(level),
    y: origin.y + BigInt(top) * sideOf(level),
  };
}

export interface Extent {
  readonly least: number;
  readonly most: number;
}

export function extentOf(placed: Placed, field: number): Extent {
  let least = placed[field];
  let most = least;
  for (let at = field; at < placed.length; at += FIELDS) {
    least = Math.min(least, placed[at]);
    most = Math.max(most, placed[at]);
  }
  return { least, most };
}

/** The node for the records from `start` to `end`, which lie in one square. It sorts them into quadrants in place. */
function assemble(joiner: Joiner, placed: Placed, start: number, end: number, depth: number): NodeId {
  if (start === end) return EMPTY;
  if (end - start === FIELDS) return joiner.around(start, depth);
  const half = 1 << (depth - 1);
  const south = partition(placed, start, end, ROW, half);
  const northEast = partition(placed, start, south, COLUMN, half);
  const southEast = partition(placed, south, end, COLUMN, half);
  return joiner.join(
    assemble(joiner, placed, start, northEast, depth - 1),
    assemble(joiner, placed, northEast, south, depth - 1),
    assemble(joiner, placed, south, southEast, depth - 1),
    assemble(joiner, placed, southEast, end, depth - 1),
  );
}

/** The square, `depth` levels above a node, that holds it at a column and row and holds nothing else. */
export function chainOver(forest: Forest, node: NodeId, column: number, row: number, depth: number): NodeId {
  for (let bit = 0; bit < depth; bit++) {
    const east = (column >> bit) & 1;
    const south = (row >> bit) & 1;
    const left = east ? EMPTY : node;
    const right = east ? node : EMPTY;
    node = south ? forest.join(EMPTY, EMPTY, left, right) : forest.join(left, right, EMPTY, EMPTY);
  }
  return node;
}

/** Moves the records whose field lacks the bit to the front, and says where the others start. */
function partition(placed: Placed, start: number, end: number, field: number, bit: number): number {
  let boundary = start;
  for (let at = start; at < end; at += FIELDS) {
    if (placed[at + field] & bit) continue;
    for (let offset = 0; offset < FIELDS && at > boundary; offset++) {
      const moved = placed[at + offset];
      placed[at + offset] = placed[boundary + offset];
      placed[boundary + offset] = moved;
    }
    boundary += FIELDS;
  }
  return boundary;
}
